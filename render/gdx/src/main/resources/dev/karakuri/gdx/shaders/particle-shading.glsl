// The part of particle.frag for a ParticleShading: scrolling, a mask, dissolving and heat haze.

uniform sampler2D u_sprites;
uniform sampler2D u_mask;
uniform sampler2D u_noise;

flat in ivec2 v_sprite;
in vec4 v_unit;
in vec4 v_state;

#ifdef MESH
uniform bool u_solid;
uniform bool u_wraps;
// The region of a part that has an image of its own, or zero.
uniform vec4 u_partRegion;
#endif

// The share of the noise's range over which a dissolving edge glows.
const float EDGE = 0.12;

vec4 spriteField(int field) {
    return texelFetch(u_sprites, v_sprite + ivec2(field, 0), 0);
}

// A region of an atlas cannot wrap by itself, and the jump that wrapping makes must not choose the mipmap.
vec4 lookUp(sampler2D image, vec4 region, vec2 unit, vec2 wraps, vec4 slopes, bool turned) {
    vec2 inside = mix(clamp(unit, 0.0, 1.0), fract(unit), wraps);
    vec2 size = region.zw - region.xy;
    return turned
        ? textureGrad(image, region.xy + size * vec2(inside.y, 1.0 - inside.x), size * slopes.yx, size * slopes.wz)
        : textureGrad(image, region.xy + size * inside, size * slopes.xy, size * slopes.zw);
}

float latticeValue(ivec2 corner) {
    uint bits = uint(corner.x) * 0x8da6b343u + uint(corner.y) * 0xd8163841u + 0x9e3779b9u;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    return float(bits >> 16) / 65535.0;
}

// From 0 to 1, and the same after each whole unit, so that it tiles.
float valueNoise(vec2 unit, int cells) {
    vec2 at = fract(unit) * float(cells);
    ivec2 low = ivec2(at) % cells;
    ivec2 high = (low + 1) % cells;
    vec2 share = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(latticeValue(low), latticeValue(ivec2(high.x, low.y)), share.x),
        mix(latticeValue(ivec2(low.x, high.y)), latticeValue(high), share.x), share.y);
}

// The premultiplied texel, and the light of a dissolving edge.
vec4 shadedTexel(out vec3 glow) {
    vec4 still = vec4(dFdx(v_unit.xy), dFdy(v_unit.xy));
    vec4 moving = vec4(dFdx(v_unit.zw), dFdy(v_unit.zw));
    vec4 flags = spriteField(3);
    vec4 motion = spriteField(4);
    vec4 region = spriteField(0);
    vec2 wraps = max(vec2(notEqual(motion.xy, vec2(0.0))), vec2(notEqual(motion.zw, vec2(1.0))));
#ifdef MESH
    region = u_partRegion == vec4(0.0) ? region : u_partRegion;
    wraps = u_wraps ? vec2(1.0) : wraps;
#endif
    vec4 texel = lookUp(u_texture, region, v_unit.zw, wraps, moving, flags.x > 0.0);
    texel.rgb *= mix(1.0, texel.a, v_straightAlpha);

    vec4 mask = spriteField(5);
    if (mask != vec4(0.0)) {
        texel *= lookUp(u_mask, mask, v_unit.xy, vec2(0.0), still, false);
    }
    glow = vec3(0.0);
    if (v_state.x > 0.0) {
        vec4 image = spriteField(6);
        float noise = image != vec4(0.0)
            ? lookUp(u_noise, image, v_unit.zw, wraps, moving, false).g
            : smoothstep(0.1, 0.9, 0.55 * valueNoise(v_unit.zw, 5) + 0.3 * valueNoise(v_unit.zw, 11)
                + 0.15 * valueNoise(v_unit.zw, 23));
        float left = (noise + EDGE - v_state.x * (1.0 + EDGE)) / EDGE;
        texel *= smoothstep(0.0, 0.35, left);
        glow = spriteField(7).rgb * (2.0 * texel.a * v_state.y * (1.0 - smoothstep(0.35, 1.0, left)));
    }
    return texel;
}

#ifdef HAZE
uniform sampler2D u_sceneColor;

vec4 rippled(float opacity) {
    vec2 at = v_unit.zw + vec2(0.0, 0.4 * v_state.z);
    vec2 ripple = vec2(valueNoise(at, 6), valueNoise(at + 0.37, 7)) * 2.0 - 1.0;
    vec2 pixel = gl_FragCoord.xy + ripple * (spriteField(3).z * v_state.w * opacity);
    float weight = smoothstep(0.0, 0.15, opacity);
    return vec4(textureLod(u_sceneColor, pixel / vec2(textureSize(u_sceneColor, 0)), 0.0).rgb, 1.0) * weight;
}
#endif

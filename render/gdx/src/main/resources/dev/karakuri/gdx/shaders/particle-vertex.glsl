// What the vertex stages of quads and of meshes share: the sprite table, and all that particle.frag is handed.

uniform mat4 u_view;
uniform mat4 u_projection;
uniform float u_viewportHeight;
uniform sampler2D u_sprites;
// The table's number for the records' sprite 0.
uniform int u_firstSprite;

// The ground in view space, or zero for none.
uniform vec4 u_ground;

out vec2 v_uv;
// Premultiplied, with an alpha of 0 for light that is only added.
out vec4 v_color;
// The height above the ground, in units of the softness.
out float v_clearance;
out float v_depth;
flat out float v_softness;
flat out float v_straightAlpha;

#ifdef SHADED
flat out ivec2 v_sprite;
// The place on the particle from its top left, and the same once it is tiled and scrolled.
out vec4 v_unit;
// The dissolved share, the opacity, the seconds of scrolling, and the width in pixels.
out vec4 v_state;
#endif

#ifdef LIT
#include "lighting.glsl"
uniform mat4 u_viewToWorld;
out vec3 v_sunlit;
out vec3 v_fog;
out vec3 v_shadow;
#endif

bool perspective() {
    return u_projection[2][3] != 0.0;
}

// The metres that a pixel spans at a point of view space.
float pixelAt(vec3 point) {
    return 2.0 * (perspective() ? max(-point.z, 0.0) : 1.0) / (abs(u_projection[1][1]) * u_viewportHeight);
}

// The first of a sprite's texels, which ParticleSprites describes.
ivec2 spriteAt(float recorded) {
    int sprite = u_firstSprite + int(recorded);
    return ivec2(sprite % SPRITES_A_ROW * 8, sprite / SPRITES_A_ROW);
}

vec4 spriteField(ivec2 sprite, int field) {
    return texelFetch(u_sprites, sprite + ivec2(field, 0), 0);
}

// The point and the normal are in view space. With a wrap of 0 light ends at the terminator, as on a solid.
void handOver(ivec2 sprite, vec3 point, vec3 normal, float wrap, vec4 color, float fade, vec2 unit, vec3 shading,
        float width, float groundHeight) {
    vec4 style = spriteField(sprite, 1);
    color.a *= fade;
    v_color = vec4(color.rgb * (spriteField(sprite, 3).w > 0.0 ? fade : color.a), color.a * style.y);
    v_softness = style.z * max(abs(width), 1e-6);
    v_straightAlpha = style.w;
    float clearance = dot(u_ground, vec4(point, 1.0)) - groundHeight;
    v_clearance = v_softness > 0.0 && u_ground != vec4(0.0) ? clearance / v_softness : 1.0;
    v_depth = -point.z;
#ifdef SHADED
    vec4 motion = spriteField(sprite, 4);
    v_sprite = sprite;
    v_unit = vec4(unit, unit * motion.zw + fract(vec2(-motion.x, motion.y) * shading.y));
    v_state = vec4(shading.z, color.a, shading.y, abs(width) / max(pixelAt(point), 1e-9));
    v_color.rgb *= shading.x;
#endif
#ifdef LIT
    v_sunlit = vec3(0.0);
    v_fog = vec3(0.0);
    v_shadow = vec3(0.0);
    if (spriteField(sprite, 3).y > 0.0) {
        vec3 world = (u_viewToWorld * vec4(point, 1.0)).xyz;
        vec3 facing = normalize(mat3(u_viewToWorld) * normal);
        float fog = fogAmount(world);
        vec3 clear = v_color.rgb * (1.0 - fog);
        v_sunlit = clear * u_tint * u_lightColor * max(0.0, mix(dot(facing, u_toLight), 1.0, wrap));
        v_color.rgb = clear * (0.8 * u_tint * sqrt(skyLight(facing)) + localLight(world, facing, wrap));
        v_fog = u_fogColor * (fog * v_color.a);
        v_shadow = shadowCoordinate(world, facing);
    }
#endif
}

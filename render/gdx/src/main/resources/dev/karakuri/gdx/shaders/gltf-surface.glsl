// What glTF's shadings share: base colour, alpha, normal and emission, in linear light. Each image has a define.
#include "character-fragment.glsl"
#include "srgb.glsl"

uniform vec4 u_baseColor;
uniform float u_alphaCutoff;
uniform vec3 u_emissive;
uniform float u_normalScale;
uniform vec4 u_parallelView; // the way to an orthographic camera, and 1 if it is one
uniform vec3 u_linearTint;
uniform sampler2D u_normalMap;
uniform vec4 u_normalPlacing[2];
uniform sampler2D u_emissiveMap;
uniform vec4 u_emissivePlacing[2];

vec3 towardsEye() {
    return mix(unit(v_toEye), u_parallelView.xyz, u_parallelView.w);
}

vec4 baseTexel(vec2 uv) {
#ifdef BASE_COLOR_MAP
    vec4 texel = texture(u_baseColorMap, placed(u_baseColorPlacing, uv, v_extraUv));
#ifdef SWAPPED
    // A game's texture is not stored in an sRGB format.
    texel.rgb = toLinear(texel.rgb);
#endif
    return texel;
#else
    return vec4(1.0);
#endif
}

// The alpha that the material's mode makes of the base colour's. It may discard.
float coverage(float alpha) {
#if defined(BLEND)
    keepAlphaInRange(alpha);
    return min(alpha, 1.0);
#elif defined(MASK)
    if (alpha < u_alphaCutoff) {
        discard;
    }
#endif
    return 1.0;
}

// Where a normal map's red and green point. Without tangents, it follows from how its coordinates change on the screen.
mat2x3 tangents(vec3 normal, vec2 at) {
    vec2 size = vec2(length(dFdx(at)), length(dFdy(at))) + 1e-20;
    vec2 acrossUv = dFdx(at) / size.x;
    vec2 upUv = dFdy(at) / size.y;
    vec3 across = -dFdx(v_toEye) / size.x;
    vec3 up = -dFdy(v_toEye) / size.y;
    float side = sign(acrossUv.x * upUv.y - upUv.x * acrossUv.y);
    vec3 red = side * (across * upUv.y - up * acrossUv.y);
    // Green points up the image, against v.
    vec3 green = side * (across * upUv.x - up * acrossUv.x);
#ifdef TANGENTS
    if (dot(v_bitangent, v_bitangent) > 0.01) {
        return mat2x3(unit(v_tangent), unit(v_bitangent));
    }
#endif
    return mat2x3(unit(red - normal * dot(normal, red)), unit(green - normal * dot(normal, green)));
}

vec3 surfaceNormal(vec2 uv) {
    vec3 normal = unit(v_normal);
#ifdef NORMAL_MAP
    vec2 at = placed(u_normalPlacing, uv, v_extraUv);
    vec3 bump = texture(u_normalMap, at).xyz * 2.0 - 1.0;
    normal = unit(tangents(normal, at) * (u_normalScale * bump.xy) + bump.z * normal);
#endif
#ifndef OUTLINE
    normal = gl_FrontFacing ? normal : -normal;
#endif
    return normal;
}

vec3 emission(vec2 uv) {
#ifdef EMISSIVE_MAP
    return u_emissive * texture(u_emissiveMap, placed(u_emissivePlacing, uv, v_extraUv)).rgb;
#else
    return u_emissive;
#endif
}

// The factor that a hook puts on the base colour.
vec4 linearPaint(vec4 hooked) {
#ifdef HOOKED
    return vec4(toLinear(hooked.rgb), 1.0);
#else
    return vec4(1.0);
#endif
}

// What both stages of a character's shaders share. The including stage defines VARYING as out or in.
#include "lighting.glsl"

VARYING vec3 v_normal;
VARYING vec3 v_toEye;
VARYING vec2 v_uv;
VARYING vec2 v_extraUv;
VARYING vec3 v_shadow;
VARYING float v_fog;
#ifdef VERTEX_COLORS
VARYING vec4 v_color;
#endif

#ifdef TANGENTS
VARYING vec3 v_tangent;
VARYING vec3 v_bitangent;
#endif

#if defined(SKINNED) || defined(PLACED)
#define OF_FIGURE flat VARYING
#else
#define OF_FIGURE uniform
#endif
OF_FIGURE vec4 f_tint; // with the opacity
OF_FIGURE vec4 f_flash; // with how much of it shows
OF_FIGURE vec4 f_hookData;

// Zero stays zero, where normalize would give NaN.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

// Where an image is read. Its placing is two rows of an affine map, and in the first w, which coordinates it takes.
vec2 placed(vec4 placing[2], vec2 uv, vec2 extraUv) {
    vec3 from = vec3(mix(uv, extraUv, placing[0].w), 1.0);
    return vec2(dot(placing[0].xyz, from), dot(placing[1].xyz, from));
}

#include "hook-declarations"

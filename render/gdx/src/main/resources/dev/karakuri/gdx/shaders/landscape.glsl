// The light on scenery, for the vertex stage. Positions are metres from the eye.
#include "lighting.glsl"

uniform mat4 u_fromEye;
uniform vec3 u_ambient;
uniform vec3 u_direct;
uniform vec3 u_glow;
uniform vec3 u_toSun;
uniform vec4 u_lamps[LAMPS + 1]; // position, and 1 / range squared
uniform vec3 u_lampColors[LAMPS + 1];

// The sky and the lamps.
vec3 sceneryLight(vec3 position, vec3 normal) {
    vec3 light = u_ambient * (0.8 + 0.2 * normal.y);
    for (int i = 0; i < LAMPS; i++) {
        vec3 toLamp = u_lamps[i].xyz - position;
        float squared = dot(toLamp, toLamp) + 1e-4;
        float reach = max(0.0, 1.0 - squared * u_lamps[i].w);
        float facing = 0.35 + 0.65 * max(0.0, dot(normal, toLamp) * inversesqrt(squared));
        light += u_lampColors[i] * (1.9 * facing * reach * reach / (1.0 + 8.0 * squared * u_lamps[i].w));
    }
    return light;
}

// Everything that the shadow map does not dim.
vec3 unshadowedLight(vec3 position, vec3 normal) {
    return withLocalLight(sceneryLight(position, normal), localLight(position + u_eye, normal, 0.25));
}

// It wraps a little past the terminator, as light through leaves does.
vec3 directLight(vec3 normal) {
    return u_lightColor * u_direct * max(0.0, dot(normal, u_toLight) * 0.85 + 0.15);
}

// Haze thickens quickly at first, which parts near trees from far ones.
float haze(vec3 position) {
    float clear = 1.0 - clamp((length(position) - u_fogRange.x) * u_fogRange.y, 0.0, 1.0);
    return 1.0 - clear * clear;
}

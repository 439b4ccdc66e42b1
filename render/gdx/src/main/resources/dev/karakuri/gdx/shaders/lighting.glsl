// The camera and the lights, for both stages. LitProgram sets these. Positions are world metres.
uniform mat4 u_viewProjection;
uniform vec3 u_eye;
uniform vec3 u_toLight;
uniform vec3 u_lightColor;
uniform vec3 u_tint;
uniform vec3 u_fogColor;
uniform vec2 u_fogRange; // where fog starts, and how much each further metre adds
uniform float u_fogSquared;
uniform vec4 u_sky[9];
uniform vec3 u_skyIntensity;

#include "shadows.glsl"

// From 0, clear, to 1. It changes slowly, so the vertex stage can work it out.
float fogAmount(vec3 position) {
    float fog = clamp((distance(position, u_eye) - u_fogRange.x) * u_fogRange.y, 0.0, 1.0);
    return fog * (1.0 - u_fogSquared * (1.0 - fog));
}

// The last step for a lit colour, before it is premultiplied.
vec3 tintAndFog(vec3 color, float fog) {
    return mix(color * u_tint, u_fogColor, fog);
}

// The linear light that a white matte surface with this normal returns from the whole sky.
vec3 skyLight(vec3 n) {
    vec4 sum = u_sky[0] + u_sky[1] * n.x + u_sky[2] * n.y + u_sky[3] * n.z
        + u_sky[4] * (n.x * n.y) + u_sky[5] * (n.y * n.z) + u_sky[6] * (3.0 * n.z * n.z - 1.0)
        + u_sky[7] * (n.x * n.z) + u_sky[8] * (n.x * n.x - n.y * n.y);
    return max(sum.rgb, 0.0) * u_skyIntensity;
}

#ifdef LOCAL_LIGHTS
uniform int u_localCount;
uniform vec4 u_local[3 * LOCAL_LIGHTS]; // as LocalLightSet packs them

// What arrives at a point from one local light, and from where.
vec3 localRadiance(int light, vec3 position, out vec3 toLight) {
    vec4 place = u_local[3 * light];
    vec4 color = u_local[3 * light + 1];
    vec4 cone = u_local[3 * light + 2];
    toLight = place.xyz - position * color.w;
    float squared = dot(toLight, toLight) + 1e-6;
    toLight *= inversesqrt(squared);
    float spent = squared * place.w;
    float window = max(0.0, 1.0 - spent * spent) * clamp(cone.w - dot(cone.xyz, toLight), 0.0, 1.0);
    return color.rgb * (window * window / (1.0 + squared));
}
#endif

// Adds local light to a factor on sRGB colours, so that the sum is about what it would be in linear light.
vec3 withLocalLight(vec3 factor, vec3 local) {
#ifdef LOCAL_LIGHTS
    return sqrt(factor * factor + local * local / max(max(local.r, local.g), max(local.b, 1e-6)));
#else
    return factor;
#endif
}

// All local lights on a matte surface. With a wrap of 0 they end at the terminator, and with 1 the normal is ignored.
vec3 localLight(vec3 position, vec3 normal, float wrap) {
    vec3 sum = vec3(0.0);
#ifdef LOCAL_LIGHTS
    for (int i = 0; i < u_localCount; i++) {
        vec3 toLight;
        vec3 radiance = localRadiance(i, position, toLight);
        sum += radiance * max(0.0, mix(dot(normal, toLight), 1.0, wrap));
    }
#endif
    return sum;
}

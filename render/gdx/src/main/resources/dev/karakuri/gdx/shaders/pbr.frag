// glTF's metallic-roughness shading: GGX with Smith's correlated visibility, and the split sum for the sky.
#include "gltf-surface.glsl"

uniform vec4 u_finish; // metalness and roughness; or, with SPECULAR_GLOSSINESS, the specular colour and glossiness
uniform float u_occlusionStrength;
uniform sampler2D u_metallicRoughnessMap;
uniform vec4 u_metallicRoughnessPlacing[2];
uniform sampler2D u_specularGlossinessMap;
uniform vec4 u_specularGlossinessPlacing[2];
uniform sampler2D u_occlusionMap;
uniform vec4 u_occlusionPlacing[2];
uniform sampler2D u_skyMap;
uniform vec2 u_skyLevels; // the mipmap for a roughness of 0, and how many more for each unit

const float PI = 3.14159265;

struct Surface {
    vec3 diffuse;
    vec3 specular;
    float roughness;
    vec3 normal;
    vec3 toEye;
};

void setFinish(inout Surface surface, vec3 base) {
#ifdef SPECULAR_GLOSSINESS
    vec4 finish = u_finish;
#ifdef SPECULAR_GLOSSINESS_MAP
    finish *= texture(u_specularGlossinessMap, placed(u_specularGlossinessPlacing, v_uv, v_extraUv));
#endif
    surface.diffuse = base * (1.0 - max(finish.r, max(finish.g, finish.b)));
    surface.specular = finish.rgb;
    surface.roughness = 1.0 - finish.a;
#else
    vec2 finish = u_finish.xy;
#ifdef METALLIC_ROUGHNESS_MAP
    finish *= texture(u_metallicRoughnessMap, placed(u_metallicRoughnessPlacing, v_uv, v_extraUv)).bg;
#endif
    surface.diffuse = base * (1.0 - finish.x);
    surface.specular = mix(vec3(0.04), base, finish.x);
    surface.roughness = finish.y;
#endif
    // A highlight narrower than the normal's turn across a pixel would sparkle.
    vec3 smoothNormal = unit(v_normal);
    vec3 turn = max(abs(dFdx(smoothNormal)), abs(dFdy(smoothNormal)));
    surface.roughness = min(1.0, max(surface.roughness, 0.05) + max(turn.x, max(turn.y, turn.z)));
}

// What the surface returns of a light under which a white matte surface that faced it would return 1.
vec3 reflectance(Surface surface, vec3 toLight) {
    vec3 halfway = unit(toLight + surface.toEye);
    float facing = max(dot(surface.normal, toLight), 0.0);
    float seen = max(dot(surface.normal, surface.toEye), 1e-4);
    float aligned = max(dot(surface.normal, halfway), 0.0);
    float width = surface.roughness * surface.roughness * surface.roughness * surface.roughness;
    float lobe = aligned * aligned * (width - 1.0) + 1.0;
    float visibility = 0.5 / (facing * sqrt(mix(seen * seen, 1.0, width)) + seen * sqrt(mix(facing * facing, 1.0, width)));
    float slant = 1.0 - clamp(dot(surface.toEye, halfway), 0.0, 1.0);
    vec3 fresnel = mix(surface.specular, vec3(1.0), slant * slant * slant * slant * slant);
    return facing * (surface.diffuse + fresnel * (visibility * width / (lobe * lobe)));
}

vec3 skyReflection(vec3 way, float roughness) {
    vec2 at = vec2(0.5 + atan(way.x, 1e-9 - way.z) / (2.0 * PI), acos(clamp(way.y, -1.0, 1.0)) / PI);
    vec3 blurred = textureLod(u_skyMap, at, u_skyLevels.x + u_skyLevels.y * roughness).rgb * u_skyIntensity;
    return mix(blurred, skyLight(way), clamp(5.0 * roughness - 4.0, 0.0, 1.0));
}

// Karis's fit of the split sum, with Fdez-Aguera's share for light that bounces more than once.
vec3 fromSky(Surface surface) {
    float seen = clamp(dot(surface.normal, surface.toEye), 0.0, 1.0);
    vec4 fit = surface.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    vec2 sum = vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * seen)) * fit.x + fit.y) + fit.zw;
    vec3 once = max(surface.specular * sum.x + sum.y, 0.0);
    float lost = 1.0 - sum.x - sum.y;
    vec3 average = mix(surface.specular, vec3(1.0), 1.0 / 21.0);
    vec3 again = once * average * lost / (1.0 - lost * average);
    float width = surface.roughness * surface.roughness;
    vec3 way = unit(mix(reflect(-surface.toEye, surface.normal), surface.normal, width * width));
    return once * skyReflection(way, surface.roughness)
        + (again + surface.diffuse * (1.0 - once - again)) * skyLight(surface.normal);
}

void main() {
    vec4 hooked = hookedPaint();
    vec4 base = u_baseColor * baseTexel(v_uv) * linearPaint(hooked);
#ifdef VERTEX_COLORS
    base *= v_color;
#endif
    Surface surface;
    surface.normal = surfaceNormal(v_uv);
    surface.toEye = towardsEye();
    setFinish(surface, base.rgb);

    vec3 color = fromSky(surface);
#ifdef OCCLUSION_MAP
    color *= mix(1.0, texture(u_occlusionMap, placed(u_occlusionPlacing, v_uv, v_extraUv)).r, u_occlusionStrength);
#endif
    color += u_lightColor * reflectance(surface, u_toLight) * softShadowVisibility(v_shadow);
    color = color * u_linearTint + emission(v_uv);
#ifdef LOCAL_LIGHTS
    for (int i = 0; i < u_localCount; i++) {
        vec3 toLight;
        vec3 radiance = localRadiance(i, worldPosition(), toLight);
        color += radiance * reflectance(surface, toLight);
    }
#endif
    emit(vec4(toEncoded(color), coverage(base.a) * hooked.a));
}

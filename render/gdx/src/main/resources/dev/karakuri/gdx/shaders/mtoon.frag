// VRM's toon shading, as the specification of VRMC_materials_mtoon 1.0 gives it. With OUTLINE, its outline.
#include "gltf-surface.glsl"

uniform mat4 u_view;
uniform vec3 u_shadeColor;
uniform vec4 u_shading; // the shift, the factor on its image, how toony, how even the sky's light
uniform vec3 u_matcapColor;
uniform vec3 u_rimColor;
uniform vec3 u_rim; // the mix with the lighting, the exponent, the lift
uniform vec4 u_outlineColor; // with its mix with the lighting
uniform vec3 u_uvMotion; // the scroll and the turn so far
uniform sampler2D u_shadeMap;
uniform vec4 u_shadePlacing[2];
uniform sampler2D u_shadingShiftMap;
uniform vec4 u_shadingShiftPlacing[2];
uniform sampler2D u_matcapMap;
uniform vec4 u_matcapPlacing[2];
uniform sampler2D u_rimMap;
uniform vec4 u_rimPlacing[2];
uniform sampler2D u_uvAnimationMaskMap;
uniform vec4 u_uvAnimationMaskPlacing[2];

vec2 animatedUv() {
#ifdef UV_MOTION
    vec3 motion = u_uvMotion;
#ifdef UV_ANIMATION_MASK_MAP
    motion *= texture(u_uvAnimationMaskMap, placed(u_uvAnimationMaskPlacing, v_uv, v_extraUv)).b;
#endif
    return mat2(cos(motion.z), -sin(motion.z), sin(motion.z), cos(motion.z)) * (v_uv - 0.5) + 0.5 + motion.xy;
#else
    return v_uv;
#endif
}

// From 0 in the shade to 1 in the light.
float litShare(float shiftedCosine) {
    return clamp(0.5 + 0.5 * shiftedCosine / max(1.0 - u_shading.z, 1e-4), 0.0, 1.0);
}

vec3 rimLight(vec3 normal, vec2 uv) {
    vec3 toEye = towardsEye();
    vec3 rim = u_rimColor * pow(clamp(1.0 - dot(normal, toEye) + u_rim.z, 1e-6, 1.0), u_rim.y);
#ifdef MATCAP_MAP
    vec3 seenNormal = mat3(u_view) * normal;
    vec3 seenEye = mat3(u_view) * toEye;
    vec3 right = unit(vec3(seenEye.z, 0.0, -seenEye.x));
    vec2 onBall = 0.5 + 0.495 * vec2(dot(right, seenNormal), -dot(cross(seenEye, right), seenNormal));
    rim += u_matcapColor * texture(u_matcapMap, placed(u_matcapPlacing, onBall, onBall)).rgb;
#endif
#ifdef RIM_MAP
    rim *= texture(u_rimMap, placed(u_rimPlacing, uv, v_extraUv)).rgb;
#endif
    return rim;
}

void main() {
    vec2 uv = animatedUv();
    vec4 hooked = hookedPaint();
    vec4 texel = baseTexel(uv);
    vec4 base = u_baseColor * texel * linearPaint(hooked);
    vec3 shade = u_shadeColor * linearPaint(hooked).rgb;
#if defined(SHADE_IS_BASE)
    shade *= texel.rgb;
#elif defined(SHADE_MAP)
    shade *= texture(u_shadeMap, placed(u_shadePlacing, uv, v_extraUv)).rgb;
#endif
    float shift = u_shading.x;
#ifdef SHADING_SHIFT_MAP
    shift += u_shading.y * texture(u_shadingShiftMap, placed(u_shadingShiftPlacing, uv, v_extraUv)).r;
#endif
    vec3 normal = surfaceNormal(uv);

    vec3 evenSky = 0.5 * (skyLight(vec3(0.0, 1.0, 0.0)) + skyLight(vec3(0.0, -1.0, 0.0)));
    vec3 sky = mix(skyLight(normal), evenSky, u_shading.w) * u_linearTint;
    vec3 sun = u_lightColor * u_linearTint;
    float lit = litShare(dot(normal, u_toLight) + shift) * softShadowVisibility(v_shadow);
    vec3 color = sky * base.rgb + sun * mix(shade, base.rgb, lit);
    vec3 allLight = sky + sun;
#ifdef LOCAL_LIGHTS
    for (int i = 0; i < u_localCount; i++) {
        vec3 toLight;
        vec3 radiance = localRadiance(i, worldPosition(), toLight);
        color += radiance * mix(shade, base.rgb, litShare(dot(normal, toLight) + shift));
        allLight += radiance;
    }
#endif
    color += rimLight(normal, uv) * mix(vec3(1.0), allLight, u_rim.x) + emission(uv);
#ifdef OUTLINE
    color = u_outlineColor.rgb * mix(vec3(1.0), color, u_outlineColor.a);
#endif
    emit(vec4(toEncoded(color), coverage(base.a) * hooked.a));
}

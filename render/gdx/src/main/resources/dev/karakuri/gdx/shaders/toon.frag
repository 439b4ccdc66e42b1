// MMD's shading. Colours are used as stored, with no gamma. Defines: BASE_COLOR_MAP, and SPHERE_MAP or SUB_TEXTURE.
#include "character-fragment.glsl"

uniform mat4 u_view;
uniform vec4 u_base; // clamp(diffuse * light + ambient), and the opacity
uniform vec3 u_albedo; // the same under MMD's default light
uniform vec4 u_specular; // specular * light, and the exponent
uniform float u_sphereAdds; // 1 to add the sphere map, 0 to multiply by it
uniform sampler2D u_sphere;
uniform sampler2D u_ramp;
uniform vec4 u_textureFactor;
uniform vec4 u_textureTerm;
uniform vec4 u_sphereFactor;
uniform vec4 u_sphereTerm;
uniform vec4 u_rampFactor;
uniform vec4 u_rampTerm;

// What material morphs make of a texel.
vec3 morphed(vec3 texel, vec4 factor, vec4 term) {
    vec3 s = mix(vec3(1.0), texel * factor.rgb, factor.a);
    return clamp(s + (s - 1.0) * term.a, 0.0, 1.0) + term.rgb;
}

// 0 is full light and 1 full shade.
vec3 ramp(float shade) {
    return morphed(textureLod(u_ramp, vec2(0.0, shade), 0.0).rgb, u_rampFactor, u_rampTerm);
}

void main() {
    vec3 normal = unit(v_normal);
    vec4 paint = hookedPaint();
#ifdef VERTEX_COLORS
    paint *= v_color;
#endif
#ifdef BASE_COLOR_MAP
    vec4 texel = texture(u_baseColorMap, v_uv);
    paint *= vec4(morphed(texel.rgb, u_textureFactor, u_textureTerm), texel.a);
#endif
    vec4 color = u_base * paint;

#if defined(SPHERE_MAP) || defined(SUB_TEXTURE)
#ifdef SPHERE_MAP
    vec4 sphere = texture(u_sphere, 0.5 + vec2(0.5, -0.5) * (mat3(u_view) * normal).xy);
#else
    vec4 sphere = texture(u_sphere, v_extraUv);
#endif
    sphere.rgb = morphed(sphere.rgb, u_sphereFactor, u_sphereTerm);
    color = mix(color * sphere, color + vec4(sphere.rgb, 0.0), u_sphereAdds);
    paint = mix(paint * sphere, paint, u_sphereAdds);
#endif
    keepAlphaInRange(color.a);

    float facing = dot(normal, u_toLight);
    float glint = max(dot(normal, normalize(u_toLight + normalize(v_toEye))), 1e-20);
    vec3 specular = u_specular.rgb * pow(glint, u_specular.a);
#ifdef SHADOWS
    float light = min(clamp(3.0 * facing, 0.0, 1.0), softShadowVisibility(v_shadow));
    vec3 shaded = mix(color.rgb * ramp(1.0), color.rgb + specular, light);
#else
    vec3 shaded = color.rgb * ramp(0.5 - 0.5 * facing) + specular;
#endif
    shaded = clamp(shaded, 0.0, 1.0) * u_tint;
#ifdef LOCAL_LIGHTS
    // A toon surface is nearly at full brightness already, so light is added to less and less effect.
    vec3 local = localLight(worldPosition(), normal, 0.25);
    shaded += u_albedo * paint.rgb * local / (1.0 + local);
#endif
    emit(vec4(shaded, color.a));
}

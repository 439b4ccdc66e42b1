// MMD's shading. Colours are used as stored, with no gamma. Defines: TEXTURE, and SPHERE_MAP or SUB_TEXTURE.
#include "lighting.glsl"

in vec3 v_normal;
in vec3 v_toEye;
in vec2 v_uv;
in vec2 v_extraUv;
in vec3 v_shadow;
in float v_fog;
out vec4 fragment;

uniform mat4 u_view;
uniform vec2 u_alphaRange;
uniform vec4 u_base; // clamp(diffuse * light + ambient), and the opacity
uniform vec4 u_specular; // specular * light, and the exponent
uniform float u_sphereAdds; // 1 to add the sphere map, 0 to multiply by it
uniform sampler2D u_texture;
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
    return morphed(texture(u_ramp, vec2(0.0, shade)).rgb, u_rampFactor, u_rampTerm);
}

void main() {
    vec3 normal = v_normal * inversesqrt(max(dot(v_normal, v_normal), 1e-20));
    vec4 color = u_base;
#ifdef TEXTURE
    vec4 texel = texture(u_texture, v_uv);
    color *= vec4(morphed(texel.rgb, u_textureFactor, u_textureTerm), texel.a);
#endif

#if defined(SPHERE_MAP) || defined(SUB_TEXTURE)
#ifdef SPHERE_MAP
    vec4 sphere = texture(u_sphere, 0.5 + vec2(0.5, -0.5) * (mat3(u_view) * normal).xy);
#else
    vec4 sphere = texture(u_sphere, v_extraUv);
#endif
    sphere.rgb = morphed(sphere.rgb, u_sphereFactor, u_sphereTerm);
    color = mix(color * sphere, color + vec4(sphere.rgb, 0.0), u_sphereAdds);
#endif
    if (color.a <= u_alphaRange.x || color.a > u_alphaRange.y) {
        discard;
    }

    float facing = dot(normal, u_toLight);
    float glint = max(dot(normal, normalize(u_toLight + normalize(v_toEye))), 1e-20);
    vec3 specular = u_specular.rgb * pow(glint, u_specular.a);
#ifdef SHADOWS
    float light = min(clamp(3.0 * facing, 0.0, 1.0), softShadowVisibility(v_shadow));
    vec3 shaded = mix(color.rgb * ramp(1.0), color.rgb + specular, light);
#else
    vec3 shaded = color.rgb * ramp(0.5 - 0.5 * facing) + specular;
#endif
    fragment = vec4(tintAndFog(clamp(shaded, 0.0, 1.0), v_fog), 1.0) * color.a;
}

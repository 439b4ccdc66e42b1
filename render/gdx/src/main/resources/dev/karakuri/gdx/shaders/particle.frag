#include "scene-depth.glsl"

uniform sampler2D u_texture;
uniform mat4 u_projection;

in vec2 v_uv;
in vec4 v_color;
in float v_clearance;
in float v_depth;
flat in float v_softness;
flat in float v_straightAlpha;

out vec4 fragment;

#ifdef LIT
#include "lighting.glsl"
in vec3 v_sunlit;
in vec3 v_fog;
in vec3 v_shadow;
#endif

#ifdef SHADED
#include "particle-shading.glsl"
#endif

void main() {
#ifdef SHADED
    vec3 glow;
    vec4 texel = shadedTexel(glow);
#else
    vec4 texel = texture(u_texture, v_uv);
    texel.rgb *= mix(1.0, texel.a, v_straightAlpha);
#endif
    keepToOneSideOfGlass();
    float clearance = v_clearance;
#ifdef SCENE_DEPTH
    if (v_softness > 0.0) {
        clearance = min(clearance, (sceneDistance(u_projection) - v_depth) / v_softness);
    }
#endif
#ifdef MESH
    // A solid writes depth, which the clear parts of a leaf must not.
    if (u_solid && (texel.a < 0.4 || v_state.y < 0.01)) {
        discard;
    }
#endif
    fragment = texel * v_color;
#ifdef LIT
    fragment.rgb += texel.rgb * v_sunlit * shadowVisibility(v_shadow) + texel.a * v_fog;
#endif
#ifdef SHADED
    fragment.rgb += glow;
#endif
    fragment *= smoothstep(0.0, 1.0, clearance);
#ifdef HAZE
    fragment = rippled(texel.a * v_state.y * smoothstep(0.0, 1.0, clearance));
#endif
}

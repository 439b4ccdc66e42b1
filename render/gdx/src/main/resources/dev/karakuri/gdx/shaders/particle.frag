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

void main() {
    vec4 texel = texture(u_texture, v_uv);
    keepToOneSideOfGlass();
    texel.rgb *= mix(1.0, texel.a, v_straightAlpha);
    float clearance = v_clearance;
#ifdef SCENE_DEPTH
    if (v_softness > 0.0) {
        clearance = min(clearance, (sceneDistance(u_projection) - v_depth) / v_softness);
    }
#endif
    fragment = texel * v_color * smoothstep(0.0, 1.0, clearance);
}

uniform sampler2D u_texture;
#ifdef SCENE_DEPTH
uniform sampler2D u_sceneDepth;
uniform mat4 u_projection;
#endif

in vec2 v_uv;
in vec4 v_color;
in float v_clearance;
in float v_depth;
flat in float v_softness;
flat in float v_straightAlpha;

out vec4 fragment;

void main() {
    vec4 texel = texture(u_texture, v_uv);
    texel.rgb *= mix(1.0, texel.a, v_straightAlpha);
    float clearance = v_clearance;
#ifdef SCENE_DEPTH
    if (v_softness > 0.0) {
        float z = texelFetch(u_sceneDepth, ivec2(gl_FragCoord.xy), 0).r * 2.0 - 1.0;
        float scene = (z * u_projection[3][3] - u_projection[3][2]) / (z * u_projection[2][3] - u_projection[2][2]);
        clearance = min(clearance, (scene - v_depth) / v_softness);
    }
#endif
    fragment = texel * v_color * smoothstep(0.0, 1.0, clearance);
}

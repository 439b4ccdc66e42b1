uniform mat4 u_view;
uniform mat4 u_projection;
uniform vec4 u_centreRadius;

out vec2 v_corner;

// The square stands in front of its lamp, so that the lantern around the lamp does not cut it.
void main() {
    v_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 centre = (u_view * vec4(u_centreRadius.xyz, 1.0)).xyz;
    centre -= normalize(centre) * (0.5 * u_centreRadius.w);
    gl_Position = u_projection * vec4(centre + vec3(v_corner * u_centreRadius.w, 0.0), 1.0);
}

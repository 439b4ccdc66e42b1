uniform mat4 u_toEyeSpace;
uniform float u_bottom;

out vec3 v_ray;

// One triangle that covers the view above u_bottom, at the far plane.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 + vec2(-1.0, u_bottom);
    vec4 near = u_toEyeSpace * vec4(corner, -1.0, 1.0);
    vec4 further = u_toEyeSpace * vec4(corner, 0.0, 1.0);
    v_ray = further.xyz / further.w - near.xyz / near.w;
    gl_Position = vec4(corner, 1.0, 1.0);
}

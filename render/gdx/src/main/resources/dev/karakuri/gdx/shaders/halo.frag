uniform vec3 u_color;

in vec2 v_corner;
out vec4 o_color;

void main() {
    float inside = max(0.0, 1.0 - length(v_corner));
    o_color = vec4(u_color * (0.6 * inside * inside * inside), 0.0);
}

uniform vec4 u_edgeColor;

in vec3 v_color;
out vec4 fragment;

void main() {
    fragment = vec4(v_color, 1.0) * min(u_edgeColor.a, 1.0);
}

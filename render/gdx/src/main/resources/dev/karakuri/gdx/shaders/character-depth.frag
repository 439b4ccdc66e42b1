// Depth alone. With CUT_OUT, the clear parts of a texture cast nothing.
uniform sampler2D u_texture;

in vec2 v_uv;
out vec4 fragment;

void main() {
#ifdef CUT_OUT
    if (texture(u_texture, v_uv).a < 0.5) {
        discard;
    }
#endif
    fragment = vec4(0.0);
}

#include "character-inputs.glsl"

#include "lighting.glsl"

out vec2 v_uv;

void main() {
    v_uv = a_uv;
    gl_Position = casterPosition(u_viewProjection * vec4(worldPosition(), 1.0));
}

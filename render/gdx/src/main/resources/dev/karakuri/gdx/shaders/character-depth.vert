#include "character-inputs.glsl"

uniform mat4 u_viewProjection;

out vec2 v_uv;

void main() {
    v_uv = a_uv;
    gl_Position = u_viewProjection * vec4(worldPosition(), 1.0);
}

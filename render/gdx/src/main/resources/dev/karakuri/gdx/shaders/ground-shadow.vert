#include "lighting.glsl"
#include "character-inputs.glsl"

uniform float u_height;

out float v_fog;

void main() {
    vec3 position = worldPosition();
    position -= u_toLight * ((position.y - u_height) / u_toLight.y);
    v_fog = fogAmount(position);
    gl_Position = u_viewProjection * vec4(position, 1.0);
}

#include "lighting.glsl"
#include "character-inputs.glsl"

out vec3 v_normal;
out vec3 v_toEye;
out vec2 v_uv;
out vec2 v_extraUv;
out vec3 v_shadow;
out float v_fog;

void main() {
    vec3 position = worldPosition();
    v_normal = worldNormal();
    v_toEye = u_eye - position;
    v_uv = a_uv;
    v_extraUv = a_extraUv;
    v_shadow = shadowCoordinate(position, v_normal);
    v_fog = fogAmount(position);
    gl_Position = u_viewProjection * vec4(position, 1.0);
}

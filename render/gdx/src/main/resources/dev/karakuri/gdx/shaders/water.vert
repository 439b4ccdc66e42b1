#include "landscape.glsl"

uniform vec2 u_levelReach; // its height over the eye, and half of its side

out vec3 v_position;
out vec3 v_light;

void main() {
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * u_levelReach.y;
    v_position = vec3(corner.x, u_levelReach.x, corner.y);
    v_light = u_ambient + directLight(vec3(0.0, 1.0, 0.0));
    gl_Position = u_fromEye * vec4(v_position, 1.0);
}

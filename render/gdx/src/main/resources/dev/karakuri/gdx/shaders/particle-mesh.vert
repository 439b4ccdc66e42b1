// One instance is one record of a ParticleBuffer, and the vertices are those of a ParticleMesh's part.
#include "particle-vertex.glsl"

layout(location = 0) in vec4 a_positionWidth;
layout(location = 1) in vec4 a_color;
layout(location = 2) in float a_sprite;
layout(location = 3) in vec2 a_heightAngle;
layout(location = 6) in vec4 a_rotation;
layout(location = 8) in float a_groundHeight;
layout(location = 9) in vec4 a_shading;
layout(location = 10) in vec3 a_vertex;
layout(location = 11) in vec3 a_normal;
layout(location = 12) in vec2 a_uv;

uniform bool u_groundHeights;
uniform vec3 u_partColor;

vec3 turned(vec3 v) {
    return v + 2.0 * cross(a_rotation.xyz, cross(a_rotation.xyz, v) + a_rotation.w * v);
}

void main() {
    vec3 scale = vec3(a_positionWidth.w, a_heightAngle.x, a_positionWidth.w);
    vec3 point = (u_view * vec4(a_positionWidth.xyz + turned(a_vertex * scale), 1.0)).xyz;
    vec3 normal = mat3(u_view) * turned(a_normal * scale.yxy);
    // Both sides are drawn, and the one that shows is the one that is lit.
    normal = dot(normal, perspective() ? point : vec3(0.0, 0.0, -1.0)) > 0.0 ? -normal : normal;
    v_uv = a_uv;
    handOver(spriteAt(a_sprite), point, normal + vec3(0.0, 0.0, 1e-12), 0.0, a_color * vec4(u_partColor, 1.0), 1.0,
        a_uv, a_shading.xyz, scale.x, u_groundHeights ? a_groundHeight : 0.0);
    gl_Position = u_projection * vec4(point, 1.0);
}

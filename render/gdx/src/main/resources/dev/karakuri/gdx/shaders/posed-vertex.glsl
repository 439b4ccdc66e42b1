// A vertex in the world. It comes posed from the CPU, or is SKINNED here, or belongs to one of many PLACED copies.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec2 a_extraUv;
layout(location = 4) in float a_edgeScale;
#ifdef VERTEX_COLORS
layout(location = 5) in vec4 a_color;
#endif

#ifdef TANGENTS
layout(location = 12) in vec4 a_tangent;
#else
const vec4 a_tangent = vec4(0.0);
#endif

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 tangent;
    vec2 uv;
    vec2 extraUv;
};

// Each column of the matrix is a row of an affine map.
void transform(inout Vertex vertex, mat3x4 rows) {
    vertex.position = vec4(vertex.position, 1.0) * rows;
    vertex.normal = vec4(vertex.normal, 0.0) * rows;
    vertex.tangent = vec4(vertex.tangent, 0.0) * rows;
}

#if defined(SKINNED)
#include "skinning.glsl"
#elif defined(PLACED)
layout(location = 6) in vec4 i_rowX;
layout(location = 7) in vec4 i_rowY;
layout(location = 8) in vec4 i_rowZ;
layout(location = 9) in vec4 i_tint;
#else
uniform vec4 u_world[3];
#endif

Vertex posedVertex() {
    Vertex vertex = Vertex(a_position, a_normal, a_tangent.xyz, a_uv, a_extraUv);
#if defined(SKINNED)
    morph(vertex);
    skin(vertex);
    transform(vertex, figureRows(0));
    f_tint = figureTexel(3);
    f_flash = figureTexel(4);
    f_hookData = figureTexel(5);
#elif defined(PLACED)
    transform(vertex, mat3x4(i_rowX, i_rowY, i_rowZ));
    f_tint = i_tint;
    f_flash = vec4(0.0);
    f_hookData = vec4(0.0);
#else
    transform(vertex, mat3x4(u_world[0], u_world[1], u_world[2]));
#endif
    vertex.normal = unit(vertex.normal);
    return vertex;
}

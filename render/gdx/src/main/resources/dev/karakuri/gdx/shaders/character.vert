// The vertex stage of every pass over a character. Defines: OUTLINE, DEPTH or GROUND_SHADOW for those passes.
#define VARYING out
#include "character-common.glsl"
#include "posed-vertex.glsl"

// Metres for each unit of clip w, which keeps it the same on screen at any distance; and plain metres.
uniform vec2 u_outlineWidth;
uniform sampler2D u_outlineWidthMap;
uniform vec4 u_outlineWidthPlacing[2];
uniform float u_groundHeight;

void hookVertex(inout vec3 position, inout vec3 normal, inout vec2 uv, vec3 restPosition, vec4 data) {
#include "hook-vertex"
}

void main() {
    Vertex vertex = posedVertex();
    hookVertex(vertex.position, vertex.normal, vertex.uv, a_position, f_hookData);
    vec3 position = vertex.position;
#ifdef OUTLINE
    float w = (u_viewProjection * vec4(position, 1.0)).w;
    float width = (u_outlineWidth.x * abs(w) + u_outlineWidth.y) * a_edgeScale;
#ifdef OUTLINE_WIDTH_MAP
    width *= textureLod(u_outlineWidthMap, placed(u_outlineWidthPlacing, vertex.uv, vertex.extraUv), 0.0).g;
#endif
    // Pushed in 3D: a push on the screen alone lets dark patches show through thin hair.
    position += vertex.normal * width;
#endif
    v_toEye = u_eye - position;
#ifdef GROUND_SHADOW
    position -= u_toLight * ((position.y - u_groundHeight) / u_toLight.y);
#endif
    v_normal = vertex.normal;
    v_uv = vertex.uv;
    v_extraUv = vertex.extraUv;
    v_shadow = shadowCoordinate(position, vertex.normal);
    v_fog = fogAmount(position);
#ifdef VERTEX_COLORS
    v_color = a_color;
#endif
    #ifdef TANGENTS
    v_tangent = unit(vertex.tangent);
    // The way to the world mirrors, which turns a cross product round.
    v_bitangent = cross(v_tangent, vertex.normal) * a_tangent.w;
#endif
    gl_Position = u_viewProjection * vec4(position, 1.0);
#ifdef DEPTH
    gl_Position = casterPosition(gl_Position);
#endif
}

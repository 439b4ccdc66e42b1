#include "landscape.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec4 a_patchEarth; // patchiness, the way from the middle of the nearest bare earth, and its radius

uniform vec3 u_corner;
uniform float u_cell;
uniform vec2 u_patternCorner; // the corner within the pattern's period, which keeps far tiles precise

out vec3 v_base;
out vec3 v_direct;
out vec3 v_shadow;
out vec2 v_pattern;
out vec3 v_patchEarthHaze;
out vec3 v_earth;
#ifdef LOCAL_LIGHTS
out vec3 v_position;
out vec3 v_normal;
#endif

void main() {
    vec3 position = u_corner + a_position;
    gl_Position = u_fromEye * vec4(position, 1.0);
    v_base = sceneryLight(position, a_normal);
#ifdef LOCAL_LIGHTS
    v_position = position + u_eye;
    v_normal = a_normal;
#endif
    v_direct = directLight(a_normal);
    v_shadow = shadowCoordinate(position + u_eye, a_normal);
    v_pattern = u_patternCorner + a_position.xz;
    v_earth = a_patchEarth.yzw;
    // Midway between two paths the blended way passes through zero too, but no earth is nearer than this.
    float least = length(v_earth.xy) - v_earth.z - 0.71 * u_cell;
    v_patchEarthHaze = vec3(a_patchEarth.x, least, haze(position));
}

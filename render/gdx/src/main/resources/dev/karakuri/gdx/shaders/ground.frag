#include "lighting.glsl"

uniform sampler2D u_noise;
uniform vec3 u_color;
uniform vec3 u_patchColor;
uniform vec3 u_earthColor;

in vec3 v_base;
in vec3 v_direct;
in vec3 v_shadow;
in vec2 v_pattern;
in vec3 v_patchEarthHaze;
in vec3 v_earth;
#ifdef LOCAL_LIGHTS
in vec3 v_position;
in vec3 v_normal;
#endif
out vec4 o_color;

void main() {
#ifdef GRID
    vec2 cell = v_pattern / GRID;
    vec2 perPixel = fwidth(cell);
    vec2 line = clamp(1.0 - abs(fract(cell + 0.5) - 0.5) / perPixel, 0.0, 1.0) * clamp(1.0 - 6.0 * perPixel, 0.0, 1.0);
    vec3 color = mix(u_color, vec3(0.5), 0.22 * max(line.x, line.y));
#else
    vec3 noise = texture(u_noise, v_pattern / PATTERN).rgb - 0.5;
    vec3 grass = mix(u_color, u_patchColor, clamp(v_patchEarthHaze.x + noise.r, 0.0, 1.0));
    float edge = max(length(v_earth.xy) - v_earth.z, v_patchEarthHaze.y) + 0.8 * noise.r + 0.35 * noise.g;
    vec3 earth = u_earthColor * (1.0 - 0.22 * smoothstep(-0.7, 0.1, edge) + 0.25 * noise.r);
    vec3 color = mix(earth, grass, smoothstep(-0.08, 0.12, edge)) * (1.0 + 0.2 * noise.g);
#endif
    vec3 light = v_base + v_direct * shadowVisibility(v_shadow);
#ifdef LOCAL_LIGHTS
    // For each pixel, since a spot's edge is finer than the ground's triangles.
    light = withLocalLight(light, localLight(v_position, v_normal, 0.1));
#endif
    color *= light;
    o_color = vec4(mix(color, u_fogColor, v_patchEarthHaze.z), 1.0);
}

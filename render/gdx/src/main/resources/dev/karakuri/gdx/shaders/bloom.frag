// One step down or up the bloom's pyramid. With BRIGHT, the first step, which keeps only the brightest light.
#include "srgb.glsl"

uniform sampler2D u_source;
uniform vec2 u_reach;
uniform float u_weight;
uniform vec2 u_threshold; // where bloom sets in, and the exposure

in vec2 v_at;
out vec4 fragment;

// So that one very bright pixel does not flood the picture.
const float BRIGHTEST = 6.0;

vec3 tap(float x, float y) {
    return textureLod(u_source, v_at + vec2(x, y) * u_reach, 0.0).rgb;
}

void main() {
    vec3 color = 0.25 * (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0));
#ifdef BRIGHT
    color = toLinear(clamp(color, 0.0, 100.0)) * u_threshold.y;
    float peak = max(max(color.r, color.g), max(color.b, 1e-4));
    float knee = 0.25 * u_threshold.x + 1e-4;
    float soft = clamp(peak - u_threshold.x + knee, 0.0, 2.0 * knee);
    float excess = max(peak - u_threshold.x, soft * soft / (4.0 * knee));
    color *= excess / (1.0 + excess / BRIGHTEST) / peak;
#endif
    fragment = vec4(color, 1.0) * u_weight;
}

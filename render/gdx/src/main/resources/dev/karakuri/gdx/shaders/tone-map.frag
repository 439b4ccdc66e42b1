// Adds the bloom in linear light, and fits the result to the screen. Defines: BLOOM, and NEUTRAL or FILMIC.
#include "srgb.glsl"

uniform sampler2D u_source;
uniform sampler2D u_bloom;
uniform float u_strength;
uniform float u_exposure;

in vec2 v_at;
out vec4 fragment;

vec3 fitted(vec3 color) {
#if defined(NEUTRAL)
    // The shoulder of Khronos's PBR Neutral curve. Its toe is left out, as it would darken painted colours. On the
    // brightest channel alone it keeps the hue, and turns fire pink; on each channel, it turns everything white.
    const float START = 0.8;
    float peak = max(max(color.r, color.g), max(color.b, START));
    vec4 high = max(vec4(color, peak), START);
    vec4 lowered = 1.0 - (1.0 - START) * (1.0 - START) / (high + 1.0 - 2.0 * START);
    return mix(min(color, lowered.rgb), color * (lowered.a / peak), 0.3);
#elif defined(FILMIC)
    // Narkowicz's fit of the ACES curve.
    color *= 0.7;
    return min(color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14), 1.0);
#else
    return min(color, 1.0);
#endif
}

void main() {
    vec4 drawn = texelFetch(u_source, ivec2(v_at * vec2(textureSize(u_source, 0))), 0);
    vec3 color = toLinear(min(drawn.rgb, 100.0)) * u_exposure;
#ifdef BLOOM
    // Where nothing was drawn, the glow is encoded alone and then added to the backdrop, which overstates it.
    color += textureLod(u_bloom, v_at, 0.0).rgb * (u_strength * mix(0.3, 1.0, min(drawn.a, 1.0)));
#endif
    fragment = vec4(toEncoded(fitted(color)), min(drawn.a, 1.0));
}

// Depth alone. With CUT_OUT the clear parts of a surface cast nothing, and with FADED the figure casts a share.
#include "character-fragment.glsl"

uniform float u_leastAlpha;

void main() {
    float alpha = hookedPaint().a;
#if defined(CUT_OUT) && defined(BASE_COLOR_MAP)
    alpha *= texture(u_baseColorMap, placed(u_baseColorPlacing, v_uv, v_extraUv)).a;
#endif
#if defined(CUT_OUT) && defined(VERTEX_COLORS)
    alpha *= v_color.a;
#endif
#if defined(CUT_OUT) || defined(HOOKED)
    if (alpha < u_leastAlpha) {
        discard;
    }
#endif
#ifdef FADED
    // Bayer's 4 x 4 pattern, which the shadow's filter smooths.
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 bits = ivec2(at.x ^ at.y, at.y);
    int rank = 8 * (bits.x & 1) + 4 * (bits.y & 1) + (bits.x & 2) + (bits.y & 2) / 2;
    if (16.0 * f_tint.a < float(rank) + 0.5) {
        discard;
    }
#endif
    fragment = vec4(0.0);
}

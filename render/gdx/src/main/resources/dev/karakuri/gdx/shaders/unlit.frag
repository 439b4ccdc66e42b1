#include "gltf-surface.glsl"

void main() {
    vec4 hooked = hookedPaint();
    vec4 base = u_baseColor * baseTexel(v_uv) * linearPaint(hooked);
#ifdef VERTEX_COLORS
    base *= v_color;
#endif
    emit(vec4(toEncoded(base.rgb), coverage(base.a) * hooked.a));
}

#include "character-fragment.glsl"

uniform vec4 u_edgeColor;

void main() {
    emit(clamp(u_edgeColor, 0.0, 1.0) * vec4(u_tint, hookedPaint().a));
}

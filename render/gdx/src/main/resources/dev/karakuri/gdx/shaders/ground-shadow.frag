#include "character-fragment.glsl"

uniform vec4 u_color;
uniform vec3 u_depthPlane; // the ground's depth, as a linear function of the pixel

void main() {
    // Every triangle gives a pixel the very same depth, so only the first passes the test, and no stencil is needed.
    gl_FragDepth = dot(u_depthPlane, vec3(gl_FragCoord.xy, 1.0));
    fragment = vec4(u_color.rgb, 1.0) * u_color.a * (1.0 - v_fog) * f_tint.a * hookedPaint().a;
}

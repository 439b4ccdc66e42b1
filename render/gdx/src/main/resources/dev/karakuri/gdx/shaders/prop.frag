#include "lighting.glsl"

#ifndef DEPTH_ONLY
in vec3 v_base;
in vec3 v_direct;
in vec3 v_shadow;
out vec4 o_color;
#endif
#ifdef TEXTURED
uniform sampler2D u_texture;
in vec2 v_uv;
in float v_haze;
#endif

void main() {
#ifdef TEXTURED
    vec4 texel = texture(u_texture, v_uv);
    if (texel.a < 0.5) {
        discard;
    }
#endif
#ifndef DEPTH_ONLY
    vec3 color = v_base + v_direct * shadowVisibility(v_shadow);
#ifdef TEXTURED
    color = color * texel.rgb + u_fogColor * v_haze;
#endif
    o_color = vec4(color, 1.0);
#endif
}

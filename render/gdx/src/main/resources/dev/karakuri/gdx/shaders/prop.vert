#include "landscape.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec3 a_tintGlowSway;
layout(location = 4) in vec2 a_uv;
layout(location = 5) in vec4 i_rowX;
layout(location = 6) in vec4 i_rowY;
layout(location = 7) in vec4 i_rowZ;
layout(location = 8) in vec4 i_tintScale;

uniform float u_breeze; // a phase, in radians

#ifndef DEPTH_ONLY
out vec3 v_base;
out vec3 v_direct;
out vec3 v_shadow;
#endif
#ifdef TEXTURED
out vec2 v_uv;
out float v_haze;
#endif

vec3 placed(vec3 v) {
    return vec3(dot(i_rowX.xyz, v), dot(i_rowY.xyz, v), dot(i_rowZ.xyz, v));
}

void main() {
    vec3 position = vec3(i_rowX.w, i_rowY.w, i_rowZ.w) + placed(a_position);
    float gust = sin(u_breeze + dot(position.xz + u_eye.xz, vec2(0.9, 0.5)));
    position.xz += vec2(0.9, 0.4) * (gust * a_tintGlowSway.z * i_tintScale.w);
    gl_Position = u_fromEye * vec4(position, 1.0);
#ifdef DEPTH_ONLY
    gl_Position = casterPosition(gl_Position);
#else
    vec3 normal = placed(a_normal) * (1.0 / i_tintScale.w);
    vec3 color = a_color * mix(vec3(1.0), i_tintScale.rgb, a_tintGlowSway.x);
    float glow = a_tintGlowSway.y;
    float clear = 1.0 - haze(position);
    // The glow of the horizon catches the edges that face it.
    vec3 light = unshadowedLight(position, normal) + u_glow * max(0.0, dot(normal, u_toSun) + 0.15);
    v_base = color * mix(light, vec3(1.0), glow) * clear;
    v_direct = color * directLight(normal) * ((1.0 - glow) * clear);
    v_shadow = shadowCoordinate(position + u_eye, 4.0 * normal);
#ifdef TEXTURED
    v_haze = 1.0 - clear;
#else
    v_base += u_fogColor * (1.0 - clear);
#endif
#endif
#ifdef TEXTURED
    v_uv = a_uv;
#endif
}

#include "landscape.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec3 a_tintGlowSway;
layout(location = 4) in vec2 a_uv;
layout(location = 5) in vec4 i_positionScale;
layout(location = 6) in vec2 i_turn;
layout(location = 7) in vec3 i_tint;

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

vec3 turned(vec3 v) {
    return vec3(i_turn.x * v.x + i_turn.y * v.z, v.y, i_turn.x * v.z - i_turn.y * v.x);
}

void main() {
    vec3 position = i_positionScale.xyz + turned(a_position) * i_positionScale.w;
    float gust = sin(u_breeze + dot(position.xz + u_eye.xz, vec2(0.9, 0.5)));
    position.xz += vec2(0.9, 0.4) * (gust * a_tintGlowSway.z * i_positionScale.w);
    gl_Position = u_fromEye * vec4(position, 1.0);
#ifdef DEPTH_ONLY
    gl_Position = casterPosition(gl_Position);
#else
    vec3 normal = turned(a_normal);
    vec3 color = a_color * mix(vec3(1.0), i_tint, a_tintGlowSway.x);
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

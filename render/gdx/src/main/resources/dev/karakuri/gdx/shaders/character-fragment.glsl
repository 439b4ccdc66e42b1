// The first and the last step of every fragment of a character. Defines: HOOKED, ALPHA_RANGE.
#define VARYING in
#include "character-common.glsl"

uniform vec2 u_alphaRange;
uniform sampler2D u_baseColorMap;
uniform vec4 u_baseColorPlacing[2];

out vec4 fragment;

vec3 worldPosition() {
    return u_eye - v_toEye;
}

void hookSurface(inout vec4 paint, vec3 position, vec3 normal, vec2 uv, vec4 data) {
#include "hook-surface"
}

void hookColor(inout vec4 color, vec3 position, vec3 normal, vec3 toEye, vec2 uv, vec4 data) {
#include "hook-color"
}

// What a hook multiplies the base colour by.
vec4 hookedPaint() {
    vec4 paint = vec4(1.0);
    hookSurface(paint, worldPosition(), unit(v_normal), v_uv, f_hookData);
    return paint;
}

// Leaves out what is clear, and what belongs to the other pass when glass is drawn apart.
void keepAlphaInRange(float alpha) {
#ifdef ALPHA_RANGE
    if (alpha <= u_alphaRange.x || alpha > u_alphaRange.y) {
        discard;
    }
#endif
}

// Takes a lit, encoded colour with straight alpha.
void emit(vec4 color) {
    color *= f_tint;
    hookColor(color, worldPosition(), unit(v_normal), unit(v_toEye), v_uv, f_hookData);
    vec3 flashed = mix(color.rgb, f_flash.rgb, f_flash.a);
    fragment = vec4(mix(flashed, u_fogColor, v_fog), 1.0) * color.a;
}

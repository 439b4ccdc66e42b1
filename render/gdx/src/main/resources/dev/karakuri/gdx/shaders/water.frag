#include "lighting.glsl"

uniform vec3 u_color;
uniform vec3 u_zenith;
uniform float u_ripple; // a phase, in radians

in vec3 v_position;
in vec3 v_light;
out vec4 o_color;

// Clear from above, and a mirror of the sky at a glancing angle.
void main() {
    float away = length(v_position);
    vec2 at = v_position.xz + u_eye.xz;
    vec2 waves = sin(at.yx * vec2(1.3, 1.7) + 2.0 * sin(at * vec2(0.37, 0.51)) + u_ripple);
    vec3 normal = normalize(vec3(waves.x, 9.0 + 0.25 * away, waves.y));
    float facing = min(1.0, abs(dot(normal, v_position)) / away);
    float mirror = 0.04 + 0.8 * pow(1.0 - facing, 3.0);
    vec3 color = mix(u_color * v_light, mix(u_fogColor, u_zenith, sqrt(facing)), mirror);
    float clear = 1.0 - clamp((away - u_fogRange.x) * u_fogRange.y, 0.0, 1.0);
    float alpha = mix(0.65, 1.0, mirror);
    o_color = vec4(mix(u_fogColor, color, clear * clear), 1.0) * alpha;
}

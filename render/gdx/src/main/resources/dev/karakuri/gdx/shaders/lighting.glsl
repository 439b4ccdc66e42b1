// The camera and the Lighting, for both stages. LitProgram sets these. Positions are world metres.
uniform mat4 u_viewProjection;
uniform vec3 u_eye;
uniform vec3 u_toLight;
uniform vec3 u_lightColor;
uniform vec3 u_tint;
uniform vec3 u_fogColor;
uniform vec2 u_fogRange; // where fog starts, and how much each further metre adds

// From 0, clear, to 1. It changes slowly, so the vertex stage can work it out.
float fogAmount(vec3 position) {
    return clamp((distance(position, u_eye) - u_fogRange.x) * u_fogRange.y, 0.0, 1.0);
}

// The last step for a lit colour, before it is premultiplied.
vec3 tintAndFog(vec3 color, float fog) {
    return mix(color * u_tint, u_fogColor, fog);
}

#ifdef SHADOWS
uniform sampler2DShadow u_shadowMap;
uniform mat4 u_shadowMatrix;
uniform vec2 u_shadowTexel; // a texel's side: as a part of the map, and in metres

// For the vertex stage. The point moves off its surface by about the filter's reach, so that it does not shade itself.
vec3 shadowCoordinate(vec3 position, vec3 normal) {
    vec3 lifted = position + (1.5 * normal + u_toLight) * u_shadowTexel.y;
    return (u_shadowMatrix * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
}

// Shadows fade out towards the border of the map.
float fadeShadow(float visibility, vec2 coordinate) {
    vec2 fromCentre = abs(coordinate - 0.5);
    return max(visibility, clamp(max(fromCentre.x, fromCentre.y) * 20.0 - 9.0, 0.0, 1.0));
}

// From 0, shaded, to 1, lit, filtered over 2 x 2 texels: one lookup, for surfaces that fill the screen.
float shadowVisibility(vec3 coordinate) {
    return fadeShadow(texture(u_shadowMap, coordinate), coordinate.xy);
}

// The same over 3 x 3 texels, in four lookups.
float softShadowVisibility(vec3 coordinate) {
    vec3 reach = vec3(0.5, -0.5, 0.0) * u_shadowTexel.x;
    float sum = texture(u_shadowMap, coordinate + reach.xxz) + texture(u_shadowMap, coordinate + reach.xyz)
        + texture(u_shadowMap, coordinate + reach.yxz) + texture(u_shadowMap, coordinate + reach.yyz);
    return fadeShadow(0.25 * sum, coordinate.xy);
}
#else
vec3 shadowCoordinate(vec3 position, vec3 normal) {
    return vec3(0.0);
}

float shadowVisibility(vec3 coordinate) {
    return 1.0;
}

float softShadowVisibility(vec3 coordinate) {
    return 1.0;
}
#endif

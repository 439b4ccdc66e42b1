// The sun's shadow maps, as a part of lighting.glsl.

// For a depth pass. Without depth clamping, this flattens what lies behind the sun's camera onto its near plane.
vec4 casterPosition(vec4 clip) {
#ifndef DEPTH_CLAMP
    if (clip.w == 1.0) {
        clip.z = max(clip.z, -1.0);
    }
#endif
    return clip;
}

#ifdef SHADOWS
uniform sampler2DShadow u_shadowMap;
uniform mat4 u_shadowMatrix;
uniform vec2 u_shadowTexel; // a texel's side: as a part of a map, and in metres in the first map

vec3 inFirstMap(vec3 position) {
    return (u_shadowMatrix * vec4(position, 1.0)).xyz * 0.5 + 0.5;
}

// Over 3 x 3 texels, in four lookups.
float softLookup(vec3 at, vec2 texel) {
    vec3 across = vec3(0.5 * texel.x, 0.0, 0.0);
    vec3 up = vec3(0.0, 0.5 * texel.y, 0.0);
    return 0.25 * (textureLod(u_shadowMap, at + across + up, 0.0) + textureLod(u_shadowMap, at + across - up, 0.0)
        + textureLod(u_shadowMap, at - across + up, 0.0) + textureLod(u_shadowMap, at - across - up, 0.0));
}

#ifdef CASCADES
uniform int u_cascadeCount;
uniform vec4 u_cascades[CASCADES]; // the shift and the scale from the first map's coordinates
uniform vec2 u_shadowTile; // the part of the texture that one map takes

// How much a cascade counts at a point: 1 inside, falling to 0 just short of its border.
float cascadeWeight(int cascade, vec3 first, out vec3 at) {
    at = first * u_cascades[cascade].w + u_cascades[cascade].xyz;
    vec3 fromCentre = abs(at - 0.5);
    return clamp((0.5 - 2.0 * u_shadowTexel.x - max(fromCentre.x, max(fromCentre.y, fromCentre.z))) * 20.0, 0.0, 1.0);
}

// The side of the texels that a point is shaded with, in metres.
float texelMetres(vec3 position) {
    vec3 first = inFirstMap(position);
    float scale = u_cascades[u_cascadeCount - 1].w;
    for (int i = u_cascadeCount - 2; i >= 0; i--) {
        vec3 at;
        scale = cascadeWeight(i, first, at) == 1.0 ? u_cascades[i].w : scale;
    }
    return u_shadowTexel.y / scale;
}

float softShadowVisibility(vec3 coordinate) {
    float visibility = 0.0;
    float left = 1.0;
    for (int i = 0; i < u_cascadeCount && left > 0.0; i++) {
        vec3 at;
        float weight = left * cascadeWeight(i, coordinate, at);
        if (weight > 0.0) {
            at.xy = (at.xy + vec2(i & 1, i >> 1)) * u_shadowTile;
            visibility += weight * softLookup(at, u_shadowTexel.x * u_shadowTile);
            left -= weight;
        }
    }
    return visibility + left;
}

float shadowVisibility(vec3 coordinate) {
    return softShadowVisibility(coordinate);
}
#else
float texelMetres(vec3 position) {
    return u_shadowTexel.y;
}

// Shadows fade out towards the border of the map.
float fadeShadow(float visibility, vec2 coordinate) {
    vec2 fromCentre = abs(coordinate - 0.5);
    return max(visibility, clamp(max(fromCentre.x, fromCentre.y) * 20.0 - 9.0, 0.0, 1.0));
}

// From 0, shaded, to 1, lit, filtered over 2 x 2 texels: one lookup, for surfaces that fill the screen.
float shadowVisibility(vec3 coordinate) {
    return fadeShadow(textureLod(u_shadowMap, coordinate, 0.0), coordinate.xy);
}

// The same, with a softer edge.
float softShadowVisibility(vec3 coordinate) {
    return fadeShadow(softLookup(coordinate, u_shadowTexel.xx), coordinate.xy);
}
#endif

// For the vertex stage. The point moves off its surface by about the filter's reach, so that it does not shade itself.
vec3 shadowCoordinate(vec3 position, vec3 normal) {
    return inFirstMap(position + (1.5 * normal + u_toLight) * texelMetres(position));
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

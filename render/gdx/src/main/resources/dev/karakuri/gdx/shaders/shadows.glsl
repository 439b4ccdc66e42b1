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
uniform vec4 u_lastCascade;
uniform vec2 u_shadowTile; // the part of the texture that one map takes

// How far a point of a map is from its centre, where the border is at 0.5.
float offCentre(vec3 at) {
    vec3 fromCentre = abs(at - 0.5);
    return max(fromCentre.x, max(fromCentre.y, fromCentre.z));
}

// The first cascade that holds a point within a margin, or else the last: its number, and in `fit` its shift and scale.
// It has no loop of unknown length and no lookup, either of which would cost a software driver dear.
float pickCascade(vec3 first, float margin, out vec4 fit) {
    float picked = float(u_cascadeCount - 1);
    fit = u_lastCascade;
    for (int i = CASCADES - 2; i >= 0; i--) {
        bool holds = i < u_cascadeCount && offCentre(first * u_cascades[i].w + u_cascades[i].xyz) < 0.5 - margin;
        picked = holds ? float(i) : picked;
        fit = holds ? u_cascades[i] : fit;
    }
    return picked;
}

// The side of the texels that a point is shaded with, in metres. Near a border it errs towards the larger.
float texelMetres(vec3 position) {
    vec4 fit;
    pickCascade(inFirstMap(position), 0.03, fit);
    return u_shadowTexel.y / fit.w;
}

// Where a point lies in the texture, and how far its shadow has faded out at the border of the last cascade.
vec3 inAtlas(vec3 first, out float faded) {
    vec4 fit;
    float cascade = pickCascade(first, 2.0 * u_shadowTexel.x, fit);
    vec3 at = first * fit.w + fit.xyz;
    faded = cascade == float(u_cascadeCount - 1) ? clamp(offCentre(at) * 20.0 - 8.9, 0.0, 1.0) : 0.0;
    float row = floor(0.5 * cascade);
    return vec3((at.xy + vec2(cascade - 2.0 * row, row)) * u_shadowTile, at.z);
}

float shadowVisibility(vec3 coordinate) {
    float faded;
    vec3 at = inAtlas(coordinate, faded);
    return max(faded, textureLod(u_shadowMap, at, 0.0));
}

float softShadowVisibility(vec3 coordinate) {
    float faded;
    vec3 at = inAtlas(coordinate, faded);
    return max(faded, softLookup(at, u_shadowTexel.x * u_shadowTile));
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

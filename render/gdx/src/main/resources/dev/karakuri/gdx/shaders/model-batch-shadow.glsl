// Stands in for getShadow in libGDX's default fragment shader, so it keeps to GLSL 1.10. CascadeShaderProvider sets these.
#if defined(GL_ES) && __VERSION__ < 300
float getShadow() {
    return getOneMapShadow();
}
#else
uniform HIGH sampler2DShadow u_cascadeMap;
uniform HIGH vec4 u_cascades[4]; // the shift and the scale from v_shadowMapUv
uniform HIGH vec4 u_cascadeLayout; // the part of the texture that one map takes, a texel's part of a map, the count
uniform HIGH mat4 u_cascadeLift; // from a normal to the step that keeps a surface from shading itself

float cascadeTap(HIGH vec3 at, vec2 tile, float across, float up) {
    at.xy = (at.xy + tile + vec2(across, up) * u_cascadeLayout.z) * u_cascadeLayout.xy;
#if __VERSION__ >= 130
    return texture(u_cascadeMap, at);
#else
    return shadow2D(u_cascadeMap, at).r;
#endif
}

float getShadow() {
#ifdef normalFlag
    HIGH vec3 lift = (u_cascadeLift * vec4(normalize(v_normal), 1.0)).xyz;
#else
    HIGH vec3 lift = 2.5 * u_cascadeLift[3].xyz;
#endif
    float visibility = 0.0;
    float left = 1.0;
    for (int i = 0; i < 4; i++) {
        HIGH vec3 at = v_shadowMapUv * u_cascades[i].w + u_cascades[i].xyz + lift;
        vec3 fromCentre = abs(at - 0.5);
        float inside = 0.5 - 2.0 * u_cascadeLayout.z - max(fromCentre.x, max(fromCentre.y, fromCentre.z));
        float weight = float(i) < u_cascadeLayout.w ? left * clamp(20.0 * inside, 0.0, 1.0) : 0.0;
        if (weight > 0.0) {
            vec2 tile = vec2(mod(float(i), 2.0), floor(float(i) / 2.0));
            visibility += 0.25 * weight * (cascadeTap(at, tile, -0.5, -0.5) + cascadeTap(at, tile, 0.5, -0.5)
                + cascadeTap(at, tile, -0.5, 0.5) + cascadeTap(at, tile, 0.5, 0.5));
            left -= weight;
        }
    }
    return visibility + left;
}
#endif

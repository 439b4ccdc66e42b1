// What the fragments of an effect know of the scene around them. SceneDepths sets these.

#ifdef SCENE_DEPTH
uniform sampler2D u_sceneDepth;

// Metres along the view to the opaque surface at this pixel.
float sceneDistance(mat4 projection) {
    float z = texelFetch(u_sceneDepth, ivec2(gl_FragCoord.xy), 0).r * 2.0 - 1.0;
    return (z * projection[3][3] - projection[3][2]) / (z * projection[2][3] - projection[2][2]);
}
#endif

#ifdef GLASS
uniform sampler2D u_glassDepth;
uniform bool u_behindGlass;
#endif

// Effects are drawn twice around glass. Every fragment shader starts with this, so that it shows in just one pass.
void keepToOneSideOfGlass() {
#ifdef GLASS
    if ((gl_FragCoord.z > texelFetch(u_glassDepth, ivec2(gl_FragCoord.xy), 0).r) != u_behindGlass) {
        discard;
    }
#endif
}

/** Skeletal characters: motions, IK, morphs, skinning and blending. */
module dev.karakuri.animation {
    requires transitive org.joml;
    requires static transitive org.jspecify;

    exports dev.karakuri.animation;
    exports dev.karakuri.animation.graph;
    exports dev.karakuri.animation.spring;
}

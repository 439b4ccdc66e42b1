/** Reads glTF 2.0, VRM and VRM animations, and writes GLB. */
module dev.karakuri.gltf {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.animation;
    requires transitive dev.karakuri.assets;

    exports dev.karakuri.gltf;
}

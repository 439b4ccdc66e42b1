/** glTF 2.0: export of characters and their motions. */
module dev.karakuri.gltf {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.animation;
    requires transitive dev.karakuri.assets;

    exports dev.karakuri.gltf;
}

/** Opens any file that Karakuri reads, by its content. */
module dev.karakuri.loader {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.assets;
    requires transitive dev.karakuri.mmd;
    requires transitive dev.karakuri.effects;
    requires transitive dev.karakuri.gltf;
    requires transitive dev.karakuri.bvh;

    exports dev.karakuri.loader;
}

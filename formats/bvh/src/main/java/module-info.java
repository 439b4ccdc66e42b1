/** The reader of BVH motion capture. */
module dev.karakuri.bvh {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.animation;
    requires transitive dev.karakuri.assets;

    exports dev.karakuri.bvh;
}

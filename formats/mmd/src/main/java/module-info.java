/** Readers and writers of PMD, PMX, VMD and VPD, and a reader of .x accessories. */
module dev.karakuri.mmd {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.animation;
    requires transitive dev.karakuri.assets;

    exports dev.karakuri.mmd;
}

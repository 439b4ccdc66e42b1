/** Discs of random radius that never overlap. */
module dev.karakuri.scatter {
    requires static transitive org.jspecify;

    exports dev.karakuri.scatter;
}

/** Effect files: our JSON, libGDX's particle files and Particle Designer's. */
module dev.karakuri.effects {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.assets;
    requires transitive dev.karakuri.particles;

    exports dev.karakuri.effects;
}

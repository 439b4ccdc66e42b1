/** Particle effects and their simulation. */
module dev.karakuri.particles {
    requires static transitive org.jspecify;
    requires transitive org.joml;

    exports dev.karakuri.particles;
}

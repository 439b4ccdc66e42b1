/** Scene files, the timeline that plays them, and plants on a game's own terrain. */
// The modules that may use the spi package depend on this one, so javac cannot see them from here.
@SuppressWarnings("module")
module dev.karakuri.scene {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.animation;
    requires transitive dev.karakuri.assets;
    requires transitive dev.karakuri.particles;
    requires transitive dev.karakuri.scatter;
    requires dev.karakuri.collision;
    requires dev.karakuri.loader;

    exports dev.karakuri.scene;
    exports dev.karakuri.scene.spi to
            dev.karakuri.content,
            dev.karakuri.gdx;
}

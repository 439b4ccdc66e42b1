/** The built-in character, motions, plants, effects and scene. */
module dev.karakuri.content {
    requires static transitive org.jspecify;
    requires transitive dev.karakuri.mmd;
    requires transitive dev.karakuri.scene;

    exports dev.karakuri.content;
}

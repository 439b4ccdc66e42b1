/** Pixel-exact collision for 2D games. */
module dev.karakuri.collision {
    requires static transitive org.jspecify;

    exports dev.karakuri.collision;
}

/** Sources of bytes, images, sprite sheets and problem reports. */
// The modules that may use the spi package depend on this one, so javac cannot see them from here.
@SuppressWarnings("module")
module dev.karakuri.assets {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.core;
    requires org.codehaus.plexus.util.xml;
    requires static com.twelvemonkeys.imageio.bmp;
    requires static com.twelvemonkeys.imageio.jpeg;
    requires static com.twelvemonkeys.imageio.webp;
    requires java.desktop;
    requires jdk.charsets;

    exports dev.karakuri.assets;
    exports dev.karakuri.assets.spi to
            dev.karakuri.mmd,
            dev.karakuri.effects,
            dev.karakuri.gltf,
            dev.karakuri.bvh,
            dev.karakuri.loader,
            dev.karakuri.scene,
            dev.karakuri.content,
            dev.karakuri.bake,
            dev.karakuri.gdx;
}

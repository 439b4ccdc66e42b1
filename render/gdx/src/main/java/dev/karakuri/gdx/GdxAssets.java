package dev.karakuri.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.collision.Mask;
import dev.karakuri.gdx.internal.image.PixmapCodec;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.particles.Effect;
import java.util.List;

/**
 * Loads models, motions, effects and masks through an {@link AssetManager}, in any format that {@link AssetOpener} knows.
 *
 * <pre>{@code
 * AssetManager assets = GdxAssets.register(new AssetManager());
 * AssetDescriptor<Loaded<CharacterModel>> miku = GdxAssets.model("miku.zip");
 * assets.load(miku);
 * assets.finishLoading();
 * Loaded<CharacterModel> model = assets.get(miku);
 * }</pre>
 *
 * <p>Files and their images are decoded on the manager's own thread, and are read only through {@link FileHandle}, so they
 * may lie in a jar. Images are looked for in the file's folder and below. Warnings go to the application's log. A failure
 * reaches the manager with an {@link dev.karakuri.assets.AssetException} among its causes. What is loaded holds nothing on
 * the GPU until a renderer is given it. Every method may be called from any thread.
 */
public final class GdxAssets {
    private GdxAssets() {}

    /** Gives a manager the loaders, which find files with its own resolver, and returns it. */
    public static AssetManager register(AssetManager assets) {
        FileHandleResolver resolver = assets.getFileHandleResolver();
        assets.setLoader(Motion.class, new DecodingLoader<>(resolver, decoder(Motion.class)));
        assets.setLoader(Mask.class, new DecodingLoader<>(resolver, maskDecoder(SpriteMasks.USUAL_THRESHOLD)));
        assets.setLoader(GdxAssets.<Object>loadedClass(), new DecodingLoader<>(resolver, (source, name) -> {
            throw new IllegalArgumentException("load " + name + " with GdxAssets.model or GdxAssets.effect");
        }));
        return assets;
    }

    /** A model with its images. The file may be a zip that holds one; {@code ZIP#entry} picks among several. */
    public static AssetDescriptor<Loaded<CharacterModel>> model(String fileName) {
        return whole(fileName, fileName, decoder(CharacterModel.class));
    }

    /** A motion or a pose, which may be zipped as a model may. {@code load(fileName, Motion.class)} does the same. */
    public static AssetDescriptor<Motion> motion(String fileName) {
        return new AssetDescriptor<>(fileName, Motion.class, new AssetLoaderParameters<>());
    }

    /**
     * All the clips of a file, in its order, without any mesh or image that it has. Its name in the manager is the
     * descriptor's {@code fileName}, so the same file can be loaded as a model too.
     */
    public static AssetDescriptor<Loaded<List<Motion>>> clips(String fileName) {
        return whole(
                fileName + "#clips",
                fileName,
                (source, name) -> AssetOpener.standard().open(source, name).loadAll(Motion.class));
    }

    /** An effect with its images, which may be zipped as a model may. */
    public static AssetDescriptor<Loaded<Effect>> effect(String fileName) {
        return whole(fileName, fileName, decoder(Effect.class));
    }

    /**
     * The pixels of an image whose alpha is greater than {@code threshold}, from 0 to 255. Its name in the manager is the
     * descriptor's {@code fileName}, which is not the file's, so that the same file can be loaded as a texture too. {@code
     * load(fileName, Mask.class)} uses the file's name and a threshold of 127.
     */
    public static AssetDescriptor<Mask> mask(String fileName, int threshold) {
        SpriteMasks.checkThreshold(threshold);
        return new AssetDescriptor<>(
                fileName + "#mask" + threshold,
                Mask.class,
                new DecodingLoader.Request<>(fileName, maskDecoder(threshold)));
    }

    /** The files in and below a folder, for loading without a manager: {@code Scenes.load(source, name, library)}, say. */
    public static AssetSource source(FileHandle folder) {
        return new FileHandleSource(folder);
    }

    /**
     * A codec that decodes PNG, JPEG, BMP and GIF with libGDX's {@code Pixmap}, and refuses the rest. The loaders and
     * {@link #source} choose it wherever there is no ImageIO; give it to a source of your own there.
     */
    public static ImageCodec pixmapCodec() {
        return new PixmapCodec();
    }

    private static <T> DecodingLoader.Decoder<T> decoder(Class<T> type) {
        return (source, name) -> AssetOpener.standard().load(source, name, type);
    }

    private static DecodingLoader.Decoder<Mask> maskDecoder(int threshold) {
        return (source, name) -> {
            ArgbImage image = Images.load(source, name);
            return Loaded.of(Mask.ofArgb(image.pixels(), image.width(), image.height(), threshold));
        };
    }

    /** An asset that the manager keeps together with its images and warnings. */
    private static <T> AssetDescriptor<Loaded<T>> whole(
            String key, String fileName, DecodingLoader.Decoder<T> decoder) {
        DecodingLoader.Decoder<Loaded<T>> keeping = (source, name) -> {
            Loaded<T> loaded = decoder.decode(source, name);
            return Loaded.of(loaded, loaded.images(), loaded.warnings());
        };
        return new AssetDescriptor<>(key, loadedClass(), new DecodingLoader.Request<>(fileName, keeping));
    }

    @SuppressWarnings("unchecked") // A class has no type argument; the descriptor's decoder decides it.
    private static <T> Class<Loaded<T>> loadedClass() {
        return (Class<Loaded<T>>) (Class<?>) Loaded.class;
    }
}

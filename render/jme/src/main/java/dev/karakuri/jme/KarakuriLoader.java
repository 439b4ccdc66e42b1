package dev.karakuri.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoader;
import com.jme3.asset.AssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.scene.Node;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.Loaded;
import dev.karakuri.jme.internal.source.LocatorSource;
import dev.karakuri.jme.internal.source.QuietLocator;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.particles.Effect;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Loads models, motions and effects through an asset manager, whatever their format.
 *
 * <pre>{@code
 * KarakuriLoader.register(assetManager);
 * Spatial miku = assetManager.loadModel("Models/miku.pmx");
 * Motion dance = assetManager.loadAsset(KarakuriLoader.motionKey("Motions/dance.vmd"));
 * miku.getControl(PuppetControl.class).puppet().play(dance).setLooping(true);
 * rootNode.attachChild(miku);
 * }</pre>
 *
 * <p>A file is told by its content. Its warnings go to this class's {@link Logger}, and a failure is jMonkeyEngine's
 * {@code AssetLoadException}, caused by an {@code AssetException} that says where and why. Any thread may load.
 */
public final class KarakuriLoader implements AssetLoader {
    /** What our keys give as their extension, so that they come here whichever loader has the file's own. */
    private static final String ROUTE = "karakuri";

    private static final Logger LOG = Logger.getLogger(KarakuriLoader.class.getName());

    /** For the asset manager, which makes its loaders itself. */
    public KarakuriLoader() {}

    /**
     * Takes the keys made here, and the extensions pmx, pmd, x, vrm, vmd, vpd, bvh and vrma. A glTF file stays with
     * jMonkeyEngine's own loader unless it is asked for by a key.
     */
    public static void register(AssetManager assets) {
        assets.registerLoader(KarakuriLoader.class, ROUTE, "pmx", "pmd", "x", "vrm", "vmd", "vpd", "bvh", "vrma");
        assets.registerLoader(QuietLocator.class, QuietLocator.EXTENSION);
    }

    /** The key of a node with a {@link PuppetControl} or an {@link EffectControl}, from a file, a zip or {@code ZIP#entry}. */
    public static ModelKey spatialKey(String name) {
        return new SpatialKey(name);
    }

    /** The key of a file's motion; of several, the first. */
    public static AssetKey<Motion> motionKey(String name) {
        return new DataKey<>(name, Form.ASSET, Motion.class);
    }

    /** The key of all of a file's motions, in its order. */
    public static AssetKey<List<Motion>> clipsKey(String name) {
        return new DataKey<>(name, Form.ALL, Motion.class);
    }

    /** The key of an asset with its images and warnings, such as a {@code CharacterModel} to make a plant of. */
    public static <T> AssetKey<Loaded<T>> loadedKey(String name, Class<T> type) {
        return new DataKey<>(name, Form.LOADED, type);
    }

    /** Called by the asset manager. */
    @Override
    public Object load(AssetInfo info) throws IOException {
        LocatorSource source = new LocatorSource(info);
        AssetOpener opener = AssetOpener.standard();
        String name = source.locatedName() + (info.getKey() instanceof RoutedKey key ? key.entry() : "");
        if (info.getKey() instanceof DataKey<?> key) {
            AssetFile file = opener.open(source, name, key.type);
            return switch (key.form) {
                case ASSET -> logged(file, file.load(key.type)).asset();
                case ALL -> logged(file, file.loadAll(key.type)).asset();
                case LOADED -> logged(file, file.load(key.type));
            };
        }
        AssetFile file = opener.open(source, name);
        if (file.type() == Motion.class && !(info.getKey() instanceof ModelKey)) {
            return logged(file, file.load(Motion.class)).asset();
        }
        Node node = new Node(file.name());
        node.addControl(
                file.holds(Effect.class)
                        ? new EffectControl(info.getManager(), logged(file, file.load(Effect.class)), 0)
                        : new PuppetControl(info.getManager(), logged(file, file.load(CharacterModel.class))));
        return node;
    }

    private static <T> Loaded<T> logged(AssetFile file, Loaded<T> loaded) {
        loaded.warnings().forEach(warning -> LOG.warning(file + ": " + warning.message()));
        return loaded;
    }

    private enum Form {
        ASSET,
        ALL,
        LOADED
    }

    /** A key whose name is that of a file which the locators can find, and which keeps the rest of {@code ZIP#entry}. */
    private interface RoutedKey {
        /** With its {@code #}, or empty. */
        String entry();
    }

    /** The name without {@code #entry}. Only a {@code #} after ".zip" counts, since a file's own name may hold one. */
    private static String fileOf(String name) {
        return name.replaceFirst("(?is)(?<=\\.zip)#.*", "");
    }

    /** Keys of one name are equal in jMonkeyEngine, so ours differ by their hash too, and are cached apart. */
    private static final class SpatialKey extends ModelKey implements RoutedKey {
        private final String entry;

        SpatialKey(String name) {
            super(fileOf(name));
            entry = name.substring(fileOf(name).length());
            extension = ROUTE;
        }

        @Override
        public String entry() {
            return entry;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SpatialKey key && name.equals(key.name) && entry.equals(key.entry);
        }

        @Override
        public int hashCode() {
            return Objects.hash(name, entry, ROUTE);
        }
    }

    private static final class DataKey<T> extends AssetKey<T> implements RoutedKey {
        private final String entry;
        final Form form;
        final Class<?> type;

        DataKey(String name, Form form, Class<?> type) {
            super(fileOf(name));
            entry = name.substring(fileOf(name).length());
            this.form = form;
            this.type = type;
            extension = ROUTE;
        }

        @Override
        public String entry() {
            return entry;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof DataKey<?> key
                    && name.equals(key.name)
                    && entry.equals(key.entry)
                    && form == key.form
                    && type == key.type;
        }

        @Override
        public int hashCode() {
            return Objects.hash(name, entry, form, type);
        }
    }
}

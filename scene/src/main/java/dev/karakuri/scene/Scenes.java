package dev.karakuri.scene;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.scene.internal.read.ReferenceLoader;
import dev.karakuri.scene.internal.read.SceneReader;
import java.nio.file.Path;
import java.util.Map;

/**
 * Loads scene files, with the models, motions and effects that they name. The result has the warnings of all of those;
 * each keeps its own images. Every method may be called from any thread.
 */
public final class Scenes {
    private Scenes() {}

    /** Loads a scene from disk. Its paths are relative to its folder, and may lead anywhere. */
    public static Loaded<Scene> load(Path file, AssetLibrary library) throws AssetException {
        return read(Bytes.read(file, Limits.TEXT_BYTES), file.toString(), ReferenceLoader.onDisk(file, library));
    }

    /** Loads a scene of {@code source}. Its paths are relative to its folder, and stay inside the source. */
    public static Loaded<Scene> load(AssetSource source, String name, AssetLibrary library) throws AssetException {
        return read(
                Bytes.read(source, name, Limits.TEXT_BYTES),
                source.describe(name),
                ReferenceLoader.in(source, name, library));
    }

    private static Loaded<Scene> read(byte[] bytes, String name, ReferenceLoader references) throws AssetException {
        Scene.Builder scene = Scene.builder();
        scene.scenery(new PlannedScenery(SceneReader.read(JsonTree.parseRelaxed(bytes, name), references, scene)));
        return Loaded.of(scene.build(), Map.of(), references.warnings());
    }
}

package dev.karakuri.gltf;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.gltf.internal.load.clip.ClipReader;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.container.GltfProbe;
import java.nio.file.Path;

/** A glTF file's JSON and buffers as they are stored, from which models are built. Immutable. */
public final class GltfDocument {
    final GltfFile file;

    GltfDocument(Location location, boolean clipsOnly) throws AssetException {
        try {
            file = new GltfFile(GltfProbe.locate(location), clipsOnly);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(location.describe(), e);
        }
    }

    /** Reads a file and the buffers that it names. It may be in a zip, as for {@link Gltf#loadModel(Path)}. */
    public static GltfDocument load(Path file) throws AssetException {
        return new GltfDocument(Location.of(file), false);
    }

    /** The same for a file of {@code source}. */
    public static GltfDocument load(AssetSource source, String name) throws AssetException {
        return new GltfDocument(Location.of(source, name), false);
    }

    /** 0 for a VRM 0.x, whose character faces -Z in the file; 1 for a VRM 1.0; -1 for any other file. */
    public int vrmVersion() {
        return file.vrm1 != null ? 1 : file.vrm0 != null ? 0 : -1;
    }

    /** The number of keys that its animations store for morph weights, counting each target. */
    public long countMorphKeys() throws AssetException {
        return ClipReader.countMorphKeys(file);
    }
}

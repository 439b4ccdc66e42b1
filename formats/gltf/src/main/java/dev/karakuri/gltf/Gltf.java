package dev.karakuri.gltf;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.gltf.internal.load.assemble.ModelAssembler;
import dev.karakuri.gltf.internal.load.assemble.ModelAssembler.Depth;
import dev.karakuri.gltf.internal.load.container.GltfProbe;
import java.nio.file.Path;
import java.util.List;

/**
 * Loads glTF 2.0, VRM and VRM animations: {@code .glb}, {@code .gltf}, {@code .vrm} and {@code .vrma}, told apart by
 * content and never by name.
 *
 * <pre>{@code
 * CharacterModel knight = Gltf.loadModel(Path.of("knight.glb")).asset();
 * Puppet puppet = Puppet.of(knight);
 * puppet.play(knight.clip("Running_A"));
 * }</pre>
 *
 * <p>Node n becomes bone n. Whatever can be repaired is, with a warning. Nothing is read from the network, or from
 * outside the file's folder or the source's root. Every method may be called from any thread.
 */
public final class Gltf {
    /** The format, for an opener of any files: a {@link CharacterModel} unless it has clips alone, and each clip as a {@link Motion}. */
    public static final AssetFormat FORMAT = AssetFormat.builder("glTF", GltfProbe::isGltf)
            .reads(CharacterModel.class, GltfProbe::holdsModel, Gltf::loadModel)
            .readsAll(Motion.class, GltfProbe::holdsClips, Gltf::loadClips)
            .build();

    private Gltf() {}

    /**
     * Loads the default scene as one model, with its clips and images. {@code file} may be a zip that holds one glTF
     * file; where it holds several, the exception lists them, and {@code ZIP#entry} picks one.
     */
    public static Loaded<CharacterModel> loadModel(Path file) throws AssetException {
        return loadModel(GltfDocument.load(file));
    }

    /** The same for a file of {@code source}. The files that it names may lie anywhere under the source's root. */
    public static Loaded<CharacterModel> loadModel(AssetSource source, String name) throws AssetException {
        return loadModel(GltfDocument.load(source, name));
    }

    /** The same for a file that has been read. The images that it names as files are read from where it was. */
    public static Loaded<CharacterModel> loadModel(GltfDocument document) throws AssetException {
        return ModelAssembler.assemble(document.file, Depth.IMAGES);
    }

    /** The same without decoding any image, for a server or a tool that draws nothing. */
    public static Loaded<CharacterModel> loadModelWithoutImages(GltfDocument document) throws AssetException {
        return ModelAssembler.assemble(document.file, Depth.MESH);
    }

    /**
     * Loads a file's clips, in its order, without decoding any mesh or image, so those may be in Draco or Basis Universal.
     * There may be none. Each knows the skeleton that it was made on, as its {@link Motion#sourceModel()}.
     */
    public static Loaded<List<Motion>> loadClips(Path file) throws AssetException {
        return clips(Location.of(file));
    }

    /** The same for a file of {@code source}. */
    public static Loaded<List<Motion>> loadClips(AssetSource source, String name) throws AssetException {
        return clips(Location.of(source, name));
    }

    private static Loaded<List<Motion>> clips(Location location) throws AssetException {
        GltfDocument document = new GltfDocument(location, true);
        return ModelAssembler.assemble(document.file, Depth.CLIPS).then(skeleton -> Loaded.of(skeleton.clips()));
    }
}

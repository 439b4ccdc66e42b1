package dev.karakuri.benchmarks.characters;

import com.jme3.anim.AnimComposer;
import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.TextureKey;
import com.jme3.scene.Spatial;
import com.jme3.scene.plugins.gltf.GlbLoader;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import dev.karakuri.gltf.Gltf;
import dev.karakuri.gltf.GltfDocument;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.logging.Level;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A glTF character with all its clips, from bytes and without decoding its textures, here and in jMonkeyEngine. */
@State(Scope.Thread)
public class GlbLoadBenchmarks {
    private static final String NAME = "knight.glb";

    private final byte[] bytes;

    /** It keeps its material definitions between loads, and is spared every image. */
    private final AssetManager assets = new DesktopAssetManager(true) {
        @Override
        public <T> T loadAssetFromStream(AssetKey<T> key, InputStream in) {
            return key instanceof TextureKey ? blank() : super.loadAssetFromStream(key, in);
        }
    };

    /** Reads the file. */
    public GlbLoadBenchmarks() {
        Knight.JME_LOG.setLevel(Level.SEVERE);
        try {
            bytes = Files.readAllBytes(new Knight().file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The answer is the seconds of all clips. Triangles would differ: the peer's scene has 5,544 of the knight's 6,952. */
    static Case asCase(Bench bench) {
        return new Case(
                "load.glb",
                "ms",
                1e-5,
                () -> {
                    CharacterModel model = new GlbLoadBenchmarks().load();
                    double seconds =
                            model.clips().stream().mapToDouble(Motion::duration).sum();
                    return new Timing(bench.nanos(GlbLoadBenchmarks.class, "load", Map.of()) / 1e6, seconds);
                },
                () -> {
                    Spatial model = new GlbLoadBenchmarks().loadInJme();
                    double seconds = Knight.control(model, AnimComposer.class).getAnimClips().stream()
                            .mapToDouble(clip -> clip.getLength())
                            .sum();
                    return new Timing(bench.nanos(GlbLoadBenchmarks.class, "loadInJme", Map.of()) / 1e6, seconds);
                });
    }

    /** To a model that is ready to play. */
    @Benchmark
    public CharacterModel load() throws IOException {
        return Gltf.loadModelWithoutImages(GltfDocument.load(name -> new ByteArrayInputStream(bytes), NAME))
                .asset();
    }

    /** The loader alone, without the manager's cache and its clone of the result. */
    @Benchmark
    public Spatial loadInJme() throws IOException {
        return (Spatial) new GlbLoader().load(new AssetInfo(assets, new ModelKey(NAME)) {
            @Override
            public InputStream openStream() {
                return new ByteArrayInputStream(bytes);
            }
        });
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Only a texture's key asks for it.
    private static <T> T blank() {
        Texture texture = new Texture2D(1, 1, com.jme3.texture.Image.Format.RGBA8);
        return (T) texture;
    }
}

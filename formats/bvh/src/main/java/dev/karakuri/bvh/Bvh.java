package dev.karakuri.bvh;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.bvh.internal.BvhParser;
import dev.karakuri.bvh.internal.ClipBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Loads BVH motion capture, in any channel order, unit and frame rate. The motion carries its skeleton as its {@link
 * Motion#sourceModel()}, so it plays on any humanoid:
 *
 * <pre>{@code
 * puppet.play(Bvh.loadMotion(Path.of("walk.bvh")).asset());
 * }</pre>
 *
 * <p>A file may hold 256 MiB and 10,000 joints. Safe to call from several threads.
 */
public final class Bvh {
    private static final int FILE_BYTES = 256 << 20;
    private static final String SIGNATURE = "HIERARCHY";

    private Bvh() {}

    /** Whether a file that starts with these bytes is one. */
    public static boolean recognizes(byte[] head) {
        return Text.decode(head).strip().regionMatches(true, 0, SIGNATURE, 0, SIGNATURE.length());
    }

    /** Loads a file, or {@code ZIP#entry}. One that ends early keeps its whole frames, with a warning. */
    public static Loaded<Motion> loadMotion(Path file) throws AssetException {
        return load(Location.of(file));
    }

    /** The same for a file of {@code source}. */
    public static Loaded<Motion> loadMotion(AssetSource source, String name) throws AssetException {
        return load(Location.of(source, name));
    }

    private static Loaded<Motion> load(Location file) throws AssetException {
        List<Problem> warnings = new ArrayList<>();
        try {
            String text = Text.decode(Bytes.read(file.source(), file.name(), FILE_BYTES));
            Motion clip = ClipBuilder.build(BvhParser.parse(text, file.describe(), warnings), Names.stem(file.name()));
            return Loaded.of(clip, Map.of(), warnings);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(file.describe(), e);
        }
    }
}

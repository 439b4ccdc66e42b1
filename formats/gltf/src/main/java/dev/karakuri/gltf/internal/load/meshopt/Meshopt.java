package dev.karakuri.gltf.internal.load.meshopt;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.ByteRange;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Decodes a buffer view of {@code EXT_meshopt_compression} or {@code KHR_meshopt_compression}. */
public final class Meshopt {
    private static final int WIDEST = 256;

    /** No stream holds more than this many bytes of output for each of its own. */
    private static final int BEST_RATIO = 1024;

    private Meshopt() {}

    /** The bytes that {@code stream} holds, as the extension's object {@code view} describes them. */
    public static byte[] decode(JsonTree view, ByteRange stream, Budget budget) throws AssetException {
        int count = view.get("count").asInt();
        int stride = view.get("byteStride").asInt();
        String mode = view.get("mode").asOneOf(List.of("ATTRIBUTES", "TRIANGLES", "INDICES"));
        boolean attributes = mode.equals("ATTRIBUTES");
        if (attributes ? stride <= 0 || stride > WIDEST || stride % 4 != 0 : stride != 2 && stride != 4) {
            throw view.get("byteStride").mismatch(attributes ? "a multiple of 4 up to " + WIDEST : "2 or 4");
        }
        if (count < 0 || (long) count * stride > (long) stream.length * BEST_RATIO) {
            throw view.get("count").mismatch("a number of elements that " + stream.length + " bytes can hold");
        }
        budget.spend(count, stride);
        ByteBuffer out = ByteBuffer.allocate(count * stride).order(ByteOrder.LITTLE_ENDIAN);
        ByteStream in = new ByteStream(stream, view);
        switch (mode) {
            case "ATTRIBUTES" -> AttributeDecoder.decode(in, count, stride, out.array());
            case "TRIANGLES" -> IndexDecoder.triangles(in, count, stride, out);
            default -> IndexDecoder.sequence(in, count, stride, out);
        }
        if (attributes && view.has("filter")) {
            Filters.undo(view.get("filter"), stride, out);
        }
        return out.array();
    }
}

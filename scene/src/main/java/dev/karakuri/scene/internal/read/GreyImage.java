package dev.karakuri.scene.internal.read;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.HeightMap;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** A picture as brightness, with all 16 bits of a grey PNG, which is how terrain editors write height maps. */
final class GreyImage {
    // Offsets in a PNG: its header's name, bit depth and colour type, and the checksum after it.
    private static final int HEADER = 12;
    private static final int DEPTH = 24;
    private static final int COLOR_TYPE = 25;
    private static final int CHECKSUM = 29;
    private static final int GREY_AND_ALPHA = 4;
    /** The bytes of a chunk's length, name and checksum. */
    private static final int CHUNK_FRAME = 12;

    private final ArgbImage image;
    private final boolean deep;

    private GreyImage(ArgbImage image, boolean deep) {
        this.image = image;
        this.deep = deep;
    }

    static GreyImage of(ArgbImage image) {
        return new GreyImage(image, false);
    }

    /** Codecs give 8 bits a channel. Grey of 16 bits is stored exactly as grey and alpha of 8 are, so it is read as those. */
    static GreyImage decode(byte[] file, String name, ImageCodec codec, Consumer<Problem> warnings)
            throws AssetException {
        boolean sixteen = file.length > CHECKSUM + 4 && Bytes.matches(file, HEADER, "IHDR") && file[DEPTH] == 16;
        boolean deep = sixteen && file[COLOR_TYPE] == 0;
        if (sixteen && !deep) {
            warnings.accept(
                    Problem.warning(
                            "coarse-heights",
                            name
                                    + " has colour or alpha, so only 8 of its 16 bits are read and slopes have steps; save it as plain grey"));
        }
        if (deep) {
            file[DEPTH] = 8;
            file[COLOR_TYPE] = GREY_AND_ALPHA;
            CRC32 checksum = new CRC32();
            checksum.update(file, HEADER, CHECKSUM - HEADER);
            ByteBuffer.wrap(file).putInt(CHECKSUM, (int) checksum.getValue());
        }
        return new GreyImage(Images.decode(deep ? withoutTransparency(file) : file, name, codec), deep);
    }

    /** GIS tools mark missing heights with a tRNS chunk, which a PNG with alpha may not have. */
    private static byte[] withoutTransparency(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        for (int at = CHECKSUM + 4; at <= file.length - CHUNK_FRAME; ) {
            long end = at + CHUNK_FRAME + (bytes.getInt(at) & 0xFFFFFFFFL);
            if (end > file.length) {
                break;
            }
            if (Bytes.matches(file, at + 4, "tRNS")) {
                return ByteBuffer.allocate(file.length - (int) (end - at))
                        .put(file, 0, at)
                        .put(file, (int) end, file.length - (int) end)
                        .array();
            }
            at = (int) end;
        }
        return file;
    }

    HeightMap heights(Area place, double black, double white) {
        int[] pixels = image.pixels();
        if (!deep) {
            return HeightMap.image(pixels, image.width(), image.height(), place, black, white);
        }
        float[] heights = new float[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            heights[i] = (float) (black + (white - black) * ((pixels[i] & 0xFF00) | pixels[i] >>> 24) / 0xFFFF);
        }
        return HeightMap.of(heights, image.width(), image.height(), place);
    }
}

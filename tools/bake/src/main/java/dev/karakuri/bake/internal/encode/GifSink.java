package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AtomicFile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A looping GIF. An opaque one stores only the pixels that changed since the frame before: what stands still cannot
 * flicker, and each frame's palette is spent on what moves. A transparent one shows the pixels that are at least half
 * opaque.
 */
final class GifSink implements FrameSink {
    /** Viewers slow down a frame that is shorter than two hundredths of a second. */
    static final int HIGHEST_FPS = 50;

    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int UNDRAWN = GifPalette.MOST_COLORS;
    private static final int LONGEST_DELAY = 0xFFFF;

    private final AtomicFile file;
    private final double fps;
    private final boolean transparent;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private final GifPalette palette = new GifPalette();
    private int[] previous = {};
    private int written;

    GifSink(Path target, double fps, boolean transparent) throws IOException {
        this.fps = fps;
        this.transparent = transparent;
        file = AtomicFile.begin(target);
        try {
            out = new MemoryCacheImageOutputStream(file.stream());
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public void write(ArgbImage frame) throws IOException {
        BufferedImage indexed = quantize(frame);
        writer.writeToSequence(new IIOImage(indexed, null, describe(indexed)), null);
        out.flush();
        previous = frame.pixels();
        written++;
    }

    private boolean isDrawn(int[] pixels, int i) {
        return transparent ? pixels[i] >>> 24 >= 128 : written == 0 || pixels[i] != previous[i];
    }

    private BufferedImage quantize(ArgbImage frame) {
        int[] pixels = frame.pixels();
        palette.clear();
        for (int i = 0; i < pixels.length; i++) {
            if (isDrawn(pixels, i)) {
                palette.add(pixels[i]);
            }
        }
        int[] colors = Arrays.copyOf(palette.fit(), 256);
        IndexColorModel model = new IndexColorModel(8, 256, colors, 0, false, -1, DataBufferByte.TYPE_BYTE);
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int y = 0, i = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++, i++) {
                indices[i] = (byte) (isDrawn(pixels, i) ? palette.indexOf(pixels[i], x, y) : UNDRAWN);
            }
        }
        return image;
    }

    private IIOMetadata describe(BufferedImage image) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", "0");
        place.setAttribute("imageTopPosition", "0");
        place.setAttribute("imageWidth", Integer.toString(image.getWidth()));
        place.setAttribute("imageHeight", Integer.toString(image.getHeight()));
        place.setAttribute("interlaceFlag", "FALSE");

        // Each end is rounded, not each length, so that the clip keeps its pace.
        long hundredths = Math.round((written + 1) * 100 / fps) - Math.round(written * 100 / fps);
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", transparent ? "restoreToBackgroundColor" : "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", transparent || written > 0 ? "TRUE" : "FALSE");
        control.setAttribute("transparentColorIndex", Integer.toString(UNDRAWN));
        control.setAttribute("delayTime", Long.toString(Math.min(hundredths, LONGEST_DELAY)));

        if (written == 0) {
            IIOMetadataNode loopForEver = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loopForEver.setAttribute("applicationID", "NETSCAPE");
            loopForEver.setAttribute("authenticationCode", "2.0");
            loopForEver.setUserObject(new byte[] {1, 0, 0});
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        parent.appendChild(node);
        return node;
    }

    @Override
    public void commit() throws IOException {
        writer.endWriteSequence();
        out.close();
        file.commit();
    }

    @Override
    public void close() {
        writer.dispose();
        file.close();
    }
}

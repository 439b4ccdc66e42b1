package dev.karakuri.jmesample;

import com.jme3.system.AppSettings;
import com.jme3.system.NanoTimer;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Runs the sample at a fixed rate, and saves its picture whole and then with one part after another taken away. */
final class Snapshots extends Campfire {
    static final List<String> PICTURES =
            List.of("whole", "later", "no-shadows", "no-fire", "no-wood", "no-sun", "no-dancer");

    private final Path folder;
    private int frame;

    private Snapshots(Path folder, List<String> files) {
        super(files);
        this.folder = folder;
    }

    /** Takes the folder, the width, and the sample's own arguments. */
    public static void main(String[] args) {
        AppSettings settings = new AppSettings(true);
        settings.setResolution(Integer.parseInt(args[1]), Integer.parseInt(args[1]) * 9 / 16);
        new Snapshots(Path.of(args[0]), List.of(args).subList(2, args.length)).start(settings);
    }

    @Override
    public void update() {
        setTimer(new HalfSeconds());
        super.update();
        save(PICTURES.get(frame++));
        if (frame == PICTURES.size()) {
            System.exit(0);
        }
        switch (PICTURES.get(frame)) {
            case "no-shadows" -> {
                speed = 1e-9f;
                viewPort.clearProcessors();
            }
            case "no-sun" -> rootNode.removeLight(rootNode.getLocalLightList().get(0));
            case "later" -> {}
            default -> rootNode.detachChildNamed(PICTURES.get(frame).substring("no-".length()));
        }
    }

    @Override
    public void handleError(String message, Throwable cause) {
        new IllegalStateException(message, cause).printStackTrace();
        System.exit(1);
    }

    private void save(String name) {
        BufferedImage picture = new BufferedImage(cam.getWidth(), cam.getHeight(), BufferedImage.TYPE_INT_RGB);
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * cam.getWidth() * cam.getHeight());
        renderer.readFrameBuffer(null, rgba);
        rgba.order(ByteOrder.BIG_ENDIAN);
        for (int y = picture.getHeight() - 1; y >= 0; y--) {
            for (int x = 0; x < picture.getWidth(); x++) {
                picture.setRGB(x, y, rgba.getInt() >>> 8);
            }
        }
        try {
            ImageIO.write(picture, "png", folder.resolve(name + ".png").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class HalfSeconds extends NanoTimer {
        @Override
        public float getTimePerFrame() {
            return 0.5f;
        }
    }
}

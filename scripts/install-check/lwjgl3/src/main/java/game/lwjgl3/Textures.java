package game.lwjgl3;

import dev.karakuri.assets.Images;
import java.nio.file.Path;

/** Fails unless each file decodes as an orange picture. A fat jar loses the files by which ImageIO finds its plug-ins. */
public class Textures {
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            int argb = Images.load(Path.of(file)).pixels()[0];
            int error = Math.abs((argb >> 16 & 255) - 255) + Math.abs((argb >> 8 & 255) - 128) + (argb & 255);
            if (error > 12) {
                throw new IllegalStateException(file + " starts with " + Integer.toHexString(argb));
            }
        }
    }
}

package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.Puppet;
import org.joml.Vector3f;

/** Measures how alike two pictures are. */
final class Pictures {
    private Pictures() {}

    /** The share of the pixels that either draws in which some channel differs by more than 16. */
    static double shareDiffering(int[] one, int[] other) {
        int drawn = 0;
        int differing = 0;
        for (int i = 0; i < one.length; i++) {
            int most = Math.abs((one[i] >>> 24) - (other[i] >>> 24));
            for (int shift = 0; shift < 24; shift += 8) {
                int difference =
                        (one[i] >> shift & 255) * (one[i] >>> 24) - (other[i] >> shift & 255) * (other[i] >>> 24);
                most = Math.max(most, Math.abs(difference) / 255);
            }
            drawn += (one[i] | other[i]) != 0 ? 1 : 0;
            differing += most > 16 ? 1 : 0;
        }
        assertThat(drawn).as("pixels drawn").isGreaterThan(one.length / 50);
        return differing / (double) drawn;
    }

    /** Intersection over union of the pixels that are at least half opaque. */
    static double silhouetteOverlap(int[] one, int[] other) {
        double inBoth = 0;
        double inEither = 0;
        for (int i = 0; i < one.length; i++) {
            inBoth += Math.min(one[i] >>> 24, other[i] >>> 24) >= 128 ? 1 : 0;
            inEither += Math.max(one[i] >>> 24, other[i] >>> 24) >= 128 ? 1 : 0;
        }
        return inBoth / inEither;
    }

    /** The mean difference of red, green and blue, from 0 to 255, where both are opaque. */
    static double colorDifference(int[] one, int[] other) {
        double channels = 0;
        double difference = 0;
        for (int i = 0; i < one.length; i++) {
            for (int shift = 0; shift < 24 && (one[i] & other[i]) >>> 24 == 255; shift += 8) {
                difference += Math.abs((one[i] >> shift & 255) - (other[i] >> shift & 255));
                channels++;
            }
        }
        return difference / channels;
    }

    /** A camera that sees all of a posed puppet, from its front and a little to the side and above. */
    static PerspectiveCamera framing(Puppet puppet, int width, int height) {
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        puppet.skin().bounds(min, max);
        float size = min.distance(max);
        PerspectiveCamera camera = new PerspectiveCamera(30, width, height);
        camera.direction.set(-0.35f, -0.2f, -1).nor();
        camera.position
                .set(min.x + max.x, min.y + max.y, min.z + max.z)
                .scl(0.5f)
                .mulAdd(camera.direction, -1.7f * size);
        camera.near = size / 10;
        camera.far = 10 * size;
        camera.update();
        return camera;
    }
}

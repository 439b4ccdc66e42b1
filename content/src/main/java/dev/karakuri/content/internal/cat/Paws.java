package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Anatomy.ALONG_ARM;
import static dev.karakuri.content.internal.cat.Anatomy.PALM;
import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.sin;

import dev.karakuri.content.internal.cat.Patch.Vertex;
import java.util.ArrayList;
import java.util.List;

/**
 * The pads and the lines between the toes of one paw.
 *
 * @param centre a point inside the paw
 * @param forward towards the toes
 * @param down out of the sole
 */
record Paws(Solid limb, Bone bone, Vec centre, Vec forward, Vec down) {
    /** For the left hand and foot. */
    static List<Patch> left() {
        Paws hand = new Paws(Anatomy.ARM, Bone.WRIST, Anatomy.PAW, ALONG_ARM, PALM);
        Paws foot = new Paws(Anatomy.LEG, Bone.ANKLE, new Vec(1.02, 0.4, -0.8), new Vec(0, 0, -1), new Vec(0, -1, 0));
        List<Patch> patches = new ArrayList<>();
        patches.add(hand.pad(-0.1, 0, 0.22, 0.28, 0.06));
        patches.add(foot.pad(-0.3, 0, 0.36, 0.34, 0.012));
        for (int toe = -1; toe <= 1; toe++) {
            patches.add(hand.pad(toe == 0 ? 0.31 : 0.23, 0.3 * toe, 0.1, 0.11, 0.05));
            patches.add(foot.pad(toe == 0 ? 0.33 : 0.22, 0.3 * toe, 0.14, 0.11, 0.012));
        }
        for (int side = -1; side <= 1; side += 2) {
            patches.add(hand.crease(0.2 * side, -0.03, 0.13));
            patches.add(foot.crease(0.24 * side, -0.05, 0.1));
        }
        return patches;
    }

    private Patch pad(double ahead, double aside, double halfLength, double halfWidth, double bulge) {
        Vec sideways = forward.cross(down);
        return Patch.grid(Coat.PADS, 12, 2, (angle, v) -> {
                    double out = sin(v / 4);
                    Vec over = centre.plus(forward, ahead + halfLength * out * cos(angle))
                            .plus(sideways, aside + halfWidth * out * sin(angle));
                    return vertex(limb.hit(over.plus(down, 1), down.times(-1)), 0.01 + bulge * cos(v / 4));
                })
                .withoutSlivers();
    }

    /** A line over the tip of the paw, between two angles in turns above {@code forward}. */
    private Patch crease(double aside, double from, double to) {
        Vec sideways = forward.cross(down);
        return Patch.grid(Coat.BROW, 1, 6, (across, along) -> {
            double angle = Curves.mix(from, to, along);
            Vec out = forward.times(cos(angle)).plus(down, -sin(angle));
            double offset = aside + (2 * across - 1) * 0.026 * (1.1 - along * along * 0.7);
            return vertex(limb.hit(centre.plus(sideways, offset).plus(out, 1.1), out.times(-1)), 0.012);
        });
    }

    private Vertex vertex(Vec point, double lift) {
        Vec normal = limb.normal(point, 0.1);
        return new Vertex(point.plus(normal, lift), normal, 0, 0, Weights.of(bone), 0);
    }
}

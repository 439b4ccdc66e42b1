package dev.karakuri.content.internal.cat;

import java.util.ArrayList;
import java.util.List;

/**
 * Binds the body to its bones. Each point starts wholly with one bone, and the weights then diffuse over the surface,
 * so that they cannot leak across a gap such as that between the legs.
 */
final class Binding {
    private static final int DIFFUSIONS = 9;

    private Binding() {}

    static List<Weights> of(Net net) {
        int count = net.points.size();
        double[][] byBone = new double[Bone.ALL.size()][];
        for (int point = 0; point < count; point++) {
            Vec position = net.points.get(point);
            for (Side side : Side.values()) {
                // A point on the middle line belongs to both sides alike.
                double share = Curves.step(-0.01, 0.01, position.x() * side.sign);
                if (share > 0) {
                    int bone = owner(side.place(position)).index(side);
                    if (byBone[bone] == null) {
                        byBone[bone] = new double[count];
                    }
                    byBone[bone][point] += share;
                }
            }
        }
        Diffusion diffusion = new Diffusion(net);
        for (int bone = 0; bone < byBone.length; bone++) {
            byBone[bone] = byBone[bone] == null ? new double[count] : diffusion.spread(byBone[bone]);
        }
        List<Weights> weights = new ArrayList<>();
        double[] shares = new double[byBone.length];
        for (int point = 0; point < count; point++) {
            for (int bone = 0; bone < shares.length; bone++) {
                shares[bone] = byBone[bone][point];
            }
            for (Side side : Side.values()) {
                ease(shares, side, Bone.SHOULDER, Bone.ARM_HALF, Bone.ARM);
                ease(shares, side, Bone.ARM_TWIST, Bone.ELBOW_HALF, Bone.ELBOW);
                ease(shares, side, Bone.LOWER_BODY, Bone.LEG_HALF, Bone.LEG);
                ease(shares, side, Bone.LEG, Bone.KNEE_HALF, Bone.KNEE);
            }
            weights.add(net.points.get(point).y() > 9.75 ? Weights.of(Bone.HEAD) : Weights.strongest(shares));
        }
        return weights;
    }

    private static Bone owner(Vec point) {
        double trunk = Anatomy.TRUNK.distance(point);
        if (Anatomy.HEAD.distance(point) < Math.min(trunk, 0.1)) {
            return Bone.HEAD;
        }
        if (Anatomy.ARM.distance(point) < trunk + 0.1) {
            for (Bone bone : List.of(Bone.WRIST, Bone.WRIST_TWIST, Bone.ELBOW, Bone.ARM_TWIST, Bone.ARM)) {
                if (point.minus(bone.position()).dot(Anatomy.ALONG_ARM) > 0) {
                    return bone;
                }
            }
            return Bone.SHOULDER;
        }
        // The crease of the hip rises from the crotch to the flank.
        if (point.y() < 4.0 + 0.75 * point.x() && point.y() < 5.6) {
            return point.y() < 1.05
                    ? Bone.ANKLE
                    : point.y() < Bone.KNEE.position().y() ? Bone.KNEE : Bone.LEG;
        }
        for (Bone bone : List.of(Bone.NECK, Bone.CHEST, Bone.UPPER_BODY)) {
            if (point.y() > bone.position().y()) {
                return bone;
            }
        }
        return Bone.LOWER_BODY;
    }

    /** Hands the weight that two bones have in common to the half bone between them. */
    private static void ease(double[] shares, Side side, Bone above, Bone half, Bone below) {
        double upper = shares[above.index(side)];
        double lower = shares[below.index(side)];
        if (upper > 0 && lower > 0) {
            double common = upper * lower / (upper + lower);
            shares[above.index(side)] -= common;
            shares[below.index(side)] -= common;
            shares[half.index(side)] += 2 * common;
        }
    }

    private static final class Diffusion {
        private final int[] from;
        private final int[] to;
        private final int[] neighbours;

        Diffusion(Net net) {
            from = new int[4 * net.quads.size()];
            to = new int[from.length];
            neighbours = new int[net.points.size()];
            for (int edge = 0; edge < from.length; edge++) {
                int[] quad = net.quads.get(edge / 4);
                from[edge] = quad[edge % 4];
                to[edge] = quad[(edge + 1) % 4];
                neighbours[to[edge]]++;
            }
        }

        double[] spread(double[] start) {
            double[] values = start;
            for (int round = 0; round < DIFFUSIONS; round++) {
                values = averaged(values);
            }
            return values;
        }

        private double[] averaged(double[] values) {
            double[] sums = values.clone();
            for (int edge = 0; edge < from.length; edge++) {
                sums[to[edge]] += values[from[edge]];
            }
            for (int point = 0; point < sums.length; point++) {
                sums[point] /= neighbours[point] + 1;
            }
            return sums;
        }
    }
}

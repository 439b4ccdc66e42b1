package dev.karakuri.content.internal.cat;

import java.util.Arrays;
import java.util.List;

/** The bones that move a vertex: one to four indices into {@link Bone#ALL}, with shares that add up to 1. */
final class Weights {
    private static final int MOST = 4;
    private static final double NEGLIGIBLE = 0.004;

    private final int[] bones;
    private final double[] shares;

    private Weights(int[] bones, double[] shares) {
        this.bones = bones;
        this.shares = shares;
    }

    static Weights of(Bone bone) {
        return new Weights(new int[] {bone.index()}, new double[] {1});
    }

    static Weights between(Bone from, Bone to, double share) {
        if (share < NEGLIGIBLE || share > 1 - NEGLIGIBLE) {
            return of(share < 0.5 ? from : to);
        }
        return new Weights(new int[] {from.index(), to.index()}, new double[] {1 - share, share});
    }

    /** For the point at {@code t}, 0 to 1, along a chain whose last bone only marks its tip. */
    static Weights along(List<Bone> chain, double t) {
        int links = chain.size() - 1;
        double place = Curves.clamp(t * links - 0.5, 0, links - 1);
        int link = (int) place;
        return between(chain.get(link), chain.get(link + 1), place - link);
    }

    /** The greatest of the shares of all bones. Clears those that it takes. */
    static Weights strongest(double[] byBone) {
        int[] bones = new int[MOST];
        double[] shares = new double[MOST];
        double total = 0;
        int count = 0;
        while (count < MOST) {
            int best = 0;
            for (int bone = 1; bone < byBone.length; bone++) {
                best = byBone[bone] > byBone[best] ? bone : best;
            }
            if (byBone[best] < NEGLIGIBLE) {
                break;
            }
            bones[count] = best;
            shares[count++] = byBone[best];
            total += byBone[best];
            byBone[best] = 0;
        }
        for (int i = 0; i < count; i++) {
            shares[i] /= total;
        }
        return new Weights(Arrays.copyOf(bones, count), Arrays.copyOf(shares, count));
    }

    int count() {
        return bones.length;
    }

    int bone(int influence) {
        return bones[influence];
    }

    double share(int influence) {
        return shares[influence];
    }

    Weights mirrored() {
        int[] opposite = new int[bones.length];
        for (int i = 0; i < bones.length; i++) {
            Bone.Sided sided = Bone.ALL.get(bones[i]);
            opposite[i] = sided.bone().index(sided.side().other());
        }
        return new Weights(opposite, shares);
    }
}

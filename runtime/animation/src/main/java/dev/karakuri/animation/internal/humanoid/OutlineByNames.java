package dev.karakuri.animation.internal.humanoid;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Finds limbs and head by the words of Mixamo, CMU, Rigify, Unreal, Unity, KayKit, Quaternius, Biped, Daz and SMPL. A
 * limb is chosen whole, each bone hanging from the last, which settles whether "leg" is the thigh or the shin, and tells
 * bones from the meshes that are named after them. Each list of terms is in order of preference.
 */
final class OutlineByNames {
    private static final List<String> THIGH = List.of("upperleg", "upleg", "thigh", "legupper", "leg", "hip");
    private static final List<String> SHIN = List.of("lowerleg", "lowleg", "shin", "calf", "leglower", "knee", "leg");
    private static final List<String> FOOT = List.of("ankle", "foot");
    private static final List<String> UPPER_ARM = List.of("upperarm", "uparm", "armupper", "shldr", "arm", "shoulder");
    private static final List<String> FOREARM = List.of("lowerarm", "forearm", "lowarm", "armlower", "elbow");
    private static final List<String> HAND = List.of("wrist", "hand", "fist", "palm2", "middlehand", "palm");

    /** Marks what an exporter adds to say where a last bone ends. */
    private static final List<String> END = List.of("end", "nub", "site");

    /** Rigify's head is the last bone of its spine. */
    private static final List<String> HEAD = List.of("spine006", "head");

    /** Only so many of the best bones are tried for each place, which bounds the work. */
    private static final int CANDIDATES = 8;

    private final RigTree tree;

    private OutlineByNames(RigTree tree) {
        this.tree = tree;
    }

    static BodyOutline find(RigTree tree) {
        OutlineByNames names = new OutlineByNames(tree);
        LimbBones leftArm = names.limb(1, UPPER_ARM, FOREARM, HAND);
        LimbBones rightArm = names.limb(-1, UPPER_ARM, FOREARM, HAND);
        int chest = tree.fork(leftArm.upper(), rightArm.upper());
        List<Integer> heads = names.candidates(0, HEAD, bone -> true);
        int head = heads.stream()
                .filter(bone -> tree.holds(chest, bone) || tree.words(bone).has("def"))
                .findFirst()
                .orElse(heads.isEmpty() ? -1 : heads.get(0));
        return new BodyOutline(
                names.limb(1, THIGH, SHIN, FOOT), names.limb(-1, THIGH, SHIN, FOOT), leftArm, rightArm, head);
    }

    private LimbBones limb(int side, List<String> uppers, List<String> lowers, List<String> tips) {
        LimbBones best = LimbBones.NONE;
        for (int upper : candidates(side, uppers, bone -> true)) {
            IntPredicate below = bone -> hangsApart(upper, bone);
            for (int lower : candidates(side, lowers, below)) {
                List<Integer> ends = candidates(side, tips, bone -> hangsApart(lower, bone));
                if (!ends.isEmpty()) {
                    return new LimbBones(upper, lower, pastWrist(ends));
                }
                if (best.upper() < 0) {
                    best = new LimbBones(upper, lower, looseTip(side, tips, upper, lower));
                }
            }
        }
        return best;
    }

    /**
     * The best of a limb's tips, unless that is a wrist with only a hand on it, which holds the fingers or a slot: KayKit's
     * clips turn that hand and never the wrist. SMPL's hand holds nothing, and its wrist turns.
     */
    private int pastWrist(List<Integer> tips) {
        int wrist = tips.get(0);
        for (int hand : tips) {
            if (tree.words(wrist).has("wrist")
                    && tree.words(hand).has("hand")
                    && tree.words(hand).words().size()
                            == tree.words(wrist).words().size()
                    && tree.parent(hand) == wrist
                    && tree.size(hand) == tree.size(wrist) - 1
                    && tree.where(bone -> tree.parent(bone) == hand)
                            .anyMatch(bone -> tree.words(bone).rank(END) < 0)) {
                return hand;
            }
        }
        return wrist;
    }

    /** A foot that was the leg's IK goal hangs from the root, and lies about a shin from the knee. */
    private int looseTip(int side, List<String> tips, int upper, int lower) {
        float thigh = tree.position(upper).distance(tree.position(lower));
        IntPredicate near = bone -> {
            float shin = tree.position(bone).distance(tree.position(lower));
            return !tree.holds(bone, lower) && shin > thigh / 3 && shin < 3 * thigh;
        };
        return candidates(side, tips, near).stream().findFirst().orElse(-1);
    }

    private boolean hangsApart(int top, int bone) {
        return tree.holds(top, bone) && tree.position(top).distance(tree.position(bone)) > 1e-5f;
    }

    /** The best first: Rigify's deforming bones, then by term, then the one with more below it. */
    private List<Integer> candidates(int side, List<String> terms, IntPredicate test) {
        return tree.where(bone -> tree.words(bone).side() == side
                        && tree.words(bone).isBody()
                        && tree.words(bone).rank(terms) >= 0
                        && test.test(bone))
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                bone -> !tree.words(bone).has("def"))
                        .thenComparingInt(bone -> tree.words(bone).rank(terms))
                        .thenComparingInt(bone -> -tree.size(bone)))
                .limit(CANDIDATES)
                .toList();
    }
}

package dev.karakuri.animation.internal.humanoid;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Finds limbs and head in a rig whose names say nothing. It must stand upright and face along Z, as glTF asks: the legs
 * lead to its lowest bones, the arms to its widest, and the head to its highest.
 */
final class OutlineByShape {
    /** How much the two sides, or the two bones of a limb, may differ in length. */
    private static final float SIDES = 1.15f;

    private static final float BONES = 2.5f;

    private final RigTree tree;

    private OutlineByShape(RigTree tree) {
        this.tree = tree;
    }

    /** Null unless all of it is there, and looks like a body. */
    static @Nullable BodyOutline find(RigTree tree) {
        return new OutlineByShape(tree).find();
    }

    private @Nullable BodyOutline find() {
        // Meshes, lights and cameras hang near the root; a foot has at least a leg and hips above it.
        IntPredicate deep = bone -> ancestor(bone, 3) >= 0;
        int oneToe = most(deep, at -> -at.y);
        if (oneToe < 0) {
            return null;
        }
        Vector3f lowest = tree.position(oneToe);
        float middle = (tree.position(most(deep, at -> at.x)).x + tree.position(most(deep, at -> -at.x)).x) / 2;
        int otherToe = most(deep, at -> -at.distance(2 * middle - lowest.x, lowest.y, lowest.z));
        LimbBones oneLeg = limb(tree.branch(otherToe, oneToe));
        LimbBones otherLeg = limb(tree.branch(oneToe, otherToe));
        if (!arePair(oneLeg, otherLeg)) {
            return null;
        }
        // Model space faces -Z. Toes that point clearly the other way swap the sides.
        float forward = tree.position(oneLeg.tip()).z - lowest.z;
        float left = forward < -0.08f * oneLeg.length(tree) ? -1 : 1;
        // The spine may hang beside the pelvis.
        int pelvis = tree.fork(oneToe, otherToe);
        int body = pelvis >= 0 && tree.parent(pelvis) >= 0 ? tree.parent(pelvis) : pelvis;
        IntPredicate upper = bone -> deep.test(bone)
                && tree.holds(body, bone)
                && !tree.holds(oneLeg.upper(), bone)
                && !tree.holds(otherLeg.upper(), bone);
        int leftFinger = most(upper, at -> left * at.x);
        int rightFinger = most(upper, at -> -left * at.x);
        LimbBones leftArm = limb(tree.branch(rightFinger, leftFinger));
        LimbBones rightArm = limb(tree.branch(leftFinger, rightFinger));
        if (!arePair(leftArm, rightArm)) {
            return null;
        }
        boolean oneIsLeft = left * (lowest.x - middle) > 0;
        BodyOutline outline = new BodyOutline(
                oneIsLeft ? oneLeg : otherLeg,
                oneIsLeft ? otherLeg : oneLeg,
                leftArm,
                rightArm,
                head(leftArm, rightArm));
        Vector3f leg = tree.position(oneLeg.upper()).sub(tree.position(oneLeg.tip()));
        Vector3f back = tree.position(leftArm.upper())
                .sub(tree.position(outline.leftLeg().upper()));
        return outline.isWhole() && leg.y > 0.8f * leg.length() && back.y > 0.7f * back.length() ? outline : null;
    }

    /** On the way from the chest to the top: the bone where the way forks, or else the second, after the neck. */
    private int head(LimbBones leftArm, LimbBones rightArm) {
        int chest = tree.fork(leftArm.upper(), rightArm.upper());
        if (chest < 0) {
            return -1;
        }
        int leftCollar = tree.branch(rightArm.upper(), leftArm.upper()).get(0);
        int rightCollar = tree.branch(leftArm.upper(), rightArm.upper()).get(0);
        int top = most(
                bone -> tree.holds(chest, bone) && !tree.holds(leftCollar, bone) && !tree.holds(rightCollar, bone),
                at -> at.y);
        List<Integer> way = tree.branch(leftArm.upper(), top);
        for (int i = 0; i + 1 < way.size(); i++) {
            if (tree.size(way.get(i)) > tree.size(way.get(i + 1)) + 2) {
                return way.get(i);
            }
        }
        return way.isEmpty() ? -1 : way.get(Math.min(1, way.size() - 1));
    }

    /** The two longest bones in a row. */
    private LimbBones limb(List<Integer> way) {
        LimbBones best = LimbBones.NONE;
        float most = 0;
        for (int i = 0; i + 2 < way.size(); i++) {
            Vector3f joint = tree.position(way.get(i + 1));
            float first = joint.distance(tree.position(way.get(i)));
            float second = joint.distance(tree.position(way.get(i + 2)));
            if (first * second > most && first < BONES * second && second < BONES * first) {
                most = first * second;
                best = new LimbBones(way.get(i), way.get(i + 1), way.get(i + 2));
            }
        }
        return best;
    }

    private boolean arePair(LimbBones one, LimbBones other) {
        return one.isWhole()
                && other.isWhole()
                && one.length(tree) < SIDES * other.length(tree)
                && other.length(tree) < SIDES * one.length(tree);
    }

    private int ancestor(int bone, int steps) {
        return steps == 0 || bone < 0 ? bone : ancestor(tree.parent(bone), steps - 1);
    }

    private int most(IntPredicate among, ToDoubleFunction<Vector3f> measure) {
        return tree.where(among)
                .boxed()
                .max(Comparator.comparingDouble(bone -> measure.applyAsDouble(tree.position(bone))))
                .orElse(-1);
    }
}

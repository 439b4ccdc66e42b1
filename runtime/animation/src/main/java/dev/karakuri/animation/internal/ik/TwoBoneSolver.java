package dev.karakuri.animation.internal.ik;

import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Brings the tip of an arm or a leg to a point, by the law of cosines. Twist bones may lie between its joints, and the
 * tip need not hang from them. All is in model space. Holds one limb's bones, and scratch space.
 */
public final class TwoBoneSolver {
    /** The sine of the bend, about 15°, from which a limb's own plane is trusted over the usual one. */
    private static final float CLEARLY_BENT = 0.26f;

    /** How much of the usual hinge is mixed in, so that a straight limb has one. */
    private static final float HINGE_BIAS = 0.02f;

    public final int upper;
    public final int lower;
    public final int tip;

    private final PackedSkeleton rig;
    private final boolean tipFollows;

    /** The axis about which the lower bone turns, at rest. */
    private final Vector3f restHinge = new Vector3f();

    private final Vector3f top = new Vector3f();
    private final Vector3f first = new Vector3f();
    private final Vector3f second = new Vector3f();
    private final Vector3f reach = new Vector3f();
    private final Vector3f hinge = new Vector3f();
    private final Vector3f vector = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf swing = new Quaternionf();
    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf lowerRotation = new Quaternionf();

    /** A limb that is straight at rest bends so that its middle joint goes the way of {@code outwards}. */
    public TwoBoneSolver(PackedSkeleton rig, int upper, int lower, int tip, Vector3fc outwards) {
        this.rig = rig;
        this.upper = upper;
        this.lower = lower;
        this.tip = tip;
        tipFollows = rig.isAtOrBelow(tip, lower);
        Transforms.position(rig.restPositions, 3 * upper, top);
        Transforms.position(rig.restPositions, 3 * lower, first);
        Transforms.position(rig.restPositions, 3 * tip, second).sub(first);
        first.sub(top).cross(second, restHinge);
        if (restHinge.length() <= CLEARLY_BENT * first.length() * second.length()) {
            outwards.cross(first, restHinge);
        }
        restHinge.div(Math.max(restHinge.length(), Float.MIN_NORMAL));
    }

    /**
     * Turns both bones so that the tip lies at {@code goal}, or points at it from as near as it comes. The limb stays
     * in its own plane, and then swivels {@code poleWeight} of the way to where its middle joint faces {@code pole}.
     *
     * @param from where the tip is to be taken to be; a tip that does not hang from the limb may have been left behind
     */
    public void solve(PoseBuffer pose, Vector3fc from, Vector3fc goal, Vector3fc pole, float poleWeight) {
        pose.modelPosition(upper, top);
        from.sub(pose.modelPosition(lower, first), second);
        first.sub(top);
        goal.sub(top, reach);
        float lengths = first.length() * second.length();
        if (!(lengths > 0 && reach.isFinite())) {
            return;
        }
        findHinge(pose, lengths);
        bend();
        Rotations.arc(first.add(turn.transform(second), vector), reach, swing);
        if (poleWeight > 0 && reach.lengthSquared() > 0) {
            swivel(pole, poleWeight);
        }
        pose.modelRotation(lower, lowerRotation).premul(turn).premul(swing);
        pose.setModelRotation(
                upper, Rotations.normalize(pose.modelRotation(upper, rotation).premul(swing)));
        pose.setModelRotation(lower, Rotations.normalize(lowerRotation));
        if (!tipFollows) {
            pose.setModelPosition(tip, swing.transform(first.add(second)).add(top));
        }
    }

    private void findHinge(PoseBuffer pose, float lengths) {
        Vector3f usual = pose.modelRotation(rig.parents[lower], rotation).transform(restHinge, vector);
        first.cross(second, hinge).div(lengths);
        boolean nearlyStraight = hinge.length() < CLEARLY_BENT;
        if (nearlyStraight && hinge.dot(usual) <= 0) {
            hinge.set(usual);
        } else if (nearlyStraight) {
            hinge.fma(HINGE_BIAS * (1 - hinge.length() / CLEARLY_BENT), usual);
        }
        hinge.div(Math.max(hinge.length(), Float.MIN_NORMAL));
    }

    /** Sets {@link #turn}, in the plane of the hinge, where cosine and sine are those of the angle between the bones. */
    private void bend() {
        float cosine = first.dot(second) - first.dot(hinge) * second.dot(hinge);
        float sine = first.cross(second, vector).dot(hinge);
        float radius = (float) Math.sqrt(cosine * cosine + sine * sine);
        float change = (reach.lengthSquared() - first.add(second, vector).lengthSquared()) / 2;
        float newCosine = Math.max(-1, Math.min(1, (cosine + change) / radius));
        float newSine = (float) Math.sqrt(1 - newCosine * newCosine);
        Rotations.about(hinge, newCosine * cosine + newSine * sine, newSine * cosine - newCosine * sine, turn);
    }

    /** Adds a turn about the line to the goal to {@link #swing}. */
    private void swivel(Vector3fc pole, float weight) {
        reach.normalize();
        // The middle joint faces along the line crossed with the hinge, even where the limb is straight.
        Vector3f facing = reach.cross(swing.transform(hinge), hinge);
        pole.sub(top, vector);
        double angle = StrictMath.atan2(
                reach.dot(
                        facing.y * vector.z - facing.z * vector.y,
                        facing.z * vector.x - facing.x * vector.z,
                        facing.x * vector.y - facing.y * vector.x),
                facing.dot(vector));
        swing.premul(Rotations.about(
                reach, (float) StrictMath.cos(weight * angle), (float) StrictMath.sin(weight * angle), rotation));
    }
}

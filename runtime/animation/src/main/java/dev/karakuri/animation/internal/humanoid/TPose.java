package dev.karakuri.animation.internal.humanoid;

import static dev.karakuri.animation.HumanBone.HEAD;
import static dev.karakuri.animation.HumanBone.LEFT_FOOT;
import static dev.karakuri.animation.HumanBone.LEFT_HAND;
import static dev.karakuri.animation.HumanBone.LEFT_INDEX_PROXIMAL;
import static dev.karakuri.animation.HumanBone.LEFT_LITTLE_PROXIMAL;
import static dev.karakuri.animation.HumanBone.LEFT_UPPER_LEG;
import static dev.karakuri.animation.HumanBone.RIGHT_FOOT;
import static dev.karakuri.animation.HumanBone.RIGHT_HAND;
import static dev.karakuri.animation.HumanBone.RIGHT_INDEX_PROXIMAL;
import static dev.karakuri.animation.HumanBone.RIGHT_LITTLE_PROXIMAL;
import static dev.karakuri.animation.HumanBone.RIGHT_UPPER_LEG;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skinning.BindPose;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The turns that take a body from rest to the one pose that all bodies share: upright and facing -Z in model space, arms
 * level with the palms down, legs straight. Trunk, head, collarbones, thumbs and feet keep the shape that their author
 * gave them. Immutable.
 */
public final class TPose {
    /** The sine of the bend, 25°, from which a joint shows which way its limb is rolled. */
    private static final float CLEARLY_BENT = 0.42f;

    /** The sine of the splay, 12°, from which a leg was turned out whole, foot and all, as in CMU's skeleton. */
    private static final float SPLAYED = 0.2f;

    private static final Vector3fc X = new Vector3f(1, 0, 0);
    private static final Vector3fc Y = new Vector3f(0, 1, 0);
    private static final Vector3fc Z = new Vector3f(0, 0, 1);

    /** The quarter turns about Y that make the model at rest face -Z. */
    public final Quaternionfc facing;

    /** Of a whole body standing in this pose: the point between its hip joints, and the height of its ankles. */
    public final Vector3fc hips;

    public final float ankleHeight;
    public final float legLength;

    private final BodyMap body;
    private final ReferencePose reference;

    /** By part, from the reference pose, and from rest. */
    private final Quaternionf[] turns = new Quaternionf[BodyMap.PARTS.size()];

    private final Quaternionf[] fromRest = new Quaternionf[BodyMap.PARTS.size()];

    public TPose(PackedSkeleton rig, BodyMap body, BindPose bindPose, Quaternionfc facing) {
        this.facing = facing;
        this.body = body;
        reference = new ReferencePose(rig, body, bindPose);
        Quaternionf upright = body.isComplete() ? upright() : new Quaternionf(facing);
        for (HumanBone part : BodyMap.PARTS) {
            HumanBone parent = part.parent();
            Quaternionf turn = new Quaternionf(parent == null ? upright : turns[BodyMap.index(parent)]);
            if (body.has(part)) {
                straighten(part, turn, upright);
            }
            turns[BodyMap.index(part)] = turn;
            fromRest[BodyMap.index(part)] = Rotations.normalize(new Quaternionf(turn).mul(reference.rotation(part)));
        }
        if (!body.isComplete()) {
            hips = new Vector3f();
            ankleHeight = 0;
            legLength = 0;
            return;
        }
        hips = upright.transform(middle(LEFT_UPPER_LEG));
        legLength = reference.legLength();
        float standing = upright.transform(middle(LEFT_FOOT)).y;
        boolean onTheFloor = reference.isRest() || (standing >= 0 && standing < 0.6f * legLength);
        ankleHeight = onTheFloor ? standing : Math.min(reference.rest(LEFT_FOOT).y, reference.rest(RIGHT_FOOT).y);
    }

    /** The rotation of a part in this pose, from rest and in model space. */
    public Quaternionfc rotation(HumanBone part) {
        return fromRest[BodyMap.index(part)];
    }

    /** The part at which one of a limb's or a finger's bones points, or null. */
    public static @Nullable HumanBone pointsAt(HumanBone part) {
        String name = part.name();
        boolean straight = name.contains("_ARM")
                || name.contains("_LEG")
                || (part.isFinger() && !name.contains("THUMB") && !name.endsWith("DISTAL"));
        return straight ? BodyMap.PARTS.get(BodyMap.index(part) + 1) : null;
    }

    /** Where such a bone points in this pose. */
    public static Vector3f direction(HumanBone part) {
        if (part.name().endsWith("_LEG")) {
            return new Vector3f(0, -1, 0);
        }
        return new Vector3f(part.name().startsWith("LEFT") ? 1 : -1, 0, 0);
    }

    private Quaternionf upright() {
        Quaternionf turn =
                Rotations.arc(nearestAxis(reference.position(HEAD).sub(middle(LEFT_FOOT))), Y, new Quaternionf());
        Vector3f across = turn.transform(span(RIGHT_UPPER_LEG, LEFT_UPPER_LEG));
        return turn.premul(roll(Y, across, X));
    }

    /** Adds to the parent's turn. The shortest arc gives a limb no twist along its length. */
    private void straighten(HumanBone part, Quaternionf turn, Quaternionfc upright) {
        HumanBone next = pointsAt(part);
        if (next != null && body.has(next)) {
            turn.premul(Rotations.arc(turn.transform(span(part, next)), direction(part), new Quaternionf()));
            HumanBone tip = part.isFinger() ? null : pointsAt(next);
            if (tip != null && body.has(tip)) {
                Vector3f lower = turn.transform(span(next, tip)).normalize();
                if (lower.cross(direction(part), new Vector3f()).length() > CLEARLY_BENT) {
                    // Knees bend backwards, and elbows forwards.
                    turn.premul(roll(direction(part), lower, new Vector3f(0, 0, direction(part).y < 0 ? 1 : -1)));
                }
            }
        } else if (part == LEFT_HAND || part == RIGHT_HAND) {
            flattenHand(part, turn);
        } else if (part == LEFT_FOOT || part == RIGHT_FOOT) {
            turn.set(upright);
            HumanBone thigh = part == LEFT_FOOT ? LEFT_UPPER_LEG : RIGHT_UPPER_LEG;
            Vector3f leg = body.has(thigh) ? turn.transform(span(thigh, part)) : new Vector3f();
            if (Math.abs(leg.x) > SPLAYED * leg.length()) {
                turn.premul(roll(Z, leg, direction(thigh)));
            }
        }
    }

    private void flattenHand(HumanBone hand, Quaternionf turn) {
        HumanBone index = hand == LEFT_HAND ? LEFT_INDEX_PROXIMAL : RIGHT_INDEX_PROXIMAL;
        HumanBone little = hand == LEFT_HAND ? LEFT_LITTLE_PROXIMAL : RIGHT_LITTLE_PROXIMAL;
        if (body.has(index) && body.has(little)) {
            // The middle finger's line, whether or not the rig has one.
            Vector3f along = span(hand, index).lerp(span(hand, little), 1 / 3f);
            turn.premul(Rotations.arc(turn.transform(along), direction(hand), new Quaternionf()));
            turn.premul(roll(X, turn.transform(span(index, little)), Z));
        }
    }

    private Vector3f span(HumanBone from, HumanBone to) {
        return reference.position(to).sub(reference.position(from));
    }

    private Vector3f middle(HumanBone left) {
        return reference
                .position(left)
                .add(reference.position(BodyMap.onTheRight(left)))
                .mul(0.5f);
    }

    /** The turn about a unit axis that brings {@code from} nearest to {@code to}, which is square to the axis. */
    private static Quaternionf roll(Vector3fc axis, Vector3fc from, Vector3fc to) {
        return Rotations.about(
                axis, from.dot(to), from.cross(to, new Vector3f()).dot(axis), new Quaternionf());
    }

    private static Vector3f nearestAxis(Vector3f vector) {
        int axis = vector.maxComponent();
        return new Vector3f().setComponent(axis, Math.signum(vector.get(axis)));
    }
}

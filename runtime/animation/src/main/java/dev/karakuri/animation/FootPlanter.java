package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.ik.Foothold;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Fits a pose made for a flat floor to uneven ground, before IK runs. Each foot rises or sinks by the ground's height
 * below it and tilts with the slope, and the hips go as high as they can without stretching either leg further than the
 * motion does. All lengths are in model space.
 */
final class FootPlanter implements PoseModifier {
    /** The tangent of the steepest slope that a sole follows. */
    private static final float STEEPEST = 0.84f;

    /** A foot follows ground up to this share of a leg above or below that under the hips. */
    private static final float HOLDS = 0.5f;

    /** From there to this share it lets go. */
    private static final float LETS_GO = 0.7f;

    /** The step of a model whose legs are unknown: half a standard model's leg. */
    private static final float USUAL_STEP = 4.7f;

    private final PackedSkeleton rig;
    private final int hips;
    private final float step;
    private final Leg[] legs;
    private final float[] transform = new float[SIZE];
    private final Vector3f vector = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3d place = new Vector3d();
    private final Vector4f found = new Vector4f();
    private final Quaternionf rotation = new Quaternionf();
    private @Nullable GroundProbe ground;
    private boolean easing;

    private static final class Leg {
        final Limb limb;
        final Foothold foothold = new Foothold();
        final Vector3f goal = new Vector3f();
        final Quaternionf goalRotation = new Quaternionf();

        Leg(Limb limb) {
            this.limb = limb;
        }
    }

    FootPlanter(CharacterModel model) {
        rig = model.rig;
        hips = model.humanoid().center();
        step = stepHeight(model);
        legs = Stream.of(HumanBone.LEFT_FOOT, HumanBone.RIGHT_FOOT)
                .map(foot -> Limb.of(model, foot))
                .filter(Objects::nonNull)
                .map(Leg::new)
                .toArray(Leg[]::new);
    }

    /** The highest step, up or down, that a model takes. */
    static float stepHeight(CharacterModel model) {
        float leg = model.legLength();
        return leg > 0 ? HOLDS * leg : USUAL_STEP;
    }

    boolean hasLegs() {
        return legs.length > 0;
    }

    void setGround(@Nullable GroundProbe ground, double clock) {
        // Another ground needs no easing of its own: where it differs from this one, that is a step.
        if ((ground == null) != (this.ground == null)) {
            for (Leg leg : legs) {
                leg.foothold.change(clock);
            }
        }
        this.ground = ground;
    }

    /** Sets whether the next pose continues the last, so that a jump of the ground is eased. */
    void setEasing(boolean easing) {
        this.easing = easing;
    }

    @Override
    public void modify(double seconds, Pose view) {
        if (!hasLegs() || (ground == null && !legs[0].foothold.isEasing(seconds))) {
            return;
        }
        PoseBuffer pose = view.buffer;
        float level = level(pose);
        float lift = Float.POSITIVE_INFINITY;
        for (Leg leg : legs) {
            lift = Math.min(lift, plan(leg, seconds, level, pose));
        }
        if (legs[0].foothold.weight == 0) {
            return;
        }
        if (hips >= 0 && Float.isFinite(lift)) {
            pose.setModelPosition(hips, pose.modelPosition(hips, vector).add(0, lift, 0));
        }
        for (Leg leg : legs) {
            leg.limb.place(pose, leg.goal, leg.goalRotation, leg.foothold.weight, leg.goal, 0);
        }
    }

    /**
     * The height that the body stands at: that of the ground under the hips, since a dance may carry them far from the
     * root, unless no slope could lead there.
     */
    private float level(PoseBuffer pose) {
        Vector3f at = pose.modelPosition(hips, normal);
        float reach = step / 2 + STEEPEST * Vector2f.length(at.x, at.z);
        return held(height(pose.placement, at.x, reach, at.z), 0, reach);
    }

    /** Works out where a leg's foot belongs, and returns how far the hips may rise for it. */
    private float plan(Leg leg, double seconds, float level, PoseBuffer pose) {
        leg.limb.remember(pose);
        leg.limb.locate(pose, transform);
        Vector3f goal = Transforms.position(transform, 0, leg.goal);
        Transforms.rotation(transform, 0, leg.goalRotation);
        pose.inModelSpace(leg.limb.top, transform);
        float reachSquared = goal.distanceSquared(transform[0], transform[1], transform[2]);

        Foothold foothold = leg.foothold;
        measure(pose.placement, goal.x, goal.z, level);
        foothold.measure(seconds, found, place, pose.placement.metresPerUnit(), easing);
        float rise = foothold.rise;
        float slope = (float) Math.sqrt(foothold.slopeX * foothold.slopeX + foothold.slopeZ * foothold.slopeZ);
        normal.set(-foothold.slopeX, Math.max(2 * Foothold.REACH, slope / STEEPEST), -foothold.slopeZ)
                .normalize();
        float ankleHeight = rig.restPositions[3 * leg.limb.end + 1];
        goal.add(ankleHeight * normal.x, rise + ankleHeight * (normal.y - 1), ankleHeight * normal.z);
        leg.goalRotation.premul(
                rotation.set(normal.z, 0, -normal.x, 1 + normal.y).normalize());

        float asideX = goal.x - transform[0];
        float asideZ = goal.z - transform[2];
        float dropSquared = reachSquared - asideX * asideX - asideZ * asideZ;
        boolean standing = dropSquared > reachSquared / 4 && goal.y - rise < transform[1];
        return standing ? goal.y + (float) Math.sqrt(dropSquared) - transform[1] : rise;
    }

    /** Sets {@link #found} and {@link #place} for a foot over a point of the model's floor. */
    private void measure(RootPlacement root, float x, float z, float level) {
        float from = level + step * LETS_GO / HOLDS;
        float here = height(root, x, from, z);
        float hold = hold(here - level, step);
        found.set(held(here, level, step), 0, 0, ground == null ? 0 : 1);
        if (hold > 0) {
            float reach = Foothold.REACH;
            found.y = hold * Foothold.slope(height(root, x - reach, from, z), here, height(root, x + reach, from, z));
            found.z = hold * Foothold.slope(height(root, x, from, z - reach), here, height(root, x, from, z + reach));
        }
        root.vectorToWorld(vector.set(x, found.x, z));
        place.set(root.position).add(vector);
    }

    /** A height if it is within reach of {@code level}, and {@code level} if it is well beyond that or is NaN. */
    private static float held(float height, float level, float reach) {
        float hold = hold(height - level, reach);
        return hold == 1 ? height : hold > 0 ? level + hold * (height - level) : level;
    }

    private static float hold(float difference, float reach) {
        float hold = (LETS_GO - HOLDS * Math.abs(difference) / reach) / (LETS_GO - HOLDS);
        return hold > 0 ? Math.min(1, hold) : 0;
    }

    /** The height above the model's floor of the first ground below a point, or NaN. */
    private float height(RootPlacement root, float x, float from, float z) {
        if (ground == null) {
            return Float.NaN;
        }
        root.vectorToWorld(vector.set(x, 0, z));
        Vector3d origin = root.position;
        double height = ground.heightBelow(
                origin.x + vector.x, origin.y + vector.y + from * root.metresPerUnit(), origin.z + vector.z);
        float above = (float) (height - origin.y - vector.y) / root.metresPerUnit();
        return Float.isFinite(above) ? above : Float.NaN;
    }
}

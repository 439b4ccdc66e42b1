package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Fits a pose made for a flat floor to uneven ground, before IK runs. Each foot's goal rises or sinks by the ground's
 * height below it and tilts with the slope, and the hips go as high as they can without stretching either leg further
 * than the motion does.
 */
final class Footing {
    /** Half the distance over which a slope is measured, in model space: about the ball of a foot. */
    private static final float SLOPE_REACH = 0.5f;

    /** The tangent of the steepest slope that a sole follows, so that the edge of a step does not stand it on end. */
    private static final float STEEPEST = 0.84f;

    private final Rig rig;
    private final HeightField ground;
    private final int hips;
    private final Leg[] legs;
    private final LegSolver legSolver;
    private final float[] transform = new float[SIZE];
    private final Vector3f vector = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Quaternionf parent = new Quaternionf();
    private final Quaternionf rotation = new Quaternionf();

    private static final class Leg {
        final int chain;
        final Vector3f goal = new Vector3f();
        final Quaternionf goalRotation = new Quaternionf();

        Leg(int chain) {
            this.chain = chain;
        }
    }

    Footing(CharacterModel model, HeightField ground) {
        rig = model.rig;
        this.ground = ground;
        hips = model.findBoneLoosely("センター");
        int left = model.findBoneLoosely("左足ＩＫ");
        int right = model.findBoneLoosely("右足ＩＫ");
        List<Leg> found = new ArrayList<>();
        for (int chain = 0; chain < rig.chains.length; chain++) {
            PackedChain packed = rig.chains[chain];
            if ((packed.goal == left || packed.goal == right) && packed.links.length > 0) {
                found.add(new Leg(chain));
            }
        }
        legs = found.toArray(Leg[]::new);
        legSolver = new LegSolver(rig);
    }

    void apply(Stance stance, Pose pose) {
        float lift = Float.POSITIVE_INFINITY;
        for (Leg leg : legs) {
            lift = Math.min(lift, pose.ikWeights[leg.chain] * plan(leg, stance, pose));
        }
        if (hips >= 0 && Float.isFinite(lift)) {
            pose.inModelSpace(hips, transform);
            moveTo(hips, Transforms.position(transform, 0, normal).add(0, lift, 0), pose);
        }
        for (Leg leg : legs) {
            int goal = rig.chains[leg.chain].goal;
            moveTo(goal, leg.goal, pose);
            Transforms.setRotation(parent.conjugate().mul(leg.goalRotation), pose.bones, goal * SIZE);
        }
    }

    /** A toe's chain only aims the foot, which would roll with the shin. So the ankle starts level with its goal. */
    void beforeSolving(PackedChain chain, Skeleton skeleton) {
        for (Leg leg : legs) {
            int ankle = rig.chains[leg.chain].effector;
            if (chain.links.length == 1 && chain.links[0] == ankle) {
                Transforms.rotation(skeleton.world, skeleton.refreshParent(ankle), parent);
                Transforms.setRotation(parent.conjugate().mul(leg.goalRotation), skeleton.local, ankle * SIZE);
                skeleton.changed(ankle);
            }
        }
    }

    void afterSolving(PackedChain chain, Skeleton skeleton) {
        for (Leg leg : legs) {
            if (rig.chains[leg.chain] == chain && LegSolver.suits(chain)) {
                legSolver.finish(chain, skeleton);
            }
        }
    }

    /** Works out where a leg's goal belongs, and returns how far the hips may rise for it. */
    private float plan(Leg leg, Stance stance, Pose pose) {
        PackedChain chain = rig.chains[leg.chain];
        pose.inModelSpace(chain.goal, transform);
        Vector3f goal = Transforms.position(transform, 0, leg.goal);
        Transforms.rotation(transform, 0, leg.goalRotation);
        pose.inModelSpace(chain.links[chain.links.length - 1], transform);
        float reachSquared = goal.distanceSquared(transform[0], transform[1], transform[2]);

        float rise = height(stance, goal.x, goal.z);
        float length = (float) Math.sqrt(reachSquared);
        if (Math.abs(rise) > 0.7f * length) {
            return 0;
        }
        float slopeX = height(stance, goal.x + SLOPE_REACH, goal.z) - height(stance, goal.x - SLOPE_REACH, goal.z);
        float slopeZ = height(stance, goal.x, goal.z + SLOPE_REACH) - height(stance, goal.x, goal.z - SLOPE_REACH);
        float run = Math.max(2 * SLOPE_REACH, (float) Math.sqrt(slopeX * slopeX + slopeZ * slopeZ) / STEEPEST);
        normal.set(-slopeX, run, -slopeZ).normalize();
        float ankleHeight = rig.restPositions[3 * chain.goal + 1];
        goal.add(ankleHeight * normal.x, rise + ankleHeight * (normal.y - 1), ankleHeight * normal.z);
        leg.goalRotation.premul(
                rotation.set(normal.z, 0, -normal.x, 1 + normal.y).normalize());

        float asideX = goal.x - transform[0];
        float asideZ = goal.z - transform[2];
        float dropSquared = reachSquared - asideX * asideX - asideZ * asideZ;
        boolean standing = dropSquared > reachSquared / 4 && goal.y - rise < transform[1];
        return standing ? goal.y + (float) Math.sqrt(dropSquared) - transform[1] : rise;
    }

    /** The ground's height above the root, in model space, at a point of the model's floor. */
    private float height(Stance stance, float x, float z) {
        stance.vectorToWorld(vector.set(x, 0, z));
        double height = ground.heightAt(stance.position.x + vector.x, stance.position.z + vector.z);
        float above = (float) (height - stance.position.y - vector.y) / stance.metresPerUnit();
        return Float.isFinite(above) ? above : 0;
    }

    /**
     * Sets a bone's offset so that it lies at a point of model space. Leaves its parent's rotation in {@link #parent}.
     */
    private void moveTo(int bone, Vector3f point, Pose pose) {
        pose.inModelSpace(rig.parents[bone], transform);
        Transforms.rotation(transform, 0, parent);
        parent.transformInverse(point.sub(transform[0], transform[1], transform[2], vector));
        vector.sub(rig.restOffsets[3 * bone], rig.restOffsets[3 * bone + 1], rig.restOffsets[3 * bone + 2]);
        Transforms.setPosition(vector, pose.bones, bone * SIZE);
    }
}

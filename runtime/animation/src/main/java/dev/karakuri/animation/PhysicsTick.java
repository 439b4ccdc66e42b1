package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.dynamics.TickEnvironment;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What a modifier of the stage {@link PoseModifier.Stage#EACH_TICK} needs to simulate something, from {@link
 * Pose#tick()}. A tick lasts 1 / {@link PhysicsStep#TICKS_PER_SECOND} seconds. Everything is in model space, so that a
 * simulation behaves alike at any place and size; a transform is as in {@link PhysicsStep}. It is valid only during the
 * call, and its array must not be written.
 */
public final class PhysicsTick {
    boolean first;

    /** If not, only the bones that are asked for are placed. */
    boolean finished;

    private final TickEnvironment around;
    private final PosedSkeleton skeleton;
    private final PoseBuffer pose;

    PhysicsTick(TickEnvironment around, PosedSkeleton skeleton, PoseBuffer pose) {
        this.around = around;
        this.skeleton = skeleton;
        this.pose = pose;
    }

    /**
     * Whether to forget the past and start at rest from the pose as it is given, as after a seek. Unseen ticks may
     * follow, for settling.
     */
    public boolean isFirst() {
        return first;
    }

    /** Writes a bone's transform, from before any modifier of this stage, at an offset in {@code dest}. */
    public void transform(int bone, float[] dest, int offset) {
        Require.index("bone", bone, pose.physicsWeights.length);
        Transforms.copy(skeleton.world, finished ? bone * Transforms.SIZE : skeleton.refresh(bone), dest, offset);
    }

    /** Whether the motions let physics move a bone. */
    public boolean isPhysicsOn(int bone) {
        return pose.physicsWeights[Require.index("bone", bone, pose.physicsWeights.length)] > 0;
    }

    /**
     * The transform that takes what stands still in the world from the last tick's model space to this one's: the
     * inverse of the root's movement. A teleport does not show in it.
     */
    public float[] drift() {
        return around.drift;
    }

    /** Turns a direction of the world, in place, into one of model space. */
    public Vector3f directionToModel(Vector3f direction) {
        return around.root.directionToModel(direction);
    }

    /** The air's velocity with its gusts, in units a second. */
    public Vector3fc wind() {
        return around.wind;
    }

    /** The velocity that {@linkplain Puppet#blast blasts} give a point in this tick, in units a second; nearly always zero. */
    public Vector3f kick(Vector3fc point, Vector3f dest) {
        return around.kick(point, dest);
    }

    /** Moves the centre of a ball, in place, up out of the ground. Returns whether it had to. */
    public boolean pushOutOfGround(Vector3f centre, float radius) {
        return around.pushOutOfGround(centre, radius);
    }

    /** Moves the centre of a ball, in place, out of the puppet's {@linkplain Obstacle obstacles}. Returns whether it had to. */
    public boolean pushOutOfObstacles(Vector3f centre, float radius) {
        return around.obstacles.pushOut(centre, radius);
    }
}

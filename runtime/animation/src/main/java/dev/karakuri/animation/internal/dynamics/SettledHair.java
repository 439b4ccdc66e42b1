package dev.karakuri.animation.internal.dynamics;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** How a model's hair and cloth hang in its rest pose under one engine, from which new puppets start. Immutable. */
public final class SettledHair {
    /** Hair that hangs upright is near enough while what it hangs from leans less than 35° on average. */
    private static final float UPRIGHT = 0.82f;

    /** What it was settled by. */
    public final Object engine;

    private final int[] drivenBones;
    private final float[] locals;
    private final int[] changedBones;
    private final float[] changes;

    /** The bones that do not swing and have a child that does. */
    private final int[] hangers;

    /** Takes the bones that bodies drive from a skeleton, and what springs did on top of that. */
    public SettledHair(
            Object engine, PackedSkeleton rig, int[] drivenBones, PosedSkeleton skeleton, TickChanges springs) {
        this.engine = engine;
        this.drivenBones = drivenBones;
        locals = skeleton.local.clone();
        changedBones = rig.inOrder(bone -> springs.changed[bone]);
        changes = springs.last();
        boolean[] swings = springs.changed.clone();
        for (int bone : drivenBones) {
            swings[bone] = true;
        }
        boolean[] moves = rig.withDescendants(swings);
        hangers = IntStream.of(rig.inOrder(bone -> swings[bone]))
                .map(bone -> rig.parents[bone])
                .filter(parent -> parent >= 0 && !moves[parent])
                .distinct()
                .toArray();
    }

    /** Whether it is a fair start in a finished skeleton's pose. */
    public boolean suits(PosedSkeleton skeleton, TickEnvironment around) {
        Vector3f up = around.root.directionToModel(new Vector3f(0, 1, 0));
        float[] own = new float[3];
        float sum = 0;
        for (int bone : hangers) {
            Transforms.rotate(skeleton.world, bone * SIZE, 1, 0, 1, 0, own, 0);
            sum += up.dot(own[0], own[1], own[2]);
        }
        return sum >= UPRIGHT * hangers.length;
    }

    /** Hangs the bones that bodies drive, and whose physics is on. The skeleton then needs finishing. */
    public void hangBodies(float[] physicsWeights, PosedSkeleton skeleton) {
        for (int bone : drivenBones) {
            if (physicsWeights[bone] > 0) {
                Transforms.copy(locals, bone * SIZE, skeleton.local, bone * SIZE);
            }
        }
    }

    /** Adds what the springs did to local transforms. */
    public void hangSprings(float[] dest) {
        for (int bone : changedBones) {
            TickChanges.apply(changes, bone * SIZE, dest, bone * SIZE);
        }
    }
}

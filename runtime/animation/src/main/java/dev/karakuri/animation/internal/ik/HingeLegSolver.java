package dev.karakuri.animation.internal.ik;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Closes the gap that coordinate descent leaves on a nearly straight leg, which would show as a sliding
 * foot. It bends the knee by the law of cosines and aims the thigh, so the knee keeps the side that the descent chose.
 */
final class HingeLegSolver {
    private final PackedSkeleton rig;
    private final Vector3f thigh = new Vector3f();
    private final Vector3f shin = new Vector3f();
    private final Vector3f goal = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final float[] scratch = new float[SIZE];

    HingeLegSolver(PackedSkeleton rig) {
        this.rig = rig;
    }

    /** Whether a chain is a free thigh and a hinged knee. */
    static boolean suits(PackedChain chain) {
        if (!chain.unbroken || chain.links.length != 2 || chain.limits[1] != null) {
            return false;
        }
        LinkLimits knee = chain.limits[0];
        return knee != null && knee.hinge != LinkLimits.NO_HINGE;
    }

    void finish(PackedChain chain, PosedSkeleton skeleton) {
        float[] local = skeleton.local;
        int knee = chain.links[0];
        int hip = chain.links[1];
        Transforms.position(skeleton.world, skeleton.refresh(chain.goal), goal);
        goal.sub(Transforms.position(skeleton.world, skeleton.refresh(hip), thigh));
        Transforms.rotation(skeleton.world, skeleton.parentOffset(hip), rotation)
                .transformInverse(goal);
        offset(knee, local, thigh);
        Transforms.rotation(local, knee * SIZE, rotation).transform(offset(chain.effector, local, shin));
        bendKnee(Objects.requireNonNull(chain.limits[0]), local, knee * SIZE);

        Transforms.rotation(local, knee * SIZE, rotation).transform(offset(chain.effector, local, shin));
        Vector3f leg = Transforms.rotation(local, hip * SIZE, rotation).transform(shin.add(thigh));
        float w = leg.length() * goal.length() + leg.dot(goal);
        leg.cross(goal);
        Transforms.setRotation(leg.x, leg.y, leg.z, w, scratch, 0);
        Transforms.normalize(scratch, 0);
        Transforms.multiplyRotations(scratch, 0, local, hip * SIZE, local, hip * SIZE);
        skeleton.changed(hip);
    }

    /** Works in the plane of the hinge, where cosine and sine are those of the angle from thigh to shin. */
    private void bendKnee(LinkLimits limits, float[] local, int at) {
        int u = (limits.hinge + 1) % 3;
        int v = (limits.hinge + 2) % 3;
        float cosine = thigh.get(u) * shin.get(u) + thigh.get(v) * shin.get(v);
        float sine = thigh.get(u) * shin.get(v) - thigh.get(v) * shin.get(u);
        float squared = cosine * cosine + sine * sine;
        float length = (float) Math.sqrt(squared);
        float reachSquared = thigh.lengthSquared() + shin.lengthSquared() + 2 * thigh.dot(shin);
        float newCosine = Math.max(-length, Math.min(length, cosine + (goal.lengthSquared() - reachSquared) / 2));
        float newSine = Math.copySign((float) Math.sqrt(Math.max(0, squared - newCosine * newCosine)), sine);
        Transforms.setRotation(0, 0, 0, squared + newCosine * cosine + newSine * sine, scratch, 0);
        scratch[3 + limits.hinge] = newSine * cosine - newCosine * sine;
        Transforms.normalize(scratch, 0);
        Transforms.multiplyRotations(scratch, 0, local, at, local, at);
        limits.apply(local, at, false, scratch);
    }

    private Vector3f offset(int bone, float[] local, Vector3f dest) {
        return Transforms.position(rig.restOffsets, 3 * bone, dest)
                .add(local[bone * SIZE], local[bone * SIZE + 1], local[bone * SIZE + 2]);
    }
}

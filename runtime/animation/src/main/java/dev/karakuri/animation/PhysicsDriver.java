package dev.karakuri.animation;

import static dev.karakuri.animation.PhysicsStep.TICKS_PER_SECOND;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.ik.SolvePlan;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Runs a puppet's physics in fixed ticks on the puppet's own clock. Each tick poses the skeleton at the tick's own
 * time, so the frame rate changes nothing. The simulation is up to one tick ahead of the clock, and what is shown lies
 * between its last two ticks, relative to each bone's parent, so hair never trails its head.
 */
final class PhysicsDriver implements AutoCloseable {
    /** Rounding in a sum of times must not add a tick. */
    private static final double SLACK = 1e-5;

    /** A live update simulates no more than this many ticks, a quarter of a second, and skips what came before. */
    private static final int MOST_LIVE_TICKS = TICKS_PER_SECOND / 4;

    /** The acceleration that a wind of 1 m/s gives, in units a second squared. */
    private static final float WIND_PULL = 12;

    /** Stronger pull than three times gravity's would stretch joints. */
    private static final float STRONGEST_PULL = 300;

    private final Poser poser;
    private final RootTransform root;
    private final Vector3fc wind;
    private final BodyWorld world;
    private final RootPlacement stance = new RootPlacement();
    private final RootPlacement lastStance = new RootPlacement();
    private final Vector3d travel = new Vector3d();
    private final Vector3f vector = new Vector3f();
    private final Vector3f pull = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** The skeleton's local transforms after the last two ticks. */
    private final float[] earlier;

    private final float[] later;
    private final float[] shown = new float[SIZE];
    private long tick;
    private boolean warm;

    PhysicsDriver(CharacterModel model, PhysicsEngine engine, Poser poser, RootTransform root, Vector3fc wind) {
        this.poser = poser;
        this.root = root;
        this.wind = wind;
        earlier = model.rig.restPose.clone();
        later = model.rig.restPose.clone();
        world = new BodyWorld(model, engine);
    }

    /** Marks the chains whose every link is simulated, since physics overrules them anyway. */
    void skipOverruledChains(SolvePlan plan) {
        for (int chain = 0; chain < plan.chains.length; chain++) {
            poser.solver.skippedChains[chain] =
                    Arrays.stream(plan.chains[chain].links).allMatch(world.links::drives);
        }
    }

    /** Makes the next use start afresh. */
    void reset() {
        warm = false;
    }

    /** Runs the ticks of an update. Only a {@code live} one may drop time. */
    void advance(double from, double to, boolean live) {
        warmUp(from);
        long last = tickAt(to);
        if (live) {
            tick = Math.max(tick, last - MOST_LIVE_TICKS);
        }
        if (root.wasPlacedAfresh()) {
            lastStance.set(root.current);
        }
        while (tick < last) {
            // Where the caller will have put the root by the next tick is not known yet, so the root runs a tick
            // behind.
            double rootTime = Math.max(from, Math.min(to, (double) tick / TICKS_PER_SECOND));
            root.during((rootTime - from) / (to - from), poser.layers.get(0).travel(from, rootTime, travel), stance);
            followRoot();
            tick++;
            pose();
            world.advance(poser.skeleton);
            System.arraycopy(later, 0, earlier, 0, later.length);
            System.arraycopy(poser.skeleton.local, 0, later, 0, later.length);
        }
    }

    /** Settles the bodies into the pose at a time, unless they have a past. Overwrites the poser's pose. */
    void warmUp(double clock) {
        if (warm) {
            return;
        }
        tick = tickAt(clock);
        root.forgetMovement();
        stance.set(root.current);
        lastStance.set(stance);
        world.reset();
        pose();
        world.warmUp(poser.skeleton);
        System.arraycopy(poser.skeleton.local, 0, later, 0, later.length);
        System.arraycopy(later, 0, earlier, 0, later.length);
        warm = true;
    }

    /** Overwrites the simulated bones of the poser's skeleton with their state at a time. */
    void show(double clock) {
        double ticksAhead = tick - clock * TICKS_PER_SECOND;
        float back = ticksAhead < SLACK ? 0 : (float) Math.min(1, ticksAhead);
        PosedSkeleton skeleton = poser.skeleton;
        for (int bone : world.links.drivenBones) {
            int at = bone * SIZE;
            Transforms.mix(later, at, earlier, at, back, shown, 0);
            if (!world.links.carries(bone)) {
                System.arraycopy(skeleton.local, at, shown, 0, 3);
            }
            float weight = poser.pose.physicsWeights[bone];
            if (weight >= 1) {
                Transforms.copy(shown, 0, skeleton.local, at);
            } else if (weight > 0) {
                Transforms.mix(skeleton.local, at, shown, 0, weight, skeleton.local, at);
            }
            skeleton.changed(bone);
        }
    }

    /** In world metres. */
    void blast(double x, double y, double z, float speed, float radius) {
        RootPlacement now = root.current;
        world.blast(
                now.pointToModel(x, y, z, vector),
                speed / CharacterModel.METRES_PER_UNIT,
                radius / now.metresPerUnit());
    }

    @Override
    public void close() {
        Arrays.fill(poser.solver.skippedChains, false);
        world.close();
    }

    private static long tickAt(double clock) {
        return (long) Math.ceil(clock * TICKS_PER_SECOND - SLACK);
    }

    private void followRoot() {
        if (!stance.position.equals(lastStance.position) || !stance.rotation.equals(lastStance.rotation)) {
            lastStance.pointToModel(stance.position.x, stance.position.y, stance.position.z, vector);
            world.moveModel(
                    vector,
                    ModelSpace.mirror(lastStance.rotation.conjugate(rotation).mul(stance.rotation)));
        }
        lastStance.set(stance);
    }

    private void pose() {
        double time = (double) tick / TICKS_PER_SECOND;
        poser.poseBeforePhysics(time, stance);
        poser.poseAfterPhysics();
        poser.skeleton.finish();
        world.setSwitches(poser.pose.physicsWeights);
        float speed = wind.length();
        pull.zero();
        if (speed > 0) {
            stance.directionToModel(pull.set(wind)).mul(Math.min(STRONGEST_PULL / speed, WIND_PULL * gust(time)));
        }
        world.setForces(stance.directionToModel(vector.set(0, -1, 0)), pull);
    }

    /** A steady wind would only tilt gravity. Three waves that share no period make it flutter about its mean. */
    private static float gust(double time) {
        return (float) (1
                + 0.3 * StrictMath.sin(1.3 * time)
                + 0.2 * StrictMath.sin(4.7 * time)
                + 0.15 * StrictMath.sin(11.9 * time));
    }
}

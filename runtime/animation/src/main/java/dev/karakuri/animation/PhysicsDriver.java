package dev.karakuri.animation;

import static dev.karakuri.animation.PhysicsStep.TICKS_PER_SECOND;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.dynamics.BodyLinks;
import dev.karakuri.animation.internal.dynamics.BodyWorld;
import dev.karakuri.animation.internal.dynamics.SettledHair;
import dev.karakuri.animation.internal.dynamics.TickChanges;
import dev.karakuri.animation.internal.dynamics.TickEnvironment;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Runs a puppet's bodies, springs and tick modifiers in fixed ticks on the puppet's own clock. Each tick poses the
 * skeleton at the tick's own time, so the frame rate changes nothing. The simulation is up to one tick ahead of the
 * clock, and what is shown lies between its last two ticks, relative to each bone's parent, so hair never trails its head.
 */
final class PhysicsDriver implements AutoCloseable {
    /** Rounding in a sum of times must not add a tick. */
    private static final double SLACK = 1e-5;

    /** A live update simulates no more than this many ticks, a quarter of a second, and skips what came before. */
    private static final int MOST_LIVE_TICKS = TICKS_PER_SECOND / 4;

    private static final int SETTLING_TICKS = TICKS_PER_SECOND;

    /** A model remembers how its hair hangs under this many engines, such as Bullet nearby and springs far off. */
    private static final int MOST_ENGINES = 4;

    private final CharacterModel model;
    private final PoseEvaluator poser;
    private final RootTransform root;
    private final HairEnvironment environment;
    private final @Nullable PhysicsEngine engine;
    private final @Nullable BodyWorld bodies;
    private final @Nullable PoseModifier springs;
    private final TickEnvironment around = new TickEnvironment();
    private final PhysicsTick view;
    private final TickChanges changes;
    private final RootPlacement placement = new RootPlacement();
    private final Vector3d travel = new Vector3d();
    private final Vector3f vector = new Vector3f();
    private final float[] scratch = new float[SIZE];
    private long tick;

    /** What has to happen before the next tick. */
    private Start pending = Start.QUICK;

    private enum Start {
        NONE,
        MODIFIERS,
        QUICK,
        THOROUGH
    }

    /** Without an engine it runs only the puppet's own tick modifiers. */
    PhysicsDriver(
            CharacterModel model,
            @Nullable PhysicsEngine engine,
            PoseEvaluator poser,
            RootTransform root,
            HairEnvironment environment) {
        this.model = model;
        this.engine = engine;
        this.poser = poser;
        this.root = root;
        this.environment = environment;
        view = new PhysicsTick(around, poser.skeleton, poser.pose);
        changes = new TickChanges(model.rig.boneCount);
        springs = engine == null ? null : engine.springs(model);
        bodies = engine != null
                        && engine.movesBodies()
                        && model.rigidBodies().stream().anyMatch(RigidBody::isSimulated)
                ? bodyWorld(model, engine)
                : null;
    }

    /** Whether anything swings. */
    boolean hasWork() {
        return bodies != null || hasModifiers();
    }

    /** Marks the IK chains whose every link is simulated, since physics overrules them anyway. */
    void skipOverruledChains() {
        for (int chain = 0; bodies != null && chain < model.solvePlan.chains.length; chain++) {
            poser.solver.skippedChains[chain] =
                    Arrays.stream(model.solvePlan.chains[chain].links).allMatch(bodies.links::drives);
        }
    }

    /** Makes the next use start afresh: settled in its very pose, or else from how the model's hair hangs at rest. */
    void restart(boolean thoroughly) {
        pending = thoroughly || pending == Start.THOROUGH ? Start.THOROUGH : Start.QUICK;
    }

    /** Makes springs and tick modifiers start afresh, and leaves the bodies as they are. */
    void restartModifiers() {
        pending = pending == Start.NONE ? Start.MODIFIERS : pending;
    }

    /** Runs the ticks of an update. Only a {@code live} one may drop time. */
    void advance(double from, double to, boolean live) {
        warmUp(from);
        long last = tickAt(to);
        if (live) {
            tick = Math.max(tick, last - MOST_LIVE_TICKS);
        }
        if (root.wasPlacedAfresh()) {
            around.place(root.current);
        }
        while (tick < last) {
            // Where the caller will have put the root by the next tick is not known yet, so the root runs a tick
            // behind.
            double rootTime = Math.max(from, Math.min(to, (double) tick / TICKS_PER_SECOND));
            double share = (rootTime - from) / (to - from);
            root.during(share, poser.layers.get(0).travel(from, rootTime, travel), placement);
            around.move(placement);
            tick++;
            pose(share, bodies != null);
            if (bodies != null) {
                bodies.advance(poser.skeleton, poser.pose.physicsWeights, around);
            }
            modify();
            around.forgetBlasts();
        }
        environment.forgetMovement();
    }

    /** Starts whatever has no past, in the pose at a time. Overwrites the poser's pose. */
    void warmUp(double clock) {
        if (pending == Start.NONE) {
            return;
        }
        if (pending == Start.MODIFIERS) {
            around.place(around.root);
            pose(0, true);
            if (bodies != null) {
                bodies.show(0, poser.pose.physicsWeights, poser.skeleton);
                poser.skeleton.finish();
            }
            settleModifiers();
        } else {
            start(
                    clock,
                    pending == Start.QUICK && engine != null && poser.eachTick.isEmpty() ? settledHair(engine) : null);
        }
        pending = Start.NONE;
    }

    /** Overwrites the bones that bodies drive, in the poser's skeleton, with their state at a time. */
    void showBodies(double clock) {
        if (bodies != null) {
            bodies.show(ticksAhead(clock), poser.pose.physicsWeights, poser.skeleton);
        }
    }

    /** Adds what springs and tick modifiers had done at a time. */
    void showModifiers(double clock) {
        changes.show(ticksAhead(clock), poser.pose.physicsWeights, poser.skeleton);
    }

    /** In world metres. */
    void blast(double x, double y, double z, float speed, float radius) {
        RootPlacement now = root.current;
        around.blast(
                now.pointToModel(x, y, z, vector),
                speed / CharacterModel.METRES_PER_UNIT,
                radius / now.metresPerUnit());
    }

    @Override
    public void close() {
        Arrays.fill(poser.solver.skippedChains, false);
        if (bodies != null) {
            bodies.close();
        }
    }

    private static BodyWorld bodyWorld(CharacterModel model, PhysicsEngine engine) {
        BodyLinks links = new BodyLinks(model.rig, model.rigidBodies(), model.joints());
        PhysicsStep step = new PhysicsStep(model.rigidBodies().size());
        return new BodyWorld(model.rig, links, step.state, step.solverOn(engine.create(model)));
    }

    private static long tickAt(double clock) {
        return (long) Math.ceil(clock * TICKS_PER_SECOND - SLACK);
    }

    private float ticksAhead(double clock) {
        double ahead = tick - clock * TICKS_PER_SECOND;
        return ahead < SLACK ? 0 : (float) Math.min(1, ahead);
    }

    private boolean hasModifiers() {
        return springs != null || !poser.eachTick.isEmpty();
    }

    private void start(double clock, @Nullable SettledHair settled) {
        tick = tickAt(clock);
        root.forgetMovement();
        environment.forgetMovement();
        around.place(root.current);
        around.forgetBlasts();
        pose(0, true);
        PosedSkeleton skeleton = poser.skeleton;
        if (settled == null || !settled.suits(skeleton, around)) {
            settle();
            return;
        }
        if (bodies != null) {
            settled.hangBodies(poser.pose.physicsWeights, skeleton);
            skeleton.finish();
            bodies.startFrom(skeleton, poser.pose.physicsWeights);
        }
        startModifiers(settled);
    }

    /** Settles everything in the pose that the poser's skeleton has. */
    private void settle() {
        if (bodies != null) {
            bodies.settle(poser.skeleton, poser.pose.physicsWeights, around);
        }
        settleModifiers();
    }

    /** Settles the model once for all the puppets that share it and an engine. Every later state is the same either way. */
    private SettledHair settledHair(PhysicsEngine engine) {
        List<SettledHair> known = model.settledHair;
        for (SettledHair settled : known) {
            if (settled.engine.equals(engine)) {
                return settled;
            }
        }
        around.place(new RootPlacement());
        around.levelGround();
        around.forgetBlasts();
        around.wind.zero();
        around.obstacles.count = 0;
        poser.rest(around.root);
        view.finished = true;
        settle();
        int[] driven = bodies == null ? new int[0] : bodies.links.drivenBones;
        List<SettledHair> kept = new ArrayList<>(known.subList(0, Math.min(known.size(), MOST_ENGINES - 1)));
        kept.add(0, new SettledHair(engine, model.rig, driven, poser.skeleton, changes));
        model.settledHair = kept;
        return kept.get(0);
    }

    private void settleModifiers() {
        startModifiers(null);
        for (int i = 0; hasModifiers() && i < SETTLING_TICKS; i++) {
            modify();
        }
    }

    private void startModifiers(@Nullable SettledHair settled) {
        changes.clear();
        if (hasModifiers()) {
            float[] bones = poser.pose.bones;
            System.arraycopy(poser.skeleton.local, 0, bones, 0, bones.length);
            if (settled != null) {
                settled.hangSprings(bones);
            }
            runModifiers(true);
            // The start has no tick before it to be shown from.
            changes.record(poser.skeleton.local, bones);
        }
    }

    private void modify() {
        if (hasModifiers()) {
            System.arraycopy(poser.skeleton.local, 0, poser.pose.bones, 0, poser.pose.bones.length);
            runModifiers(false);
        }
    }

    private void runModifiers(boolean first) {
        view.first = first;
        poser.runTick((double) tick / TICKS_PER_SECOND, view, springs);
        changes.record(poser.skeleton.local, poser.pose.bones);
    }

    /** Poses the skeleton at the tick's time, and senses the world {@code share} of the way through the update. */
    private void pose(double share, boolean everyBone) {
        double time = (double) tick / TICKS_PER_SECOND;
        poser.poseBeforePhysics(time, around.root);
        poser.poseAfterPhysics();
        view.finished = everyBone || poser.skeleton.scales != null;
        if (view.finished) {
            poser.skeleton.finish();
        }
        GroundProbe ground = environment.ground;
        if (ground == null) {
            around.levelGround();
        } else {
            int center = environment.center(model);
            vector.zero();
            if (center >= 0) {
                view.transform(center, scratch, 0);
                Transforms.position(scratch, 0, vector);
            }
            around.findGround(ground, vector);
        }
        environment.sense(time, share, around);
    }
}

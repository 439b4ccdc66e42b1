package dev.karakuri.animation.internal.dynamics;

import static dev.karakuri.animation.internal.dynamics.TickEnvironment.JUMP_ANGLE;
import static dev.karakuri.animation.internal.dynamics.TickEnvironment.TELEPORT_SPEED;
import static dev.karakuri.animation.internal.dynamics.TickEnvironment.TOP_SPEED;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.Arrays;
import org.joml.Vector3f;

/**
 * One puppet's simulation, kept within what its joints can bear. The model has a place of its own in the simulation,
 * which follows its movement through the world only up to a top speed. So a run swings the hair, a teleport leaves it
 * as it was, and coordinates stay small however far the puppet goes.
 */
public final class BodyWorld implements AutoCloseable {
    /** Moves the bodies of a {@link BodyState}; each method is a physics step's action of its name. */
    public interface Solver extends AutoCloseable {
        void advance();

        void reset();

        void move();

        @Override
        void close();
    }

    private static final float GRAVITY = 98;

    /** The acceleration that wind gives for each unit a second. */
    private static final float WIND_PULL = 0.96f;

    /** An anchor that moves further than this in a tick, apart from the others, has jumped. */
    private static final float JUMP_DISTANCE = 1.5f;

    /** A jump is eased over unseen ticks: this many for each multiple of the limits above. */
    private static final int TICKS_FOR_A_JUMP = 8;

    /** Bodies whose physics is switched off go to their keys as through a jump of this size. */
    private static final int JUMPS_FOR_A_CATCH = 3;

    /** A warm-up eases in from the rest pose for this many ticks, and then holds for as many. */
    private static final int WARM_UP_TICKS = 60;

    /** After a start from settled hair, the limbs that the bodies feel move out from rest for this many ticks. */
    private static final int LIMB_TICKS = 30;

    private static final float RECENTER_DISTANCE = 256;
    private static final float LOST_DISTANCE = 1e6f;

    public final BodyLinks links;

    private final PackedSkeleton rig;
    private final Solver solver;
    private final BodyState step;

    /** Where model space lies in the simulation. */
    private final float[] frame = Transforms.identities(1);

    /** The local transforms of the pose that the bodies were last led to. */
    private final float[] lastPose;

    /** The skeleton's local transforms after the last two ticks. */
    private final float[] earlier;

    private final float[] later;
    private final PosedSkeleton eased;
    private final float[] nextAnchors;
    private int limbTicksLeft;
    private final float[] scratch = new float[2 * SIZE];
    private final Vector3f drift = new Vector3f();
    private final Vector3f vector = new Vector3f();
    private final Vector3f kick = new Vector3f();

    public BodyWorld(PackedSkeleton rig, BodyLinks links, BodyState step, Solver solver) {
        this.rig = rig;
        this.links = links;
        this.step = step;
        this.solver = solver;
        lastPose = rig.restPose.clone();
        earlier = rig.restPose.clone();
        later = rig.restPose.clone();
        eased = new PosedSkeleton(rig);
        nextAnchors = new float[step.bodies.length];
    }

    /** Forgets the past, and leads the bodies from the rest pose to a finished skeleton's, so that no leg starts through a skirt. */
    public void settle(PosedSkeleton skeleton, float[] physicsWeights, TickEnvironment around) {
        eased.start(rig.restPose);
        eased.finish();
        reset(eased, 0);
        links.hold(physicsWeights, step.held);
        ease(skeleton, WARM_UP_TICKS, around);
        ease(skeleton, WARM_UP_TICKS, around);
        writeBack(skeleton);
        System.arraycopy(later, 0, earlier, 0, later.length);
    }

    /** Forgets the past, and starts the bodies where a finished skeleton has their bones. The limbs follow in the next ticks. */
    public void startFrom(PosedSkeleton skeleton, float[] physicsWeights) {
        limbTicksLeft = LIMB_TICKS;
        reset(withEasedLimbs(skeleton), LIMB_TICKS);
        links.hold(physicsWeights, step.held);
        System.arraycopy(skeleton.local, 0, later, 0, later.length);
        System.arraycopy(later, 0, earlier, 0, later.length);
    }

    /** Advances one tick towards a finished skeleton's pose, and moves its driven bones to their bodies. */
    public void advance(PosedSkeleton skeleton, float[] physicsWeights, TickEnvironment around) {
        if (around.hasBlasts()) {
            takeBlasts(around);
        }
        Transforms.multiply(frame, 0, around.movement, 0, frame, 0);
        Transforms.normalize(frame, 0);
        measureDrift(skeleton.world);
        float jump = jumpSize();
        if (links.hold(physicsWeights, step.held)) {
            // Bodies whose physics is switched off are led from where they have swung to, not snatched.
            for (int bone : links.drivenBones) {
                Transforms.copy(later, bone * SIZE, lastPose, bone * SIZE);
            }
            jump = Math.max(jump, JUMPS_FOR_A_CATCH);
        }
        if (jump > 1) {
            limbTicksLeft = 0;
            ease(skeleton, (int) Math.min(WARM_UP_TICKS, jump * TICKS_FOR_A_JUMP), around);
        } else {
            float speed = drift.length();
            if (speed > TOP_SPEED) {
                holdBack(speed > TELEPORT_SPEED ? 1 : 1 - TOP_SPEED / speed);
            }
            limbTicksLeft = Math.max(0, limbTicksLeft - 1);
            PosedSkeleton felt = limbTicksLeft > 0 ? withEasedLimbs(skeleton) : skeleton;
            tick(felt.world, around);
            System.arraycopy(felt.local, 0, lastPose, 0, lastPose.length);
        }
        System.arraycopy(later, 0, earlier, 0, later.length);
        writeBack(skeleton);
        recenter();
    }

    /** Gives the driven bones their state of {@code back} of a tick before the last, each by its weight. */
    public void show(float back, float[] physicsWeights, PosedSkeleton skeleton) {
        for (int bone : links.drivenBones) {
            int at = bone * SIZE;
            Transforms.mix(later, at, earlier, at, back, scratch, 0);
            if (!links.carries(bone)) {
                System.arraycopy(skeleton.local, at, scratch, 0, 3);
            }
            if (physicsWeights[bone] >= 1) {
                Transforms.copy(scratch, 0, skeleton.local, at);
            } else if (physicsWeights[bone] > 0) {
                Transforms.mix(skeleton.local, at, scratch, 0, physicsWeights[bone], skeleton.local, at);
            }
            skeleton.changed(bone);
        }
    }

    @Override
    public void close() {
        solver.close();
    }

    private void reset(PosedSkeleton skeleton, int limbTicks) {
        limbTicksLeft = limbTicks;
        Transforms.copy(Transforms.IDENTITY, 0, frame, 0);
        Arrays.fill(step.kicks, 0);
        System.arraycopy(skeleton.local, 0, lastPose, 0, lastPose.length);
        links.place(links.all, skeleton.world, frame, step.bodies);
        if (isSound()) {
            solver.reset();
        }
    }

    private PosedSkeleton withEasedLimbs(PosedSkeleton skeleton) {
        float share = smooth(1 - (float) limbTicksLeft / LIMB_TICKS);
        eased.start(skeleton.local);
        for (int bone : links.limbs) {
            Transforms.scale(skeleton.local, bone * SIZE, share, eased.local, bone * SIZE);
        }
        eased.finish();
        return eased;
    }

    private static float smooth(float share) {
        return share * share * (3 - 2 * share);
    }

    private void takeBlasts(TickEnvironment around) {
        Transforms.invert(frame, 0, scratch, 0);
        for (int body : links.simulated) {
            Transforms.multiply(scratch, 0, step.bodies, body * SIZE, scratch, SIZE);
            around.kick(Transforms.position(scratch, SIZE, vector), kick);
            Transforms.rotate(frame, 0, 1, kick.x, kick.y, kick.z, step.kicks, 3 * body);
        }
    }

    /** Blends from the last pose to the skeleton's over some ticks, on the spot. */
    private void ease(PosedSkeleton skeleton, int ticks, TickEnvironment around) {
        for (int tick = 1; tick <= ticks; tick++) {
            float share = smooth((float) tick / ticks);
            for (int at = 0; at < lastPose.length; at += SIZE) {
                Transforms.mix(lastPose, at, skeleton.local, at, share, eased.local, at);
            }
            eased.finish();
            measureDrift(eased.world);
            holdBack(1);
            tick(eased.world, around);
        }
        System.arraycopy(skeleton.local, 0, lastPose, 0, lastPose.length);
    }

    private void tick(float[] world, TickEnvironment around) {
        links.place(links.followers, world, frame, step.bodies);
        for (int body : links.simulated) {
            if (step.held[body]) {
                links.place(body, world, frame, step.bodies);
            }
        }
        if (!isSound()) {
            return;
        }
        around.root.directionToModel(vector.set(0, -GRAVITY, 0)).fma(WIND_PULL, around.wind);
        Transforms.rotate(frame, 0, 1, vector.x, vector.y, vector.z, scratch, 0);
        Transforms.position(scratch, 0, step.gravity);
        Transforms.multiply(frame, 0, around.ground, 0, step.floor, 0);
        step.obstacles.set(around.obstacles, frame);
        solver.advance();
        Arrays.fill(step.kicks, 0);
    }

    /** If the simulation has blown up, it starts again from the keyed pose. */
    private void writeBack(PosedSkeleton skeleton) {
        if (isSound()) {
            links.drive(step.bodies, frame, skeleton);
        } else {
            reset(skeleton, 0);
        }
        System.arraycopy(skeleton.local, 0, later, 0, later.length);
    }

    private boolean isSound() {
        for (float value : step.bodies) {
            if (!(Math.abs(value) < LOST_DISTANCE)) {
                return false;
            }
        }
        return true;
    }

    /** Sets {@link #drift} to how far the anchors would move, on average, to reach a pose. */
    private void measureDrift(float[] world) {
        links.place(links.anchors, world, frame, nextAnchors);
        drift.zero();
        for (int anchor : links.anchors) {
            drift.add(movement(anchor));
        }
        drift.div(Math.max(1, links.anchors.length));
    }

    /** The anchors' largest movement apart from the drift, or their largest turn, as a multiple of a jump. */
    private float jumpSize() {
        float size = 0;
        for (int anchor : links.anchors) {
            float dot = 0;
            for (int at = anchor * SIZE + 3; at < (anchor + 1) * SIZE; at++) {
                dot += nextAnchors[at] * step.bodies[at];
            }
            float angle = (float) Math.sqrt(8 * Math.max(0, 1 - Math.abs(dot)));
            size = Math.max(size, Math.max(angle / JUMP_ANGLE, movement(anchor).distance(drift) / JUMP_DISTANCE));
        }
        return size;
    }

    private Vector3f movement(int anchor) {
        int at = anchor * SIZE;
        return Transforms.position(nextAnchors, at, vector)
                .sub(step.bodies[at], step.bodies[at + 1], step.bodies[at + 2]);
    }

    private void holdBack(float share) {
        frame[0] -= share * drift.x;
        frame[1] -= share * drift.y;
        frame[2] -= share * drift.z;
    }

    private void recenter() {
        int reference = links.anchors.length > 0 ? links.anchors[0] * SIZE : 0;
        Transforms.position(links.anchors.length > 0 ? step.bodies : frame, reference, vector);
        if (vector.length() > RECENTER_DISTANCE && isSound()) {
            for (int axis = 0; axis < 3; axis++) {
                frame[axis] -= vector.get(axis);
                for (int body : links.all) {
                    step.bodies[body * SIZE + axis] -= vector.get(axis);
                }
            }
            solver.move();
        }
    }
}

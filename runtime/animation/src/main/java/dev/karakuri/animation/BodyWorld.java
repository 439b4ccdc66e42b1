package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One puppet's simulation, kept within what its joints can bear. The model has a place of its own in the simulation,
 * which follows its movement through the world only up to a top speed. So a run swings the hair, a teleport leaves it
 * as it was, and coordinates stay small however far the puppet goes.
 */
final class BodyWorld implements AutoCloseable {
    private static final float GRAVITY = 98;

    /** The fastest movement of the whole body that is felt, in units a tick: about 7 m/s. */
    private static final float TOP_SPEED = 0.7f;

    /** Movement faster than this, about 38 m/s, is a teleport and is not felt at all. */
    private static final float TELEPORT_SPEED = 4;

    /** The fastest turn of the root that is felt, in radians a tick: two turns a second. */
    private static final float TOP_TURN = 0.105f;

    /** An anchor that moves or turns further than this in a tick has jumped, as at a cut or the end of a loop. */
    private static final float JUMP_DISTANCE = 1.5f;

    private static final float JUMP_ANGLE = 0.5f;

    /** A jump is eased over unseen ticks: this many for each multiple of the limits above. */
    private static final int TICKS_FOR_A_JUMP = 8;

    /** Bodies whose physics is switched off go to their keys as through a jump of this size. */
    private static final int JUMPS_FOR_A_CATCH = 3;

    /** A warm-up eases in from the rest pose for this many ticks, and then holds for as many. */
    private static final int WARM_UP_TICKS = 60;

    private static final float RECENTER_DISTANCE = 256;
    private static final float LOST_DISTANCE = 1e6f;
    private static final float STRONGEST_KICK = 100;

    final BodyLinks links;

    private final PackedSkeleton rig;
    private final PhysicsSimulation simulation;
    private final PhysicsStep step;

    /** Where model space lies in the simulation. */
    private final float[] frame;

    /** The local transforms of the pose that the bodies were last led to. */
    private final float[] lastPose;

    private final PosedSkeleton eased;
    private final float[] nextAnchors;
    private boolean caught;
    private final float[] turn = Transforms.identities(2);
    private final Vector3f drift = new Vector3f();
    private final Vector3f vector = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    BodyWorld(CharacterModel model, PhysicsEngine engine) {
        rig = model.rig;
        links = new BodyLinks(model);
        step = new PhysicsStep(links.all.length);
        frame = step.floor;
        lastPose = rig.restPose.clone();
        eased = new PosedSkeleton(rig);
        nextAnchors = new float[step.bodies.length];
        simulation = engine.create(model);
    }

    /** Sets gravity and wind from a unit direction and an acceleration, both in model space. */
    void setForces(Vector3fc down, Vector3fc wind) {
        Transforms.rotation(frame, 0, rotation)
                .transform(step.gravity.set(down).mul(GRAVITY).add(wind));
    }

    /** Holds the bodies of the bones whose physics is off, and lets the others go. */
    void setSwitches(float[] physicsWeights) {
        caught = links.hold(physicsWeights, step.held);
    }

    /** Moves the model by an offset and a rotation in its own space. */
    void moveModel(Vector3fc offset, Quaternionf by) {
        Transforms.transformPoint(frame, 0, offset.x(), offset.y(), offset.z(), frame, 0);
        float angle = 2 * (float) Math.sqrt(by.x * by.x + by.y * by.y + by.z * by.z);
        Transforms.setRotation(by, turn, 0);
        Transforms.scale(turn, 0, angle > TOP_TURN ? TOP_TURN / angle : 1, turn, SIZE);
        Transforms.multiplyRotations(frame, 0, turn, SIZE, frame, 0);
        Transforms.normalize(frame, 0);
    }

    /** Forgets the past. Call {@link #warmUp} next. */
    void reset() {
        System.arraycopy(Transforms.IDENTITY, 0, frame, 0, SIZE);
        Arrays.fill(step.kicks, 0);
        System.arraycopy(rig.restPose, 0, lastPose, 0, lastPose.length);
        eased.start(lastPose);
        eased.finish();
        links.place(links.all, eased.world, frame, step.bodies);
        run(PhysicsStep.Action.RESET);
    }

    /** Leads the bodies from the rest pose to a finished skeleton's, which keeps legs from starting through a skirt. */
    void warmUp(PosedSkeleton skeleton) {
        ease(skeleton, WARM_UP_TICKS);
        ease(skeleton, WARM_UP_TICKS);
        writeBack(skeleton);
    }

    /** Advances one tick towards a finished skeleton's pose, and moves its driven bones to their bodies. */
    void advance(PosedSkeleton skeleton) {
        measureDrift(skeleton.world);
        float jump = jumpSize();
        if (caught) {
            // Held bodies are led from where they have swung to, not snatched.
            eased.start(lastPose);
            eased.finish();
            links.drive(step.bodies, frame, eased);
            System.arraycopy(eased.local, 0, lastPose, 0, lastPose.length);
            jump = Math.max(jump, JUMPS_FOR_A_CATCH);
        }
        if (jump > 1) {
            ease(skeleton, (int) Math.min(WARM_UP_TICKS, jump * TICKS_FOR_A_JUMP));
        } else {
            float speed = drift.length();
            if (speed > TOP_SPEED) {
                holdBack(speed > TELEPORT_SPEED ? 1 : 1 - TOP_SPEED / speed);
            }
            tick(skeleton.world);
            System.arraycopy(skeleton.local, 0, lastPose, 0, lastPose.length);
        }
        writeBack(skeleton);
        recenter();
    }

    /**
     * Throws the bodies within {@code radius} of a point away from it, the nearest at {@code speed}. In model space.
     */
    void blast(Vector3fc center, float speed, float radius) {
        Transforms.transformPoint(frame, 0, center.x(), center.y(), center.z(), turn, SIZE);
        for (int body : links.simulated) {
            Transforms.position(step.bodies, body * SIZE, vector).sub(turn[SIZE], turn[SIZE + 1], turn[SIZE + 2]);
            float distance = vector.length();
            if (distance > 0 && distance < radius) {
                vector.mul(Math.min(STRONGEST_KICK, speed * (1 - distance / radius)) / distance);
                vector.add(step.kicks[3 * body], step.kicks[3 * body + 1], step.kicks[3 * body + 2]);
                vector.mul(STRONGEST_KICK / Math.max(STRONGEST_KICK, vector.length()));
                Transforms.setPosition(vector, step.kicks, 3 * body);
            }
        }
    }

    @Override
    public void close() {
        simulation.close();
    }

    /** Blends from the last pose to the skeleton's over some ticks, on the spot. */
    private void ease(PosedSkeleton skeleton, int ticks) {
        for (int tick = 1; tick <= ticks; tick++) {
            float share = (float) tick / ticks;
            share = share * share * (3 - 2 * share);
            for (int at = 0; at < lastPose.length; at += SIZE) {
                Transforms.mix(lastPose, at, skeleton.local, at, share, eased.local, at);
            }
            eased.finish();
            measureDrift(eased.world);
            holdBack(1);
            tick(eased.world);
        }
        System.arraycopy(skeleton.local, 0, lastPose, 0, lastPose.length);
    }

    private void tick(float[] world) {
        links.place(links.followers, world, frame, step.bodies);
        for (int body : links.simulated) {
            if (step.held[body]) {
                links.place(body, world, frame, step.bodies);
            }
        }
        if (!isSound()) {
            return;
        }
        run(PhysicsStep.Action.ADVANCE);
        Arrays.fill(step.kicks, 0);
    }

    /** If the simulation has blown up, it starts again from the keyed pose. */
    private void writeBack(PosedSkeleton skeleton) {
        if (!isSound()) {
            System.arraycopy(Transforms.IDENTITY, 0, frame, 0, SIZE);
            links.place(links.all, skeleton.world, frame, step.bodies);
            if (isSound()) {
                run(PhysicsStep.Action.RESET);
            }
        } else {
            links.drive(step.bodies, frame, skeleton);
        }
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
            run(PhysicsStep.Action.MOVE);
        }
    }

    private void run(PhysicsStep.Action action) {
        step.action = action;
        simulation.run(step);
    }
}

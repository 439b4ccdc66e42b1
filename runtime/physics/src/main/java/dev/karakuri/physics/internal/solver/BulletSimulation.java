package dev.karakuri.physics.internal.solver;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import com.badlogic.gdx.physics.bullet.Bullet;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsSimulation;
import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import dev.karakuri.physics.internal.contacts.Collider;
import dev.karakuri.physics.internal.contacts.ContactPoints;
import dev.karakuri.physics.internal.contacts.NarrowPhase;
import dev.karakuri.physics.internal.contacts.SweepAndPrune;
import dev.karakuri.physics.internal.settling.Islands;
import dev.karakuri.physics.internal.settling.JointRecovery;
import dev.karakuri.physics.internal.settling.SleepThresholds;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** One puppet's physics: takes each tick through its stages. */
public final class BulletSimulation implements PhysicsSimulation {
    /** Of the floor and the obstacles. */
    private static final float FLOOR_FRICTION = 0.5f;

    private final NativeObjects natives = new NativeObjects(this);
    private final List<RigidBody> bodies;
    private final List<SpringJoint> joints;
    private final Collider[] colliders;
    private final SweepAndPrune broadPhase;
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final BulletWorld world;
    private final Obstacles obstacles;
    private final JointRecovery partedJoints;
    private final Islands islands;

    /** Where the bodies are. */
    private final float[] transforms;

    /** Where the floor and the led bodies were, and what gravity was, when each last disturbed something. */
    private final float[] lastLed;

    private final float[] lastFloor = new float[STRIDE];
    private final Vector3f lastGravity = new Vector3f();

    /** The bodies that follow bones, or are held, and have moved in this tick. */
    private final boolean[] moved;

    private final boolean[] held;
    private final SweepAndPrune.Pairs collide = this::collide;
    private final IntConsumer restart = this::restart;
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f up = new Vector3f();
    private boolean closed;

    /** Builds a model's bodies and joints at rest. */
    public BulletSimulation(CharacterModel model) {
        bodies = model.rigidBodies();
        joints = model.joints();
        RestPose rest = new RestPose(model);
        transforms = rest.transforms;
        lastLed = transforms.clone();
        moved = new boolean[bodies.size()];
        held = new boolean[bodies.size()];
        colliders = bodies.stream()
                .map(body -> new Collider().shape(body.form(), body.size()))
                .toArray(Collider[]::new);
        broadPhase = new SweepAndPrune(bodies, colliders);
        partedJoints = new JointRecovery(model, transforms);
        islands = new Islands(model);
        synchronized (NativeObjects.LOCK) {
            world = new BulletWorld(model, rest, natives);
        }
        obstacles = new Obstacles(world);
    }

    /** Loads Bullet's native library, unless the game has. */
    public static void loadNatives() {
        synchronized (NativeObjects.LOCK) {
            if (!SharedLibraryLoader.isLoaded("gdx-bullet")) {
                Bullet.init(false, false);
            }
        }
    }

    @Override
    public void run(PhysicsStep step) {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        // Holding the monitor keeps this reachable, and so its natives alive. Android 8 lacks reachabilityFence.
        synchronized (this) {
            if (step.action() == PhysicsStep.Action.ADVANCE) {
                advance(step);
            } else {
                place(step.bodies(), step.action() == PhysicsStep.Action.RESET);
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        natives.free();
    }

    private void place(float[] wanted, boolean atRest) {
        System.arraycopy(wanted, 0, transforms, 0, transforms.length);
        System.arraycopy(wanted, 0, lastLed, 0, transforms.length);
        for (int body = 0; body < colliders.length; body++) {
            islands.wake(body);
            colliders[body].place(transforms, body * STRIDE);
            if (atRest) {
                restart(body);
            } else {
                world.place(body, transforms);
            }
        }
        obstacles.forget();
        if (atRest) {
            world.manifolds.dropStale();
        }
    }

    private void restart(int body) {
        world.stop(body);
        world.place(body, transforms);
    }

    private void advance(PhysicsStep step) {
        takeDisturbances(step);
        for (int body = 0; body < colliders.length; body++) {
            if (moved[body]) {
                colliders[body].sweepTo(transforms, body * STRIDE);
            } else {
                colliders[body].place(transforms, body * STRIDE);
            }
        }
        broadPhase.sweep(collide);
        for (int obstacle = 0; obstacle < obstacles.count(); obstacle++) {
            collideWithObstacle(obstacle);
        }
        collideWithFloor(step.floor());
        world.manifolds.dropStale();
        if (setBodies(step)) {
            world.step(step.gravity(), transforms);
            partedJoints.putBack(transforms, world.fixed, restart);
        }
        islands.endTick(transforms);
        System.arraycopy(transforms, 0, step.bodies(), 0, transforms.length);
    }

    /** Takes the led bodies' new transforms, and wakes what they, the kicks and the forces disturb. */
    private void takeDisturbances(PhysicsStep step) {
        boolean everywhere = SleepThresholds.update(step.floor(), 0, lastFloor, 0);
        everywhere |= obstacles.update(step);
        if (!lastGravity.equals(step.gravity(), SleepThresholds.TOLERANCE)) {
            lastGravity.set(step.gravity());
            everywhere = true;
        }
        float[] kicks = step.kicks();
        for (int body = 0; body < colliders.length; body++) {
            boolean switched = held[body] != step.held()[body];
            held[body] = step.held()[body];
            moved[body] = isLed(body) && SleepThresholds.update(step.bodies(), body * STRIDE, lastLed, body * STRIDE);
            if (isLed(body)) {
                System.arraycopy(step.bodies(), body * STRIDE, transforms, body * STRIDE, STRIDE);
            }
            if (everywhere || switched || moved[body] || isKicked(kicks, body)) {
                islands.drive(body);
            }
        }
        for (int i = 0; i < joints.size(); i++) {
            SpringJoint joint = joints.get(i);
            if (moved[joint.bodyA()] != moved[joint.bodyB()]) {
                int other = moved[joint.bodyA()] ? joint.bodyB() : joint.bodyA();
                if (!isLed(other)) {
                    islands.drive(other);
                }
            }
        }
    }

    private void collide(int a, int b) {
        if (islands.isDriven(a) || islands.isDriven(b)) {
            islands.wake(a);
            islands.wake(b);
        }
        if (!isFree(a) && !isFree(b)) {
            return;
        }
        ContactPoints points = narrowPhase.between(colliders[a], colliders[b]);
        if (points.count() > 0) {
            RigidBody first = bodies.get(a);
            RigidBody second = bodies.get(b);
            world.manifolds.set(
                    (long) a << 32 | b,
                    world.body(a),
                    world.body(b),
                    points,
                    first.friction() * second.friction(),
                    first.restitution() * second.restitution());
        }
    }

    private void collideWithObstacle(int index) {
        Obstacles.Entry obstacle = obstacles.get(index);
        for (int body = 0; body < colliders.length; body++) {
            if (obstacle.collider.isNear(colliders[body])
                    && !isLed(body)
                    && bodies.get(body).collidesWith() != 0) {
                ContactPoints points = narrowPhase.between(colliders[body], obstacle.collider);
                if (obstacle.moved) {
                    islands.wake(body);
                }
                if (points.count() > 0) {
                    float friction = FLOOR_FRICTION * bodies.get(body).friction();
                    long pair = (long) body << 32 | (colliders.length + index);
                    world.manifolds.set(pair, world.body(body), obstacle.body, points, friction, 0);
                }
            }
        }
    }

    private void collideWithFloor(float[] floor) {
        rotation.set(floor[3], floor[4], floor[5], floor[6]).transformPositiveY(up);
        float height = up.dot(floor[0], floor[1], floor[2]);
        for (int body = 0; body < colliders.length; body++) {
            if (isFree(body) && bodies.get(body).collidesWith() != 0) {
                ContactPoints points = narrowPhase.withPlane(colliders[body], up, height);
                if (points.count() > 0) {
                    float friction = FLOOR_FRICTION * bodies.get(body).friction();
                    world.manifolds.set(~body, world.body(body), world.floor(), points, friction, 0);
                }
            }
        }
    }

    /** Tells Bullet what each body is to do in this tick. Returns whether any is left for it to move. */
    private boolean setBodies(PhysicsStep step) {
        float[] kicks = step.kicks();
        boolean anyFree = false;
        for (int body = 0; body < colliders.length; body++) {
            anyFree |= isFree(body);
        }
        for (int body = 0; body < colliders.length; body++) {
            world.setFixed(body, !isFree(body));
            if (isFree(body)) {
                world.setDrag(body, islands.hasDrag(body));
                if (isKicked(kicks, body)) {
                    world.kick(body, kicks[3 * body], kicks[3 * body + 1], kicks[3 * body + 2]);
                }
            } else if (isLed(body) && anyFree) {
                world.lead(body, transforms);
            } else if (moved[body]) {
                world.place(body, transforms);
            }
        }
        return anyFree;
    }

    private boolean isLed(int body) {
        return held[body] || !bodies.get(body).isSimulated();
    }

    private boolean isFree(int body) {
        return !isLed(body) && !islands.isAsleep(body);
    }

    private static boolean isKicked(float[] kicks, int body) {
        return kicks[3 * body] != 0 || kicks[3 * body + 1] != 0 || kicks[3 * body + 2] != 0;
    }
}

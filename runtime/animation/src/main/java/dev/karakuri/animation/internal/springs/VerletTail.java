package dev.karakuri.animation.internal.springs;

import static dev.karakuri.animation.PhysicsStep.TICKS_PER_SECOND;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsTick;
import dev.karakuri.animation.SpringChain;
import dev.karakuri.animation.SpringSettings;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The tail of one spring bone: a point that keeps its distance from the bone, moved by Verlet steps in model space.
 *
 * <p>VRM's step is not independent of the frame rate, and models are tuned at 60. So drag is spread over the two ticks
 * of such a frame, and forces are scaled to give the same final speed.
 */
public final class VerletTail {
    /** A shorter bone has no direction to swing, in model units. */
    private static final float SHORTEST = 1e-4f;

    /** How much of the wind's velocity drag pulls a tail to. Hair shelters itself. */
    private static final float WIND_SHARE = 0.4f;

    /** Even a joint without drag feels the wind this much. */
    private static final float LEAST_WIND_DRAG = 0.02f;

    /** Nearer than this to pointing backwards, the cross product has no direction. */
    private static final float HALF_TURN = 1e-5f;

    private final Vector3f restDirection;
    private final float length;
    private final float radius;

    /** As {@link #radius}, but no more than its height at rest; negative if it hangs below the model's feet anyway. */
    private final float groundRadius;

    private final PlacedCollider[] colliders;

    /** The share of its speed that a tick leaves it. */
    private final float kept;

    /** What each adds in a tick, in model units; gravity in the world's axes, and wind for each unit a second. */
    private final float stiffness;

    private final @Nullable Vector3f gravity;
    private final float wind;
    private final float leastCosine;
    private final float limitSine;

    private final Vector3f position = new Vector3f();
    private final Vector3f velocity = new Vector3f();

    private final Vector3f head = new Vector3f();
    private final Vector3f axis = new Vector3f();
    private final Vector3f next = new Vector3f();
    private final Vector3f vector = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final float[] scratch = new float[Transforms.SIZE];

    private VerletTail(Vector3f offset, float height, SpringSettings settings, PlacedCollider[] colliders) {
        this.colliders = colliders;
        length = offset.length();
        restDirection = offset.div(length);
        radius = settings.radius() / CharacterModel.METRES_PER_UNIT;
        groundRadius = Math.min(radius, height);
        kept = (float) Math.sqrt(1 - settings.drag());
        float perTick = 1 / (TICKS_PER_SECOND * (1 + kept));
        float unitsPerTick = perTick / CharacterModel.METRES_PER_UNIT;
        stiffness = settings.stiffness() * unitsPerTick;
        gravity = settings.gravity() == 0
                ? null
                : settings.gravityDirection().mul(settings.gravity() * unitsPerTick, new Vector3f());
        wind = WIND_SHARE * Math.max(LEAST_WIND_DRAG, settings.drag()) * perTick;
        boolean limited = settings.maxAngle() < (float) Math.PI;
        leastCosine = limited ? (float) StrictMath.cos(settings.maxAngle()) : -1;
        limitSine = limited ? (float) StrictMath.sin(settings.maxAngle()) : 0;
    }

    /** Null for a link whose tail lies on its bone. */
    public static @Nullable VerletTail of(CharacterModel model, SpringChain.Link link, PlacedCollider[] colliders) {
        Vector3f tail =
                model.restTransform(link.tailBone(), new Matrix4f()).transformDirection(link.tail(), new Vector3f());
        ModelSpace.fromMetres(tail).add(model.bones().get(link.tailBone()).position());
        float height = tail.y;
        float length = tail.sub(model.bones().get(link.bone()).position()).length();
        return length > SHORTEST && Float.isFinite(length)
                ? new VerletTail(tail, height, link.settings(), colliders)
                : null;
    }

    /** Comes to rest where a bone's transform in model space puts it. */
    public void restart(float[] bones, int at) {
        aim(bones, at);
        head.fma(length, axis, position);
        velocity.zero();
    }

    /** Moves on by a tick, and turns the bone's transform to point at it. */
    public void advance(float[] bones, int at, TailCarrier carrier, PhysicsTick tick) {
        aim(bones, at);
        if (!carrier.isStill) {
            Transforms.transformPoint(carrier.transform, 0, position.x, position.y, position.z, scratch, 0);
            Transforms.rotate(carrier.transform, 0, 1, velocity.x, velocity.y, velocity.z, scratch, 3);
            position.set(scratch[0], scratch[1], scratch[2]);
            velocity.set(scratch[3], scratch[4], scratch[5]);
        }
        Vector3fc air = tick.wind();
        tick.kick(position, vector).mul(1f / TICKS_PER_SECOND);
        if (gravity != null) {
            vector.add(tick.directionToModel(next.set(gravity)));
        }
        pointAlong(
                (position.x + kept * velocity.x + wind * air.x() + vector.x) + (stiffness * axis.x - head.x),
                (position.y + kept * velocity.y + wind * air.y() + vector.y) + (stiffness * axis.y - head.y),
                (position.z + kept * velocity.z + wind * air.z() + vector.z) + (stiffness * axis.z - head.z));
        if (leastCosine > -1) {
            keepWithinLimit();
        }
        collide(tick);
        if (!next.isFinite()) {
            restart(bones, at);
            return;
        }
        next.sub(position, velocity);
        position.set(next);
        turn(bones, at);
    }

    private void aim(float[] bones, int at) {
        Transforms.position(bones, at, head);
        Transforms.rotate(bones, at, 1, restDirection.x, restDirection.y, restDirection.z, scratch, 0);
        Transforms.position(scratch, 0, axis);
    }

    private void keepLength() {
        pointAlong(next.x - head.x, next.y - head.y, next.z - head.z);
    }

    private void pointAlong(float x, float y, float z) {
        float share = length / (float) Math.sqrt(x * x + y * y + z * z);
        next.set(head.x + share * x, head.y + share * y, head.z + share * z);
    }

    private void keepWithinLimit() {
        float along = next.sub(head, vector).dot(axis);
        if (along < leastCosine * length) {
            float across = vector.fma(-along, axis).length();
            head.fma(leastCosine * length, axis, next).fma(limitSine * length / across, vector);
        }
    }

    /** Colliders come after the limit, since a leg through a skirt looks worse than a skirt bent too far. */
    private void collide(PhysicsTick tick) {
        for (PlacedCollider collider : colliders) {
            if (collider.push(next, radius)) {
                keepLength();
            }
        }
        if (tick.pushOutOfObstacles(next, radius)) {
            keepLength();
        }
        if (groundRadius >= 0 && tick.pushOutOfGround(next, groundRadius)) {
            keepLength();
        }
    }

    /** By the shortest arc, whose quaternion is the cross product and one more than the dot product, normalised. */
    private void turn(float[] bones, int at) {
        float w = length + next.sub(head).dot(axis);
        axis.cross(next, vector);
        if (w > HALF_TURN * length) {
            float share = 1 / (float) Math.sqrt(vector.lengthSquared() + w * w);
            Transforms.setRotation(share * vector.x, share * vector.y, share * vector.z, share * w, scratch, 0);
        } else {
            Transforms.setRotation(Rotations.arc(axis, next, rotation), scratch, 0);
        }
        Transforms.multiplyRotations(scratch, 0, bones, at, bones, at);
    }
}

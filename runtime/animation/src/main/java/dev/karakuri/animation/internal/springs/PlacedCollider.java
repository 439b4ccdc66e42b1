package dev.karakuri.animation.internal.springs;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsTick;
import dev.karakuri.animation.SpringCollider;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A collider in model space, where its bone is in this tick. */
public final class PlacedCollider {
    private final int bone;
    private final boolean plane;
    private final boolean inside;
    private final float radius;

    /** At rest, from the bone: its start, and from there the way to its end or else a plane's normal. */
    private final Vector3f restStart;

    private final Vector3f restAlong;

    /** 0 for a sphere. */
    private final float inverseLengthSquared;

    /** The same two in this tick. */
    private final float[] now = new float[6];

    private final float[] frame = new float[STRIDE];

    public PlacedCollider(CharacterModel model, SpringCollider collider) {
        bone = collider.bone();
        plane = collider.normal().lengthSquared() > 0;
        inside = collider.isInside();
        radius = collider.radius() / CharacterModel.METRES_PER_UNIT;
        Matrix4f rest = model.restTransform(bone, new Matrix4f());
        restStart = ModelSpace.fromMetres(rest.transformDirection(collider.start(), new Vector3f()));
        restAlong = ModelSpace.fromMetres(
                plane
                        ? rest.normal(new Matrix3f()).transform(collider.normal(), new Vector3f())
                        : rest.transformDirection(collider.end().sub(collider.start(), new Vector3f())));
        if (plane) {
            restAlong.normalize(inside ? -1 : 1);
        }
        inverseLengthSquared = restAlong.lengthSquared() > 1e-12f ? 1 / restAlong.lengthSquared() : 0;
    }

    public void place(PhysicsTick tick) {
        tick.transform(bone, frame, 0);
        Transforms.transformPoint(frame, 0, restStart.x, restStart.y, restStart.z, now, 0);
        if (inverseLengthSquared > 0) {
            Transforms.rotate(frame, 0, 1, restAlong.x, restAlong.y, restAlong.z, now, 3);
        }
    }

    /** Moves the centre of a ball to the side of it where it belongs, and returns whether it had to. */
    boolean push(Vector3f centre, float ballRadius) {
        float x = centre.x - now[0];
        float y = centre.y - now[1];
        float z = centre.z - now[2];
        if (inverseLengthSquared > 0) {
            float along = x * now[3] + y * now[4] + z * now[5];
            if (plane) {
                float depth = along < ballRadius ? ballRadius - along : 0;
                centre.add(depth * now[3], depth * now[4], depth * now[5]);
                return depth > 0;
            }
            along *= inverseLengthSquared;
            along = along < 0 ? 0 : along > 1 ? 1 : along;
            x -= along * now[3];
            y -= along * now[4];
            z -= along * now[5];
        }
        float squared = x * x + y * y + z * z;
        float reach = inside ? Math.max(0, radius - ballRadius) : radius + ballRadius;
        if ((inside ? squared <= reach * reach : squared >= reach * reach) || squared == 0) {
            return false;
        }
        float share = reach / (float) Math.sqrt(squared) - 1;
        centre.add(share * x, share * y, share * z);
        return true;
    }
}

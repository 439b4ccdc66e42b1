package dev.karakuri.animation.internal.dynamics;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.internal.math.Transforms;
import java.util.Arrays;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The game's shapes at one tick, in model units. */
public final class PackedObstacles {
    public int count;
    public RigidBody.Form[] forms = {};
    public float[] transforms = {};

    /** Three floats each, as its form reads them. */
    public float[] sizes = {};

    private final float[] local = new float[3];
    private final float[] push = new float[3];

    public void add(
            RigidBody.Form form, Vector3fc size, float unitsPerMetre, Vector3fc position, Quaternionfc rotation) {
        reserve(count + 1);
        forms[count] = form;
        for (int axis = 0; axis < 3; axis++) {
            sizes[3 * count + axis] = unitsPerMetre * size.get(axis);
        }
        Transforms.setPosition(position, transforms, count * SIZE);
        Transforms.setRotation(rotation, transforms, count++ * SIZE);
    }

    /** Becomes a copy of others, moved by a transform. */
    void set(PackedObstacles others, float[] by) {
        count = others.count;
        reserve(count);
        System.arraycopy(others.forms, 0, forms, 0, count);
        System.arraycopy(others.sizes, 0, sizes, 0, 3 * count);
        for (int at = 0; at < count * SIZE; at += SIZE) {
            Transforms.multiply(by, 0, others.transforms, at, transforms, at);
        }
    }

    /** Moves the centre of a ball out of each in turn, and returns whether it had to. */
    public boolean pushOut(Vector3f centre, float radius) {
        boolean pushed = false;
        for (int obstacle = 0; obstacle < count; obstacle++) {
            float[] t = transforms;
            int at = obstacle * SIZE;
            Transforms.rotate(t, at, -1, centre.x - t[at], centre.y - t[at + 1], centre.z - t[at + 2], local, 0);
            if (findPush(obstacle, radius)) {
                Transforms.rotate(t, at, 1, push[0], push[1], push[2], push, 0);
                centre.add(push[0], push[1], push[2]);
                pushed = true;
            }
        }
        return pushed;
    }

    /** Takes each shape as a box, which may be only a line or a point, with a skin. */
    private boolean findPush(int obstacle, float radius) {
        RigidBody.Form form = forms[obstacle];
        float reach = radius + (form == RigidBody.Form.BOX ? 0 : sizes[3 * obstacle]);
        int nearestFace = 0;
        float leastDepth = Float.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float size = sizes[3 * obstacle + axis];
            float half = form == RigidBody.Form.BOX ? size : form == RigidBody.Form.CAPSULE && axis == 1 ? size / 2 : 0;
            float depth = half - Math.abs(local[axis]);
            push[axis] = depth < 0 ? Math.copySign(depth, local[axis]) : 0;
            if (depth < leastDepth) {
                leastDepth = depth;
                nearestFace = axis;
            }
        }
        float outside = Vector3f.length(push[0], push[1], push[2]);
        if (outside == 0) {
            push[nearestFace] = Math.copySign(leastDepth + reach, local[nearestFace]);
            return true;
        }
        for (int axis = 0; axis < 3; axis++) {
            push[axis] *= reach / outside - 1;
        }
        return outside < reach;
    }

    private void reserve(int wanted) {
        if (wanted > forms.length) {
            forms = Arrays.copyOf(forms, 2 * wanted);
            transforms = Arrays.copyOf(transforms, 2 * wanted * SIZE);
            sizes = Arrays.copyOf(sizes, 2 * wanted * 3);
        }
    }
}

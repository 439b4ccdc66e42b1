package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.internal.plan.RecordLayout;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Records of one stride, which are added at the end. */
public final class RecordArray {
    public float[] data = new float[0];
    public int stride = RecordLayout.PLAIN_STRIDE;
    public int count;

    /** Empties it, and makes room. */
    public void reset(long records, int stride) {
        this.stride = stride;
        count = 0;
        // The writer writes a dead particle too, and then overwrites it, so there is always a record to spare.
        long needed = (records + 1) * stride;
        if (needed > data.length) {
            data = new float[Math.toIntExact(needed + needed / 4)];
        }
    }

    /** Adds a copy of one of another's records, which has the same stride, and returns its offset. */
    int addCopy(RecordArray from, int offset) {
        System.arraycopy(from.data, offset, data, count * stride, stride);
        return count++ * stride;
    }

    public Vector3f get(int at, Vector3f dest) {
        return dest.set(data[at], data[at + 1], data[at + 2]);
    }

    public void set(int at, Vector3fc value) {
        data[at] = value.x();
        data[at + 1] = value.y();
        data[at + 2] = value.z();
    }

    /** Makes a record the patch between two edges, each given by its middle and its half. */
    void setPatch(int at, Vector3fc middle, Vector3fc half, Vector3fc endMiddle, Vector3fc endHalf) {
        set(at + RecordLayout.POSITION, middle);
        set(at + RecordLayout.TANGENT, half);
        set(at + RecordLayout.END_TANGENT, endHalf);
        for (int axis = 0; axis < 3; axis++) {
            data[at + RecordLayout.AXIS + axis] = endMiddle.get(axis) - middle.get(axis);
        }
    }
}

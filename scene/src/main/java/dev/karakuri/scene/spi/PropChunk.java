package dev.karakuri.scene.spi;

import dev.karakuri.scatter.ScatterField;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Props that stand near one origin, laid out as {@link PropBatches} wants them. It is emptied and filled again. */
final class PropChunk {
    /** Where props start to shrink, as a share of the range. */
    private static final float SHRINK = 0.88f;

    /** The field that it was filled from, and a hash of the discs that it gave. */
    @Nullable
    ScatterField source;

    long fingerprint;

    private final Vector3f toEye = new Vector3f();
    private double originX = Double.NaN;
    private double originZ = Double.NaN;
    private float[] instances = new float[0];
    private Prop[] props = new Prop[0];
    private int[] finestBatches = new int[0];
    private int count;
    private double lowest;
    private double highest;
    /** How far from its foot any part of a prop is. */
    private double overhang;

    boolean isAt(double x, double z) {
        return originX == x && originZ == z;
    }

    /** Whether it has a field's plants for a square. If an edit passed it by, it takes that field as its own. */
    boolean follows(ScatterField field, double x, double z, double side) {
        if (!isAt(x, z)
                || source == null
                || (!field.equals(source) && field.mayDiffer(source, x, z, x + side, z + side))) {
            return false;
        }
        source = field;
        return true;
    }

    /** Empties it, and leaves it nowhere until it is {@linkplain #finish finished}, in case filling it fails. */
    void reset() {
        originX = Double.NaN;
        count = 0;
        lowest = Double.POSITIVE_INFINITY;
        highest = Double.NEGATIVE_INFINITY;
        overhang = 0;
    }

    void finish(double x, double z) {
        originX = x;
        originZ = z;
    }

    /** Adds a prop whose matrix is measured from the origin's x and z. */
    void add(Prop prop, int finestBatch, Matrix4d place, int tint) {
        if (count == props.length) {
            int room = Math.max(1, 2 * count);
            instances = Arrays.copyOf(instances, room * PropBatches.STRIDE);
            props = Arrays.copyOf(props, room);
            finestBatches = Arrays.copyOf(finestBatches, room);
        }
        props[count] = prop;
        finestBatches[count] = finestBatch;
        int at = count++ * PropBatches.STRIDE;
        for (int i = 0; i < PropBatches.TINT; i++) {
            instances[at + i] = (float) place.get(i % 4, i / 4);
        }
        for (int channel = 0; channel < 3; channel++) {
            instances[at + PropBatches.TINT + channel] = (tint >> (16 - 8 * channel) & 255) / 255f;
        }
        double scale = Math.sqrt(place.m10() * place.m10() + place.m11() * place.m11() + place.m12() * place.m12());
        instances[at + PropBatches.SCALE] = (float) scale;
        lowest = Math.min(lowest, place.m31());
        highest = Math.max(highest, place.m31());
        overhang = Math.max(overhang, (2 * prop.middle() + prop.radius()) * scale);
    }

    /** Whether any may show, given that their discs lie in a square of this side. */
    boolean mayShow(View view, double side) {
        return count > 0
                && view.seesSquare(
                        originX - overhang,
                        originZ - overhang,
                        side + 2 * overhang,
                        lowest - overhang,
                        highest + overhang);
    }

    /** Adds those that show. Near the end of the range they shrink away, so that none pops up. */
    void collect(View view, float range, PropBatches dest) {
        float fromEyeX = (float) (originX - view.x());
        float fromEyeZ = (float) (originZ - view.z());
        float fromFocusX = (float) (originX - view.focusX());
        float fromFocusZ = (float) (originZ - view.focusZ());
        for (int i = 0; i < count; i++) {
            int at = i * PropBatches.STRIDE;
            float awayX = instances[at + 3] + fromFocusX;
            float awayZ = instances[at + 11] + fromFocusZ;
            float away = (float) Math.sqrt(awayX * awayX + awayZ * awayZ);
            float shrink = Math.min(1, (1 - away / range) / (1 - SHRINK));
            float x = instances[at + 3] + fromEyeX;
            float y = (float) (instances[at + 7] - view.y());
            float z = instances[at + 11] + fromEyeZ;
            Prop prop = props[i];
            float radius = prop.radius() * instances[at + PropBatches.SCALE];
            float up = prop.middle() * shrink;
            float middleX = x + instances[at + 1] * up;
            float middleY = y + instances[at + 5] * up;
            float middleZ = z + instances[at + 9] * up;
            if (shrink > 0 && view.sees(middleX, middleY, middleZ, radius * shrink)) {
                int level = prop.level(away, range, radius);
                if (level < 0) {
                    view.toEye(middleX, middleY, middleZ, toEye);
                    level = prop.card(alongAxis(at), alongAxis(at + 1), alongAxis(at + 2));
                }
                dest.add(finestBatches[i] + level, view, x, y, z, shrink, away - radius, instances, at);
            }
        }
    }

    /** The way to the eye along the column of a matrix that starts at {@code at}. */
    private float alongAxis(int at) {
        return toEye.dot(instances[at], instances[at + 4], instances[at + 8]);
    }
}

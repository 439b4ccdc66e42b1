package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.output.RecordWriter;

/**
 * One emitter's particles as square billboards, with an array for each field, to upload as separate vertex attributes.
 * For a large emitter that needs no sorting, it is quicker to fill than a {@link ParticleBuffer}, whose values it has. It
 * grows as needed and is reused, so that a warm fill allocates nothing. For one thread at a time.
 *
 * <p>Entries run from the oldest. Some are particles that have died: their width is 0, so they draw nothing. The arrays
 * are its own and may be longer than the entries, and a fill may replace them.
 */
public final class ParticleColumns {
    private final RecordWriter writer = new RecordWriter();
    private float[][] floats = new float[4][0];
    private int[] colors = new int[0];
    private int count;

    /** No entries. */
    public ParticleColumns() {}

    /** Replaces the entries with those of one emitter of an instance. */
    public void fill(EffectInstance instance, int emitter) {
        count = instance.count(emitter) == 0
                ? 0
                : instance.simulation().emitters[emitter].pages.size();
        if (count > colors.length) {
            colors = new int[count + count / 8];
            floats = new float[4][colors.length];
        }
        if (count > 0) {
            writer.writeColumns(instance.simulation(), emitter, instance.tint(), floats, colors);
        }
    }

    /** The number of entries, living and dead. */
    public int count() {
        return count;
    }

    /** The centres' X (0), Y (1) or Z (2), in world metres. */
    public float[] positions(int axis) {
        return floats[Checks.index("axis", axis, 3)];
    }

    /** The widths, in metres. */
    public float[] widths() {
        return floats[3];
    }

    /** Red, green, blue and straight alpha as four bytes, lowest first. */
    public int[] colors() {
        return colors;
    }
}

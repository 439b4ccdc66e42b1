package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.internal.emit.EmitterPath;
import dev.karakuri.particles.internal.emit.LineHistory;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.GeometryPlan;
import dev.karakuri.particles.internal.plan.RecordLayout;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Cuts a trail into patches along the curve that the effect's line has swept, between each particle and the next. */
final class TrailTessellator {
    /** A patch spans at most this long, so that even a swing of half a turn in a tenth of a second is round. */
    private static final int PIECE_MOMENTS = Clock.TICK / 8;

    /** One line of the trail. */
    private static final class Edge {
        final Vector3f middle = new Vector3f();
        final Vector3f half = new Vector3f();
        int color;
        float progress;
        float dissolve;
    }

    private final Vector3f span = new Vector3f();
    private final Vector3f other = new Vector3f();
    private final Quaternionf swing = new Quaternionf();
    private Edge older = new Edge();
    private Edge younger = new Edge();

    void tessellate(EmitterSimulation simulation, long moment, RecordArray particles, RecordArray dest) {
        LineHistory history = simulation.path.history;
        if (history == null || history.isEmpty()) {
            return;
        }
        float swingNow = simulation.swingTurnsAt(moment);
        if (!Float.isNaN(swingNow)) {
            // The trail reaches the blade, however long ago the last birth was.
            int head = particles.addCopy(particles, (particles.count - 1) * particles.stride);
            particles.set(head, span.zero());
            particles.data[head + ShapeFields.AGE] = 0;
            particles.data[head + ShapeFields.PROGRESS] = 0;
            particles.data[head + ShapeFields.SWING] = swingNow;
        }
        float[] data = particles.data;
        float longestGap =
                1.5f * Clock.MOMENTS_PER_SECOND / simulation.plan.emitter.rate().least() + 1;
        for (int record = 1; record < particles.count; record++) {
            int young = record * particles.stride;
            int old = young - particles.stride;
            float gap = data[old + ShapeFields.AGE] - data[young + ShapeFields.AGE];
            boolean swungBack = Math.abs(data[old + ShapeFields.SWING] - data[young + ShapeFields.SWING]) > 0.25f;
            if (gap <= 0
                    || gap > longestGap
                    || swungBack
                    || moment - (long) data[old + ShapeFields.AGE] < history.unbrokenSince()) {
                continue;
            }
            int pieces = Math.min(GeometryPlan.TRAIL_PIECES, (int) Math.ceil(gap / PIECE_MOMENTS));
            findEdge(simulation.path, history, moment, particles, old, 0, older);
            for (int piece = 1; piece <= pieces; piece++) {
                findEdge(simulation.path, history, moment, particles, old, piece / (float) pieces, younger);
                addPatch(dest.addCopy(particles, young), dest);
                Edge spare = older;
                older = younger;
                younger = spare;
            }
        }
    }

    /** The line a share of the way from the particle at {@code old} to the next. */
    private void findEdge(
            EmitterPath path,
            LineHistory history,
            long moment,
            RecordArray particles,
            int old,
            float share,
            Edge dest) {
        history.at(moment - (double) lerp(particles, old + ShapeFields.AGE, share), dest.middle, span);
        float turns = lerp(particles, old + ShapeFields.SWING, share);
        path.to.turn(other.set(0, Trig.sin(turns / 2), 0));
        swing.set(other.x, other.y, other.z, Trig.cos(turns / 2)).transformUnit(span);
        span.mul(lerp(particles, old + RecordLayout.WIDTH, share) / path.to.scale / 2, dest.half);
        dest.middle
                .add(span)
                .sub(dest.half)
                .add(lerp(particles, old, share), lerp(particles, old + 1, share), lerp(particles, old + 2, share));
        dest.color = PackedColors.lerp(
                Float.floatToRawIntBits(particles.data[old + RecordLayout.COLOR]),
                Float.floatToRawIntBits(particles.data[old + particles.stride + RecordLayout.COLOR]),
                share);
        dest.progress = lerp(particles, old + ShapeFields.PROGRESS, share);
        dest.dissolve = lerp(particles, old + RecordLayout.SHADING + 2, share);
    }

    private static float lerp(RecordArray particles, int at, float share) {
        return particles.data[at] + (particles.data[at + particles.stride] - particles.data[at]) * share;
    }

    private void addPatch(int at, RecordArray dest) {
        float[] data = dest.data;
        dest.setPatch(at, younger.middle, younger.half, older.middle, older.half);
        data[at + RecordLayout.WIDTH] = 2 * younger.half.length();
        data[at + RecordLayout.HEIGHT] = 0;
        data[at + RecordLayout.ANGLE] = 1;
        data[at + RecordLayout.COLOR] = Float.intBitsToFloat(younger.color);
        data[at + RecordLayout.END_COLOR] = Float.intBitsToFloat(older.color);
        data[at + RecordLayout.TANGENT + 3] = younger.progress;
        data[at + RecordLayout.END_TANGENT + 3] = older.progress;
        data[at + RecordLayout.SHADING + 2] = younger.dissolve;
        data[at + RecordLayout.SHADING + 3] = older.dissolve;
    }
}

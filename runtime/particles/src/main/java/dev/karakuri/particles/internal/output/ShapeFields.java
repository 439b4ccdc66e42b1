package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.Facing;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.math.ShapeSampling;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.AppearancePlan;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.GeometryPlan;
import dev.karakuri.particles.internal.plan.RecordLayout;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import dev.karakuri.particles.internal.simulate.PageScratch;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Adds to a page's records what only shading and geometry need. The tessellators read theirs at the offsets here. */
final class ShapeFields {
    /** A trail's age in moments, and its progress and swing. Its position is how far it has flown. */
    static final int AGE = RecordLayout.AXIS;

    static final int PROGRESS = RecordLayout.AXIS + 1;
    static final int SWING = RecordLayout.AXIS + 2;

    /** A beam's random bits. A decal has its surface's normal as its axis, and a rotation. */
    static final int SEED = RecordLayout.AXIS;

    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf turn = new Quaternionf();
    private final Vector3f vector = new Vector3f();

    /** Completes the records of the page's living, which start at offset {@code start}. */
    void write(EmitterSimulation simulation, int index, long moment, PageScratch located, int start, RecordArray dest) {
        EmitterPlan plan = simulation.plan;
        float[][] page = simulation.pages.page(index);
        float now = (float) (moment - simulation.epoch());
        boolean strip = plan.geometry.kind == ParticleGeometry.Kind.TRAIL || plan.emitter.facing() == Facing.RIBBON;
        // A strip's pieces must scroll as one.
        float stripSeconds = moment % (4L * Clock.EPOCH) * Clock.MOMENT_SECONDS;
        float[] data = dest.data;
        int at = start;
        for (int i = 0, count = simulation.pages.sizeOf(index); i < count; i++) {
            if (page[Channels.DEATH][i] <= now) {
                continue;
            }
            float t = located.progress[i];
            AppearancePlan appearance = plan.appearance;
            data[at + RecordLayout.SHADING] = appearance.emissive == null ? 1 : appearance.emissive.at(page, i, t);
            data[at + RecordLayout.SHADING + 1] = strip ? stripSeconds : located.age[i];
            data[at + RecordLayout.SHADING + 2] = appearance.dissolve == null ? 0 : appearance.dissolve.at(page, i, t);
            data[at + RecordLayout.SHADING + 3] = data[at + RecordLayout.SHADING + 2];
            switch (plan.geometry.kind) {
                case QUAD -> {}
                case TRAIL -> {
                    dest.get(at, vector)
                            .sub(
                                    page[Channels.POSITION][i],
                                    page[Channels.POSITION + 1][i],
                                    page[Channels.POSITION + 2][i]);
                    dest.set(at, vector);
                    data[at + AGE] = now - page[Channels.BIRTH][i];
                    data[at + PROGRESS] = t;
                    data[at + SWING] = page[plan.geometry.swingChannel][i];
                }
                case BEAM -> data[at + SEED] = page[plan.geometry.seedChannel][i];
                case DECAL -> {
                    dest.set(at + RecordLayout.AXIS, Channels.read(page, plan.geometry.surfaceChannel, i, vector));
                    orient(simulation, page, i, located.age[i], moment, at, data);
                }
                case RING, CYLINDER, MESH -> orient(simulation, page, i, located.age[i], moment, at, data);
            }
            at += dest.stride;
        }
    }

    private void orient(
            EmitterSimulation simulation, float[][] page, int i, float age, long moment, int at, float[] dest) {
        GeometryPlan geometry = simulation.plan.geometry;
        int channel = geometry.rotationChannel;
        rotation.identity();
        if (channel != Channels.NONE) {
            rotation.set(page[channel][i], page[channel + 1][i], page[channel + 2][i], page[channel + 3][i]);
        }
        if (simulation.plan.emitter.isLocal()) {
            rotation.premul(simulation.path.to.rotation);
        }
        if (geometry.tumble != null) {
            int rest = geometry.restChannel;
            float rested =
                    rest == Channels.NONE ? 0 : page[rest][i] - page[rest + 1][i] * simulation.secondsToTick(moment);
            float life = (page[Channels.DEATH][i] - page[Channels.BIRTH][i]) * Clock.MOMENT_SECONDS;
            long bits = HashRandom.mix((long) page[geometry.seedChannel][i] + 1);
            turnAbout(anyAxis(bits), geometry.tumble.integral(page, i, Math.max(0, age - rested), life) / 360);
            bits = HashRandom.mix(bits);
            turnAbout(anyAxis(bits), HashRandom.first(HashRandom.mix(bits)));
        }
        turnAbout(vector.set(0, 1, 0), dest[at + RecordLayout.ANGLE] / (float) (2 * Math.PI));
        dest[at + RecordLayout.ROTATION] = rotation.x;
        dest[at + RecordLayout.ROTATION + 1] = rotation.y;
        dest[at + RecordLayout.ROTATION + 2] = rotation.z;
        dest[at + RecordLayout.ROTATION + 3] = rotation.w;
    }

    private Vector3f anyAxis(long bits) {
        ShapeSampling.aboutY(1 - 2 * HashRandom.first(bits), HashRandom.second(bits), vector);
        return vector;
    }

    private void turnAbout(Vector3f axis, float turns) {
        axis.mul(Trig.sin(turns / 2));
        rotation.mul(turn.set(axis.x, axis.y, axis.z, Trig.cos(turns / 2)));
    }
}

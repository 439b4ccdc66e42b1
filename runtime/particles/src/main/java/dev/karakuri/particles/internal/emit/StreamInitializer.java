package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.FloatKernels;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import dev.karakuri.particles.internal.plan.Quantities;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Starts a run of a dense stream's births together, with a loop for each stage, most of which C2 vectorises. It gives the
 * bits that {@link ParticleInitializer} gives one by one.
 */
public final class StreamInitializer {
    public static final int MOST = 512;

    /** With fewer births a second, a frame's run is too short to pay for its loops. */
    private static final float LEAST_RATE = 2000;

    public final double[] moments = new double[MOST];

    private final EmitterPlan plan;
    private final EffectEmitter emitter;
    private final ParticleInitializer single;
    private final long[] keys = new long[MOST];
    private final float[] first = new float[MOST];
    private final float[] second = new float[MOST];
    private final float[][] positions = new float[3][MOST];
    private final float[][] directions = new float[3][MOST];
    private final float[][] turned = new float[3][MOST];
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Matrix3f matrix = new Matrix3f();

    private StreamInitializer(EmitterPlan plan, ParticleInitializer single) {
        this.plan = plan;
        this.single = single;
        emitter = plan.emitter;
    }

    /** Null for an emitter that is sparse, or whose births differ by more than their keys and times. */
    public static @Nullable StreamInitializer of(EmitterPlan plan, ParticleInitializer single) {
        EffectEmitter emitter = plan.emitter;
        boolean suits = emitter.rate().most() >= LEAST_RATE
                && emitter.parent() == null
                && plan.idChannel == Channels.NONE
                && !plan.ticked
                && plan.geometry.kind == ParticleGeometry.Kind.QUAD
                && !plan.geometry.usesLine
                && !single.reshapes
                && emitter.heading() == null
                && !emitter.isAligned()
                && emitter.minimum() == 0
                && !emitter.life().varies()
                && emitter.life().least() > 2 * Clock.MOMENT_SECONDS
                && emitter.startAge().most() <= 0;
        return suits ? new StreamInitializer(plan, single) : null;
    }

    /**
     * Fills a page from index {@code at} on with the births at the first {@code count} of {@link #moments}, from an
     * instance that stands still.
     */
    public void launch(
            long birthKey,
            long firstNumber,
            int count,
            long epoch,
            BirthSource source,
            EmitterTransform transform,
            float[][] page,
            int at) {
        for (int k = 0; k < count; k++) {
            keys[k] = HashRandom.child(birthKey, firstNumber + k);
        }
        draw(emitter.life(), HashRandom.Use.LIFE, source.cycleKey, count, first);
        times(count, epoch, page[Channels.BIRTH], page[Channels.DEATH], at);
        for (LifetimeTrack track : plan.drawn) {
            track.draw(page, at, keys, count, source.cycleKey);
        }
        for (int k = 0;
                (plan.appearance.mixChannel != Channels.NONE || plan.appearance.tintChannel != Channels.NONE)
                        && k < count;
                k++) {
            single.select(keys[k], source);
            single.dress(source, page, at + k);
        }
        if (isAimedPoint()) {
            for (int axis = 0; axis < 3; axis++) {
                Arrays.fill(page[Channels.POSITION + axis], at, at + count, source.position.get(axis));
            }
        } else {
            sampleShape(count);
            float[][] placed = turn(transform, positions, count);
            for (int axis = 0; axis < 3; axis++) {
                FloatKernels.scale(placed[axis], transform.scale, source.position.get(axis), count, first);
                System.arraycopy(first, 0, page[Channels.POSITION + axis], at, count);
            }
        }
        if (single.aim != null) {
            aim(single.aim, count);
        }
        fly(turn(transform, directions, count), transform.scale, source.cycleKey, count, page, at);
    }

    /** Whether all are born at one place, and the shape gives them no direction. */
    public boolean isAimedPoint() {
        return single.aim != null && emitter.spawn().kind() == Spawn.Kind.POINT && !single.hasCallersShape();
    }

    private void draw(Quantity quantity, HashRandom.Use use, long cycleKey, int count, float[] dest) {
        if (!Quantities.isRandom(quantity) || quantity.isShared()) {
            Arrays.fill(dest, 0, count, Quantities.at(quantity, use.roll(cycleKey, 0), 0));
        } else if (quantity.isPlain() && !quantity.isClamped()) {
            Quantities.starts(quantity, use, 0, keys, count, dest, 0);
        } else {
            for (int k = 0; k < count; k++) {
                dest[k] = Quantities.at(quantity, use.roll(keys[k], 0), 0);
            }
        }
    }

    private void times(int count, long epoch, float[] births, float[] deaths, int at) {
        for (int k = 0; k < count; k++) {
            double birth = Math.floor(moments[k] + 0.5) - (double) epoch;
            births[at + k] = (float) birth;
            deaths[at + k] = (float) (birth + Math.floor((double) first[k] * Clock.MOMENTS_PER_SECOND + 0.5));
        }
    }

    private void sampleShape(int count) {
        for (int k = 0; k < count; k++) {
            long bits = HashRandom.Use.SHAPE.roll(keys[k]);
            single.sampler.sample(
                    HashRandom.first(bits),
                    HashRandom.second(bits),
                    HashRandom.first(HashRandom.mix(bits)),
                    position.zero(),
                    direction.set(0, 1, 0));
            Channels.write(position, positions, 0, k);
            Channels.write(direction, directions, 0, k);
        }
    }

    private void aim(Quaternionf aim, int count) {
        float[] up = turned[1];
        for (int k = 0; k < count; k++) {
            long bits = HashRandom.Use.SPREAD.roll(keys[k]);
            up[k] = HashRandom.first(bits);
            second[k] = HashRandom.second(bits);
        }
        FloatKernels.scale(up, -single.spreadDrop, 1, count, up);
        for (int k = 0; k < count; k++) {
            first[k] = Math.max(0, 1 - up[k] * up[k]);
        }
        for (int k = 0; k < count; k++) {
            first[k] = (float) Math.sqrt(first[k]);
        }
        Trig.cosines(second, 0, first, count, turned[0]);
        Trig.cosines(second, 0.25f, first, count, turned[2]);
        rotate(aim, turned, count, directions);
    }

    private float[][] turn(EmitterTransform transform, float[][] vectors, int count) {
        if (!transform.isTurned()) {
            return vectors;
        }
        rotate(transform.rotation, vectors, count, turned);
        return turned;
    }

    private void rotate(Quaternionf rotation, float[][] vectors, int count, float[][] dest) {
        for (int axis = 0; axis < 3; axis++) {
            matrix.setColumn(axis, rotation.transformUnit(position.zero().setComponent(axis, 1)));
        }
        for (int axis = 0; axis < 3; axis++) {
            FloatKernels.dot(vectors[0], vectors[1], vectors[2], matrix.getRow(axis, position), count, dest[axis]);
        }
    }

    private void fly(float[][] ways, float scale, long cycleKey, int count, float[][] page, int at) {
        if (plan.speed == null) {
            draw(emitter.speed(), HashRandom.Use.SPEED, cycleKey, count, second);
        }
        for (int axis = 0; axis < 3; axis++) {
            FloatKernels.scale(ways[axis], scale, 0, count, first);
            if (plan.speed == null) {
                FloatKernels.multiply(first, second, 0, count, first);
            } else {
                Arrays.fill(page[Channels.VELOCITY + axis], at, at + count, 0);
            }
            System.arraycopy(
                    first, 0, page[(plan.speed == null ? Channels.VELOCITY : plan.launchChannel) + axis], at, count);
        }
    }
}

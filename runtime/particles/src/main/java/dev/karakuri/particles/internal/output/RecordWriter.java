package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.Facing;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.math.FloatKernels;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.plan.AppearancePlan;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import dev.karakuri.particles.internal.plan.LookupTable;
import dev.karakuri.particles.internal.plan.RecordLayout;
import dev.karakuri.particles.internal.simulate.EffectSimulation;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import dev.karakuri.particles.internal.simulate.PageScratch;
import dev.karakuri.particles.internal.simulate.ParticlePages;
import dev.karakuri.particles.internal.simulate.Trajectories;
import java.util.Arrays;
import org.joml.Vector3f;

/** Writes an emitter's records a page at a time: one small loop for each field, and then one that interleaves them. */
public final class RecordWriter {

    private final PageScratch scratch = new PageScratch(ParticlePages.PAGE_SIZE);
    private final float[] width = new float[ParticlePages.PAGE_SIZE];
    private final float[] height = new float[ParticlePages.PAGE_SIZE];
    private final float[] angle = new float[ParticlePages.PAGE_SIZE];
    private final float[] sprite = new float[ParticlePages.PAGE_SIZE];
    private final int[] color = new int[ParticlePages.PAGE_SIZE];
    private final ShapeFields shapes = new ShapeFields();
    private final RibbonJoiner ribbons = new RibbonJoiner();

    /** Adds a record for each particle alive. */
    public void write(EffectSimulation instance, int emitter, int tint, int firstSprite, RecordArray dest) {
        int stride = dest.stride;
        int first = dest.count;
        EmitterSimulation simulation = instance.emitters[emitter];
        EmitterPlan plan = simulation.plan;
        EmitterTransform world = instance.path.to;
        EmitterTransform own = plan.emitter.isLocal() ? simulation.transformAt(0) : world;
        float now = (float) (instance.moment() - simulation.epoch());
        boolean ribbon = plan.emitter.facing() == Facing.RIBBON;
        int at = first * stride;
        for (int index = 0; index < simulation.pages.pageCount(); index++) {
            float[][] page = simulation.pages.page(index);
            int count = simulation.pages.sizeOf(index);
            place(instance, simulation, index);

            if (stride > RecordLayout.HEIGHT) {
                heights(plan, page, world.scale, count);
                angles(plan, page, count);
            }
            if (ribbon) {
                markStrands(plan.appearance, page, count);
            } else if (plan.emitter.facing() != Facing.BILLBOARD) {
                axes(plan, page, own, world, count);
            }
            if (stride > RecordLayout.SPRITE) {
                sprites(plan, page, firstSprite, count);
            }
            colors(plan.appearance, page, tint, count);
            int start = at;
            at = interleave(simulation, index, now, stride, start, dest.data);
            if (stride == RecordLayout.SHADED_STRIDE) {
                shapes.write(simulation, index, instance.moment(), scratch, start, dest);
            }
        }
        dest.count = at / stride;
        if (ribbon) {
            ribbons.join(dest.data, stride, first, dest.count);
        }
    }

    /** Writes each field of an emitter's slots to an array of its own. The dead keep their slots, with no width. */
    public void writeColumns(EffectSimulation instance, int emitter, int tint, float[][] destFloats, int[] destColors) {
        EmitterSimulation simulation = instance.emitters[emitter];
        float now = (float) (instance.moment() - simulation.epoch());
        for (int index = 0; index < simulation.pages.pageCount(); index++) {
            float[][] page = simulation.pages.page(index);
            int count = simulation.pages.sizeOf(index);
            int at = index * ParticlePages.PAGE_SIZE;
            place(instance, simulation, index);
            if (!simulation.pages.isAllAlive(index, now)) {
                FloatKernels.keepAfter(page[Channels.DEATH], now, count, width);
            }
            for (int column = 0; column < 4; column++) {
                System.arraycopy(column < 3 ? scratch.position[column] : width, 0, destFloats[column], at, count);
            }
            colors(simulation.plan.appearance, page, tint, count);
            System.arraycopy(color, 0, destColors, at, count);
        }
    }

    /** Finds a page's places in the world, and its widths. */
    private void place(EffectSimulation instance, EmitterSimulation simulation, int index) {
        float[][] page = simulation.pages.page(index);
        int count = simulation.pages.sizeOf(index);
        EmitterTransform world = instance.path.to;
        boolean local = simulation.plan.emitter.isLocal();
        // The colours are written later; until then their array keeps the result.
        color[0] = simulation.pages.prefetch(index);
        simulation.locate(page, 0, count, instance.moment(), local ? simulation.transformAt(0) : world, scratch);
        if (local) {
            toWorld(world, count);
        }
        simulation.plan.appearance.width.fill(page, scratch.progress, count, width);
        scale(width, world.scale, count);
    }

    private void toWorld(EmitterTransform world, int count) {
        float[][] position = scratch.position;
        if (world.isTurned()) {
            turn(world, position, count);
        }
        for (int axis = 0; axis < 3; axis++) {
            FloatKernels.scale(position[axis], world.scale, world.position.get(axis), count, position[axis]);
        }
    }

    private void turn(EmitterTransform transform, float[][] vectors, int count) {
        for (int i = 0; i < count; i++) {
            Channels.write(
                    transform.turn(scratch.vector.set(vectors[0][i], vectors[1][i], vectors[2][i])), vectors, 0, i);
        }
    }

    private static void scale(float[] values, float factor, int count) {
        if (factor != 1) {
            FloatKernels.scale(values, factor, 0, count, values);
        }
    }

    private void colors(AppearancePlan appearance, float[][] page, int tint, int count) {
        float[] progress = scratch.progress;
        int[] colors = appearance.colors;
        for (int i = 0; i < count; i++) {
            // The second mask changes nothing, but shows the compiler that the index is in range.
            color[i] = colors[LookupTable.index(progress[i]) & (colors.length - 1)];
        }
        int[] others = appearance.otherColors;
        for (int i = 0; others != null && i < count; i++) {
            color[i] = PackedColors.mix(
                    color[i], others[LookupTable.index(progress[i])], (int) page[appearance.mixChannel][i]);
        }
        if (appearance.alpha != null) {
            appearance.alpha.fill(page, progress, count, scratch.first);
            for (int i = 0; i < count; i++) {
                color[i] = (color[i] & PackedColors.RGB) | PackedColors.toByte(scratch.first[i]) << 24;
            }
        }
        for (int channel = 0; channel < appearance.rgb.length; channel++) {
            appearance.rgb[channel].fill(page, progress, count, scratch.first);
            for (int i = 0; i < count; i++) {
                color[i] = PackedColors.scale(color[i], 8 * channel, PackedColors.toByte(scratch.first[i]));
            }
        }
        for (int i = 0; appearance.tintChannel != Channels.NONE && i < count; i++) {
            color[i] = PackedColors.multiply(color[i], (int) page[appearance.tintChannel][i] | ~PackedColors.RGB);
        }
        for (int i = 0; tint != PackedColors.WHITE && i < count; i++) {
            color[i] = PackedColors.multiply(color[i], tint);
        }
    }

    private void sprites(EmitterPlan plan, float[][] page, int firstSprite, int count) {
        LifetimeTrack frame = plan.appearance.frame;
        if (frame == null) {
            Arrays.fill(sprite, 0, count, firstSprite);
            return;
        }
        frame.fill(page, scratch.progress, count, sprite);
        FloatKernels.addScaled(scratch.age, plan.emitter.frameRate(), 0, count, sprite);
        int frames = plan.emitter.frameCount();
        for (int i = 0; i < count; i++) {
            sprite[i] = firstSprite + Math.floorMod((int) Math.floor(sprite[i]), frames);
        }
    }

    private void heights(EmitterPlan plan, float[][] page, float scale, int count) {
        if (plan.appearance.height == null) {
            FloatKernels.scale(width, plan.emitter.aspect(), 0, count, height);
        } else {
            plan.appearance.height.fill(page, scratch.progress, count, height);
            scale(height, scale, count);
        }
    }

    private void angles(EmitterPlan plan, float[][] page, int count) {
        AppearancePlan appearance = plan.appearance;
        if (appearance.angle == null) {
            Arrays.fill(angle, 0, count, 0);
        } else {
            appearance.angle.fill(page, scratch.progress, count, angle);
        }
        if (appearance.spin != null) {
            Trajectories.integrate(appearance.spin, page, 0, count, scratch.age, scratch.first);
            FloatKernels.addScaled(scratch.first, 1, 0, count, angle);
        }
        if (appearance.bearingChannel != Channels.NONE) {
            FloatKernels.addScaled(page[appearance.bearingChannel], 1, 0, count, angle);
        } else if (plan.emitter.isAligned() && plan.heading != null && !plan.geometry.isMesh) {
            plan.heading.fill(page, scratch.progress, count, scratch.first);
            FloatKernels.addScaled(scratch.first, 1, 0, count, angle);
        }
        scale(angle, (float) (Math.PI / 180), count);
    }

    /** Leaves each record's axis in the scratch's velocity. */
    private void axes(EmitterPlan plan, float[][] page, EmitterTransform own, EmitterTransform world, int count) {
        float[][] axes = scratch.velocity;
        if (plan.emitter.facing() == Facing.FLAT) {
            Vector3f up = world.turn(scratch.vector.set(0, 1, 0));
            for (int axis = 0; axis < 3; axis++) {
                Arrays.fill(axes[axis], 0, count, up.get(axis));
            }
            return;
        }
        Trajectories.velocities(plan, page, 0, count, own, scratch);
        boolean local = plan.emitter.isLocal();
        if (local && world.isTurned()) {
            turn(world, axes, count);
        }
        // A trail reaches no farther back than the birth.
        float seconds = plan.emitter.stretch();
        float factor = local ? -world.scale : -1;
        for (int i = 0; i < count; i++) {
            scratch.first[i] =
                    factor * Math.max(AppearancePlan.SHORTEST_TRAIL_SECONDS, Math.min(seconds, scratch.age[i]));
        }
        for (int axis = 0; axis < 3; axis++) {
            FloatKernels.multiply(axes[axis], scratch.first, 0, count, axes[axis]);
        }
    }

    /** {@link RibbonJoiner} finds a point's strand and progress in the first two floats of its axis. */
    private void markStrands(AppearancePlan appearance, float[][] page, int count) {
        if (appearance.strandChannel == Channels.NONE) {
            Arrays.fill(scratch.velocity[0], 0, count, 0);
        } else {
            System.arraycopy(page[appearance.strandChannel], 0, scratch.velocity[0], 0, count);
        }
        System.arraycopy(scratch.progress, 0, scratch.velocity[1], 0, count);
    }

    /** The stride for one that is alive and 0 for one that is dead, without a branch, since the two are mixed at random. */
    private static int advance(float death, float now, int stride) {
        return (Float.floatToRawIntBits(now - death) >> 31) & stride;
    }

    /**
     * Writes one page's records from {@code start} on, and returns where the next would start. Its loops stay in one
     * method, too long for C2 to inline: compiled as part of {@link #write}, they slow a frame by a fifth.
     */
    private int interleave(EmitterSimulation simulation, int page, float now, int stride, int start, float[] dest) {
        int count = simulation.pages.sizeOf(page);
        float[] x = scratch.position[0];
        float[] y = scratch.position[1];
        float[] z = scratch.position[2];
        if (stride == RecordLayout.PLAIN_STRIDE && simulation.pages.isAllAlive(page, now)) {
            // The commonest page, whose fixed stride lets the compiler drop its range checks.
            for (int i = 0; i < count; i++) {
                put(x[i], y[i], z[i], width[i], color[i], start + i * RecordLayout.PLAIN_STRIDE, dest);
            }
            return start + count * RecordLayout.PLAIN_STRIDE;
        }
        float[] death = simulation.pages.page(page)[Channels.DEATH];
        if (stride == RecordLayout.PLAIN_STRIDE) {
            int at = start;
            for (int i = 0; i < count; i++) {
                int step = advance(death[i], now, RecordLayout.PLAIN_STRIDE);
                put(x[i], y[i], z[i], width[i], color[i], at, dest);
                at += step;
            }
            return at;
        }
        float[][] axes = scratch.velocity;
        boolean hasAxis = simulation.plan.emitter.facing() != Facing.BILLBOARD;
        int at = start;
        for (int i = 0; i < count; i++) {
            int step = advance(death[i], now, stride);
            put(x[i], y[i], z[i], width[i], color[i], at, dest);
            if (stride > RecordLayout.SPRITE) {
                dest[at + RecordLayout.SPRITE] = sprite[i];
            }
            if (stride > RecordLayout.HEIGHT) {
                dest[at + RecordLayout.HEIGHT] = height[i];
                dest[at + RecordLayout.ANGLE] = angle[i];
            }
            if (hasAxis) {
                dest[at + RecordLayout.AXIS] = axes[0][i];
                dest[at + RecordLayout.AXIS + 1] = axes[1][i];
                dest[at + RecordLayout.AXIS + 2] = axes[2][i];
            }
            at += step;
        }
        return at;
    }

    /** Takes values, so that every read comes before the first store: C2 will not move one past a store to floats. */
    private static void put(float x, float y, float z, float width, int color, int at, float[] dest) {
        dest[at + RecordLayout.POSITION] = x;
        dest[at + RecordLayout.POSITION + 1] = y;
        dest[at + RecordLayout.POSITION + 2] = z;
        dest[at + RecordLayout.WIDTH] = width;
        dest[at + RecordLayout.COLOR] = Float.intBitsToFloat(color);
    }
}

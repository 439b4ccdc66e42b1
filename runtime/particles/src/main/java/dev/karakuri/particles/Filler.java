package dev.karakuri.particles;

import java.util.Arrays;
import org.joml.Vector3f;

/** Writes an emitter's records a page at a time: one small loop for each field, and then one that interleaves them. */
final class Filler {
    /** Even with no stretch an axis must keep its direction, which turns the quad. */
    static final float SHORTEST_TRAIL_SECONDS = 1e-4f;

    private final Scratch scratch = new Scratch(Store.PAGE_SIZE);
    private final float[] width = new float[Store.PAGE_SIZE];
    private final float[] height = new float[Store.PAGE_SIZE];
    private final float[] angle = new float[Store.PAGE_SIZE];
    private final float[] sprite = new float[Store.PAGE_SIZE];
    private final int[] color = new int[Store.PAGE_SIZE];
    private final Ribbons ribbons = new Ribbons();

    /** Writes from record {@code first} on, and returns the record after the last. */
    int fill(EffectInstance instance, Swarm swarm, int firstSprite, int stride, int first, float[] dest) {
        Plan plan = swarm.plan;
        Stance world = instance.stance();
        Stance own = plan.emitter.isLocal() ? swarm.stanceAt(0) : world;
        float now = (float) (instance.moment() - swarm.epoch());
        boolean ribbon = plan.emitter.facing() == Facing.RIBBON;
        int at = first * stride;
        for (int index = 0; index < swarm.store.pageCount(); index++) {
            float[][] page = swarm.store.page(index);
            int count = swarm.store.sizeOf(index);
            // The colours are written later; until then their array keeps the result.
            color[0] = swarm.store.prefetch(index);
            swarm.locate(page, 0, count, instance.moment(), own, scratch);
            if (plan.emitter.isLocal()) {
                toWorld(world, count);
            }
            plan.looks.width.fill(page, scratch.progress, count, width);
            scale(width, world.scale, count);

            if (stride > ParticleBuffer.HEIGHT) {
                heights(plan, page, world.scale, count);
                angles(plan, page, count);
            }
            if (ribbon) {
                markStrands(plan.looks, page, count);
            } else if (plan.emitter.facing() != Facing.BILLBOARD) {
                axes(plan, page, own, world, count);
            }
            if (stride > ParticleBuffer.SPRITE) {
                sprites(plan, page, firstSprite, count);
            }
            colors(plan.looks, page, instance.tint(), count);
            at = interleave(swarm, index, now, stride, at, dest);
        }
        if (ribbon) {
            ribbons.join(dest, first, at / stride);
        }
        return at / stride;
    }

    private void toWorld(Stance world, int count) {
        float[][] position = scratch.position;
        if (world.isTurned()) {
            turn(world, position, count);
        }
        for (int axis = 0; axis < 3; axis++) {
            Lanes.scale(position[axis], world.scale, world.position.get(axis), count, position[axis]);
        }
    }

    private void turn(Stance stance, float[][] vectors, int count) {
        for (int i = 0; i < count; i++) {
            Stepper.write(stance.turn(scratch.vector.set(vectors[0][i], vectors[1][i], vectors[2][i])), vectors, 0, i);
        }
    }

    private static void scale(float[] values, float factor, int count) {
        if (factor != 1) {
            Lanes.scale(values, factor, 0, count, values);
        }
    }

    private void colors(Looks looks, float[][] page, int tint, int count) {
        float[] progress = scratch.progress;
        int[] colors = looks.colors;
        for (int i = 0; i < count; i++) {
            color[i] = colors[Table.index(progress[i])];
        }
        int[] others = looks.otherColors;
        for (int i = 0; others != null && i < count; i++) {
            color[i] = Colors.mix(color[i], others[Table.index(progress[i])], (int) page[looks.mixChannel][i]);
        }
        if (looks.alpha != null) {
            looks.alpha.fill(page, progress, count, scratch.first);
            for (int i = 0; i < count; i++) {
                color[i] = (color[i] & Colors.RGB) | Colors.toByte(scratch.first[i]) << 24;
            }
        }
        for (int channel = 0; channel < looks.rgb.length; channel++) {
            looks.rgb[channel].fill(page, progress, count, scratch.first);
            for (int i = 0; i < count; i++) {
                color[i] = Colors.scale(color[i], 8 * channel, Colors.toByte(scratch.first[i]));
            }
        }
        for (int i = 0; looks.tintChannel != Channels.NONE && i < count; i++) {
            color[i] = Colors.multiply(color[i], (int) page[looks.tintChannel][i] | ~Colors.RGB);
        }
        for (int i = 0; tint != Colors.WHITE && i < count; i++) {
            color[i] = Colors.multiply(color[i], tint);
        }
    }

    private void sprites(Plan plan, float[][] page, int firstSprite, int count) {
        Track frame = plan.looks.frame;
        if (frame == null) {
            Arrays.fill(sprite, 0, count, firstSprite);
            return;
        }
        frame.fill(page, scratch.progress, count, sprite);
        Lanes.addScaled(scratch.age, plan.emitter.frameRate(), 0, count, sprite);
        int frames = plan.emitter.frameCount();
        for (int i = 0; i < count; i++) {
            sprite[i] = firstSprite + Math.floorMod((int) Math.floor(sprite[i]), frames);
        }
    }

    private void heights(Plan plan, float[][] page, float scale, int count) {
        if (plan.looks.height == null) {
            Lanes.scale(width, plan.emitter.aspect(), 0, count, height);
        } else {
            plan.looks.height.fill(page, scratch.progress, count, height);
            scale(height, scale, count);
        }
    }

    private void angles(Plan plan, float[][] page, int count) {
        Looks looks = plan.looks;
        if (looks.angle == null) {
            Arrays.fill(angle, 0, count, 0);
        } else {
            looks.angle.fill(page, scratch.progress, count, angle);
        }
        if (looks.spin != null) {
            Paths.integrate(looks.spin, page, 0, count, scratch.age, scratch.first);
            Lanes.addScaled(scratch.first, 1, 0, count, angle);
        }
        if (looks.bearingChannel != Channels.NONE) {
            Lanes.addScaled(page[looks.bearingChannel], 1, 0, count, angle);
        } else if (plan.emitter.isAligned() && plan.heading != null) {
            plan.heading.fill(page, scratch.progress, count, scratch.first);
            Lanes.addScaled(scratch.first, 1, 0, count, angle);
        }
        scale(angle, (float) (Math.PI / 180), count);
    }

    /** Leaves each record's axis in the scratch's velocity. */
    private void axes(Plan plan, float[][] page, Stance own, Stance world, int count) {
        float[][] axes = scratch.velocity;
        if (plan.emitter.facing() == Facing.FLAT) {
            Vector3f up = world.turn(scratch.vector.set(0, 1, 0));
            for (int axis = 0; axis < 3; axis++) {
                Arrays.fill(axes[axis], 0, count, up.get(axis));
            }
            return;
        }
        Paths.velocities(plan, page, 0, count, own, scratch);
        boolean local = plan.emitter.isLocal();
        if (local && world.isTurned()) {
            turn(world, axes, count);
        }
        // A trail reaches no farther back than the birth.
        float seconds = plan.emitter.stretch();
        float factor = local ? -world.scale : -1;
        for (int i = 0; i < count; i++) {
            scratch.first[i] = factor * Math.max(SHORTEST_TRAIL_SECONDS, Math.min(seconds, scratch.age[i]));
        }
        for (int axis = 0; axis < 3; axis++) {
            Lanes.multiply(axes[axis], scratch.first, 0, count, axes[axis]);
        }
    }

    /** {@link Ribbons} finds a point's strand and progress in the first two floats of its axis. */
    private void markStrands(Looks looks, float[][] page, int count) {
        if (looks.strandChannel == Channels.NONE) {
            Arrays.fill(scratch.velocity[0], 0, count, 0);
        } else {
            System.arraycopy(page[looks.strandChannel], 0, scratch.velocity[0], 0, count);
        }
        System.arraycopy(scratch.progress, 0, scratch.velocity[1], 0, count);
    }

    /** The stride for one that is alive and 0 for one that is dead, without a branch, since the two are mixed at random. */
    private static int advance(float death, float now, int stride) {
        return (Float.floatToRawIntBits(now - death) >> 31) & stride;
    }

    /**
     * Writes one page's records from {@code start} on, and returns where the next would start. Its loops stay in one
     * method, too long for C2 to inline: compiled as part of {@link #fill}, they slow a frame by a fifth.
     */
    private int interleave(Swarm swarm, int page, float now, int stride, int start, float[] dest) {
        int count = swarm.store.sizeOf(page);
        float[] x = scratch.position[0];
        float[] y = scratch.position[1];
        float[] z = scratch.position[2];
        if (stride == ParticleBuffer.PLAIN_STRIDE && swarm.store.isAllAlive(page, now)) {
            // The commonest page, whose fixed stride lets the compiler drop its range checks.
            for (int i = 0; i < count; i++) {
                put(x[i], y[i], z[i], width[i], color[i], start + i * ParticleBuffer.PLAIN_STRIDE, dest);
            }
            return start + count * ParticleBuffer.PLAIN_STRIDE;
        }
        float[] death = swarm.store.page(page)[Channels.DEATH];
        float[][] axes = scratch.velocity;
        boolean hasAxis = swarm.plan.emitter.facing() != Facing.BILLBOARD;
        int at = start;
        for (int i = 0; i < count; i++) {
            int step = advance(death[i], now, stride);
            put(x[i], y[i], z[i], width[i], color[i], at, dest);
            if (stride > ParticleBuffer.SPRITE) {
                dest[at + ParticleBuffer.SPRITE] = sprite[i];
            }
            if (stride > ParticleBuffer.HEIGHT) {
                dest[at + ParticleBuffer.HEIGHT] = height[i];
                dest[at + ParticleBuffer.ANGLE] = angle[i];
            }
            if (hasAxis) {
                dest[at + ParticleBuffer.AXIS] = axes[0][i];
                dest[at + ParticleBuffer.AXIS + 1] = axes[1][i];
                dest[at + ParticleBuffer.AXIS + 2] = axes[2][i];
            }
            at += step;
        }
        return at;
    }

    /** Takes values, so that every read comes before the first store: C2 will not move one past a store to floats. */
    private static void put(float x, float y, float z, float width, int color, int at, float[] dest) {
        dest[at + ParticleBuffer.POSITION] = x;
        dest[at + ParticleBuffer.POSITION + 1] = y;
        dest[at + ParticleBuffer.POSITION + 2] = z;
        dest[at + ParticleBuffer.WIDTH] = width;
        dest[at + ParticleBuffer.COLOR] = Float.intBitsToFloat(color);
    }
}

package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.plan.AppearancePlan;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import dev.karakuri.particles.internal.plan.LookupTable;
import dev.karakuri.particles.internal.simulate.EffectSimulation;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import dev.karakuri.particles.internal.simulate.PageScratch;
import dev.karakuri.particles.internal.simulate.ParticlePages;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Gathers the point lights that particles are. */
public final class LightWriter {
    /** A light is a position, red, green and blue, an intensity and a range. */
    public static final int STRIDE = 8;

    /** No renderer has room for more than a few, so an emitter gives its youngest. */
    private static final int MOST_PER_EMITTER = 16;

    public float[] data = new float[0];
    public int count;

    private @Nullable PageScratch scratch;

    public void add(EffectSimulation instance, EmitterSimulation simulation, LifetimeTrack intensity, int tint) {
        PageScratch located = scratch == null ? new PageScratch(ParticlePages.PAGE_SIZE) : scratch;
        scratch = located;
        EmitterPlan plan = simulation.plan;
        EmitterTransform world = instance.path.to;
        float now = (float) (instance.moment() - simulation.epoch());
        int end = count + MOST_PER_EMITTER;
        if (end * STRIDE > data.length) {
            data = Arrays.copyOf(data, 2 * end * STRIDE);
        }
        for (int slot = simulation.pages.size() - 1; slot >= 0 && count < end; slot--) {
            float[][] page = simulation.pages.page(slot >> ParticlePages.PAGE_BITS);
            int i = ParticlePages.indexInPage(slot);
            if (page[Channels.DEATH][i] <= now) {
                continue;
            }
            simulation.locate(
                    page,
                    i,
                    i + 1,
                    instance.moment(),
                    plan.emitter.isLocal() ? simulation.transformAt(0) : world,
                    located);
            Vector3f position = Channels.read(located.position, 0, i, located.vector);
            if (plan.emitter.isLocal()) {
                world.place(position);
            }
            int color = PackedColors.multiply(colorOf(plan.appearance, page, i, located.progress[i]), tint);
            int at = count++ * STRIDE;
            for (int axis = 0; axis < 3; axis++) {
                data[at + axis] = position.get(axis);
                data[at + 3 + axis] = ((color >> (8 * axis)) & 255) / 255f;
            }
            data[at + 6] = intensity.at(page, i, located.progress[i]) * (tint >>> 24) / 255f;
            data[at + 7] = plan.emitter.lightRange() * world.scale;
        }
    }

    private static int colorOf(AppearancePlan appearance, float[][] page, int i, float t) {
        int color = appearance.colors[LookupTable.index(t)];
        if (appearance.otherColors != null) {
            color = PackedColors.mix(
                    color, appearance.otherColors[LookupTable.index(t)], (int) page[appearance.mixChannel][i]);
        }
        for (int channel = 0; channel < appearance.rgb.length; channel++) {
            color = PackedColors.scale(color, 8 * channel, PackedColors.toByte(appearance.rgb[channel].at(page, i, t)));
        }
        return appearance.tintChannel == Channels.NONE
                ? color
                : PackedColors.multiply(color, (int) page[appearance.tintChannel][i]);
    }
}

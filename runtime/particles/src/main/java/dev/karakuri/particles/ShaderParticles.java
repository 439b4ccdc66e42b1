package dev.karakuri.particles;

import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.output.ClosedFormGlsl;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.LookupTable;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import dev.karakuri.particles.internal.simulate.ParticlePages;

/**
 * One emitter of one instance, for a vertex shader to simulate: the GPU keeps each particle as it was born, and works out
 * the rest from the time, so that a frame sends only its births. For one thread at a time.
 *
 * <p>The engine keeps {@link #length} floats where its shader can read them, as in a float texture, and defines {@code
 * float particleData(int offset)} before {@link #glsl}. In each frame it calls {@link #update}, sets {@code uniform vec4
 * u_particles[4]} to {@link #uniforms}, and draws {@link #count} instances of a quad, whose vertices call
 *
 * <pre>{@code
 * bool particleRecord(int index, out vec4 positionWidth, out vec4 color, out vec3 heightAngleFrame,
 *         out vec3 axis, out vec4 shading)
 * }</pre>
 *
 * That gives the fields of a {@link ParticleBuffer}'s record, oldest first, or false for a particle that is dead. What
 * the floats mean is between this class and its GLSL.
 */
public final class ShaderParticles {
    /** Takes floats to the GPU. */
    @FunctionalInterface
    public interface Uploader {
        /** Stores {@code count} of the {@code values}, from index {@code from} on, at an offset. It must not keep the array. */
        void upload(int offset, float[] values, int from, int count);
    }

    private final EffectInstance instance;
    private final int emitter;
    private final EmitterSimulation simulation;
    private final ClosedFormGlsl glsl;
    private final float[] uniforms = new float[4 * ClosedFormGlsl.UNIFORM_VECTORS];

    /** For each place in the ring of pages, the revision that the GPU has, and how much of it. */
    private final int[] revisions;

    private final int[] sent;
    private long epoch;
    private boolean hasTables;
    private int count;

    /**
     * Nothing has been sent yet.
     *
     * @throws IllegalArgumentException unless it {@link #supports} the emitter
     */
    public ShaderParticles(EffectInstance instance, int emitter) {
        if (!supports(instance.effect(), emitter)) {
            throw new IllegalArgumentException(
                    "emitter is " + emitter + "; need one of single quads whose motion is a closed form of time");
        }
        this.instance = instance;
        this.emitter = emitter;
        simulation = instance.simulation().emitters[emitter];
        revisions = new int[simulation.pages.ringLength()];
        sent = new int[revisions.length];
        glsl = new ClosedFormGlsl(
                simulation.plan, revisions.length * simulation.pages.page(0)[0].length);
    }

    /** Whether an emitter's particles are single quads, and a function of their age. */
    public static boolean supports(Effect effect, int emitter) {
        EmitterPlan plan = effect.plan().emitters[effect.checked(emitter)];
        return !plan.ticked
                && plan.geometry.kind == ParticleGeometry.Kind.QUAD
                && plan.emitter.facing() != Facing.RIBBON;
    }

    /** The functions, valid as GLSL 3.30 and GLSL ES 3.00. Instances of one effect give equal texts. */
    public String glsl() {
        return glsl.source;
    }

    /** The number of floats that the engine keeps. */
    public int length() {
        return glsl.tablesStart + LookupTable.SIZE * glsl.tables.size();
    }

    /** Sends what has changed since the last call. It allocates nothing. */
    public void update(Uploader uploader) {
        for (int table = 0; !hasTables && table < glsl.tables.size(); table++) {
            uploader.upload(glsl.tablesStart + table * LookupTable.SIZE, glsl.tables.get(table), 0, LookupTable.SIZE);
        }
        hasTables = true;
        ParticlePages pages = simulation.pages;
        count = instance.count(emitter) == 0 ? 0 : pages.size();
        for (int index = 0; count > 0 && index < pages.pageCount(); index++) {
            int place = pages.placeOf(index);
            int kept = revisions[place] == pages.revisionOf(index) ? sent[place] : 0;
            revisions[place] = pages.revisionOf(index);
            sent[place] = pages.sizeOf(index);
            float[][] page = pages.page(index);
            for (int channel = 0; channel < page.length; channel++) {
                int from = channel <= Channels.DEATH && epoch != simulation.epoch() ? 0 : kept;
                if (from < sent[place]) {
                    uploader.upload(
                            channel * glsl.channelLength + place * ParticlePages.PAGE_SIZE + from,
                            page[channel],
                            from,
                            sent[place] - from);
                }
            }
        }
        epoch = simulation.epoch();
        describe(instance.simulation().path.to);
    }

    private void describe(EmitterTransform world) {
        uniforms[0] = (float) (instance.simulation().moment() - epoch);
        uniforms[1] = (float) (simulation.pages.placeOf(0) * ParticlePages.PAGE_SIZE);
        for (int axis = 0; axis < 3; axis++) {
            uniforms[4 + axis] = world.position.get(axis);
        }
        uniforms[7] = world.scale;
        uniforms[8] = world.rotation.x;
        uniforms[9] = world.rotation.y;
        uniforms[10] = world.rotation.z;
        uniforms[11] = world.rotation.w;
        for (int channel = 0; channel < 4; channel++) {
            uniforms[12 + channel] = ((instance.tint() >>> (8 * channel)) & 255) / 255f;
        }
    }

    /** The sixteen floats of {@code u_particles}, as of the last update: this object's own array. */
    public float[] uniforms() {
        return uniforms;
    }

    /** The instances to draw, as of the last update. Some may be dead. */
    public int count() {
        return count;
    }
}

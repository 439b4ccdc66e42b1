package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.GeometryPlan;
import dev.karakuri.particles.internal.plan.RecordLayout;
import dev.karakuri.particles.internal.simulate.EffectSimulation;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;

/** Writes an emitter as it is drawn: a record for each quad or mesh, and several for a trail, a beam or a decal. */
public final class ShapeWriter {
    private final RecordWriter writer;
    private final RecordArray particles = new RecordArray();
    private final TrailTessellator trails = new TrailTessellator();
    private final BeamTessellator beams = new BeamTessellator();
    private final DecalTessellator decals = new DecalTessellator();

    public ShapeWriter(RecordWriter writer) {
        this.writer = writer;
    }

    /** The floats of a record that can describe an emitter's shapes. */
    public static int stride(EmitterPlan plan) {
        return plan.geometry.kind == ParticleGeometry.Kind.QUAD
                        && plan.emitter.shading().isPlain()
                ? plan.appearance.stride
                : RecordLayout.SHADED_STRIDE;
    }

    public void write(EffectSimulation instance, int emitter, int tint, int firstSprite, RecordArray dest) {
        EmitterSimulation simulation = instance.emitters[emitter];
        GeometryPlan geometry = simulation.plan.geometry;
        if (geometry.isMesh || geometry.kind == ParticleGeometry.Kind.QUAD) {
            writer.write(instance, emitter, tint, firstSprite, dest);
            return;
        }
        particles.reset(simulation.live(), dest.stride);
        writer.write(instance, emitter, tint, firstSprite, particles);
        switch (geometry.kind) {
            case TRAIL -> trails.tessellate(simulation, instance.moment(), particles, dest);
            case BEAM -> beams.tessellate(simulation, particles, dest);
            default -> decals.tessellate(instance.surroundings, particles, dest);
        }
    }
}

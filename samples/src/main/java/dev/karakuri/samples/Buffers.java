package dev.karakuri.samples;

import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.content.Cat;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import java.util.Locale;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Reads skinned vertices and particles from plain arrays, as an engine other than libGDX would before it uploads them. */
public final class Buffers {
    private Buffers() {}

    /** Plays a dance and an explosion for two seconds, and tabulates what the buffers hold. */
    public static String report() {
        Puppet cat = Puppet.of(Cat.model().asset());
        cat.play(Cat.dance());
        EffectInstance explosion = new EffectInstance(BuiltinEffects.explosion().asset(), 1);
        ParticleBuffer particles = new ParticleBuffer();

        StringBuilder table = new StringBuilder("seconds  vertices  top (m)  particles  top (m)\n");
        for (int step = 0; step < 8; step++) {
            cat.update(0.25);
            explosion.update(0.25);
            particles.fill(explosion);
            table.append(String.format(
                    Locale.ROOT,
                    "%7.2f %9d %8.2f %10d %8.2f\n",
                    cat.time(),
                    cat.skin().vertexCount(),
                    top(cat),
                    particles.count(),
                    top(particles)));
        }
        return table.toString();
    }

    /** Vertices are in the model's own space; a shader would apply the root's matrix. */
    private static float top(Puppet puppet) {
        DeformedMesh mesh = puppet.skin();
        float[] vertices = mesh.vertices();
        Matrix4f toWorld = puppet.root().modelToWorld(new Matrix4f());
        Vector3f point = new Vector3f();
        float top = 0;
        for (int i = 0; i < mesh.vertexCount(); i++) {
            int at = i * mesh.stride() + mesh.positionOffset();
            top = Math.max(top, toWorld.transformPosition(vertices[at], vertices[at + 1], vertices[at + 2], point).y);
        }
        return top;
    }

    /** Particles are in world metres already, one record for each quad. */
    private static float top(ParticleBuffer particles) {
        float[] records = particles.data();
        float top = 0;
        for (int i = 0; i < particles.count(); i++) {
            top = Math.max(top, records[i * particles.stride() + ParticleBuffer.POSITION + 1]);
        }
        return top;
    }
}

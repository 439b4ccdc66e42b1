package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ShaderParticles;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws the emitters that are simulated in the vertex shader, each in one call. */
final class SimulatedPass implements Disposable {
    private static final List<String> DEFINES = List.of("SIMULATED", "BIRTHS_A_ROW " + BirthTexture.BIRTHS_A_ROW);

    private final IdleCache<String, ParticlePrograms> programs =
            new IdleCache<>(glsl -> new ParticlePrograms("particle.vert", DEFINES, Map.of("closed-form.glsl", glsl)));
    private final IdleCache<EffectInstance, Emitters> instances = new IdleCache<>(Emitters::new);
    private final VertexInput input = new VertexInput();

    private static final class Emitters implements Disposable {
        final @Nullable BirthTexture[] textures;

        Emitters(EffectInstance instance) {
            textures = new BirthTexture[instance.effect().emitters().size()];
        }

        @Override
        public void dispose() {
            for (BirthTexture texture : textures) {
                if (texture != null) {
                    texture.dispose();
                }
            }
        }
    }

    void startDrawing() {
        programs.age();
        instances.age();
    }

    BirthTexture birthsOf(EffectInstance instance, int emitter) {
        Emitters emitters = instances.get(instance);
        BirthTexture births = emitters.textures[emitter];
        if (births == null) {
            births = new BirthTexture(new ShaderParticles(instance, emitter));
            emitters.textures[emitter] = births;
        }
        return births;
    }

    ParticlePrograms programsOf(BirthTexture births) {
        return programs.get(births.particles.glsl());
    }

    /** Draws with a program in use. */
    void draw(Program program, BirthTexture births, int firstSprite) {
        births.update();
        program.setInt("u_births", ParticlePrograms.BIRTHS_UNIT);
        program.setInt("u_firstSprite", firstSprite);
        program.setInt("u_turned", 1);
        program.setInt("u_manySprites", 1);
        program.setVectors("u_particles", births.particles.uniforms(), 4);
        input.draw(GL20.GL_TRIANGLE_STRIP, 0, 4, births.particles.count());
    }

    @Override
    public void dispose() {
        programs.dispose();
        instances.dispose();
        input.dispose();
    }
}

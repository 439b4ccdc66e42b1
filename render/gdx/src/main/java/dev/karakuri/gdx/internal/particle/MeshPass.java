package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Draws one emitter's records as instances of its mesh, with a call for each part. */
final class MeshPass implements Disposable {
    final ParticlePrograms programs = new ParticlePrograms("particle-mesh.vert", List.of("MESH"), Map.of());

    private final IdleCache<ParticleMesh, MeshOnGpu> meshes = new IdleCache<>(MeshOnGpu::new);

    private static final class MeshOnGpu implements Disposable {
        final List<VertexInput> inputs = new ArrayList<>();
        private final List<GpuBuffer> buffers = new ArrayList<>();

        MeshOnGpu(ParticleMesh mesh) {
            for (ParticleMesh.Part part : mesh.parts()) {
                inputs.add(new VertexInput()
                        .floats(10, keep(GpuBuffer.of(part.positions())), 3, 0, 0)
                        .floats(11, keep(GpuBuffer.of(part.normals())), 3, 0, 0)
                        .floats(12, keep(GpuBuffer.of(part.uvs())), 2, 0, 0)
                        .indices(keep(GpuBuffer.of(part.indices()))));
            }
        }

        private GpuBuffer keep(GpuBuffer buffer) {
            buffers.add(buffer);
            return buffer;
        }

        @Override
        public void dispose() {
            inputs.forEach(VertexInput::dispose);
            buffers.forEach(GpuBuffer::dispose);
        }
    }

    /** Whether an emitter's particles hide what is behind them through the depth buffer. */
    static boolean isSolid(EffectEmitter emitter) {
        return emitter.geometry().kind() == ParticleGeometry.Kind.MESH
                && emitter.blend() != Blend.ADDITIVE
                && emitter.shading().distortion() == 0;
    }

    void startDrawing() {
        meshes.age();
    }

    /** Draws with a program in use, and returns the number of calls. */
    int draw(Program program, RecordStream records, ParticleMesh mesh, ParticleSprites sprites, int firstSprite) {
        EffectEmitter emitter = records.buffer.spriteEmitter(0);
        MeshOnGpu uploaded = meshes.get(mesh);
        records.describeTo(program, firstSprite);
        sprites.bind(firstSprite);
        program.setInt("u_solid", isSolid(emitter) ? 1 : 0);
        program.setInt("u_wraps", emitter.geometry().kind() == ParticleGeometry.Kind.MESH ? 1 : 0);
        Gl.require().glDepthMask(isSolid(emitter));
        for (int index = 0; index < mesh.parts().size(); index++) {
            ParticleMesh.Part part = mesh.parts().get(index);
            sprites.bindPart(records.buffer.spriteEffect(0), emitter, part, firstSprite, program);
            program.set(
                    "u_partColor",
                    (part.color() >> 16) / 255f,
                    (part.color() >> 8 & 255) / 255f,
                    (part.color() & 255) / 255f);
            records.feed(uploaded.inputs.get(index), 0);
            uploaded.inputs.get(index).drawIndexed(0, part.indices().length, records.buffer.count());
        }
        Gl.require().glDepthMask(false);
        return mesh.parts().size();
    }

    @Override
    public void dispose() {
        programs.dispose();
        meshes.dispose();
    }
}

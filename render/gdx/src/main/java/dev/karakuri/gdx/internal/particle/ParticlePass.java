package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.post.SceneCopy;
import dev.karakuri.gdx.internal.post.TranslucentDepth;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleMesh;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws effects in their place among the opaque and the translucent things of a scene: solid meshes, then heat haze, then
 * decals, then all else from far to near. It owns all their GL objects.
 */
public final class ParticlePass implements Disposable {
    private final ParticleFrame frame;
    private final GlState state = new GlState();
    private final SceneCopy copy = new SceneCopy();
    private final TranslucentDepth glass = new TranslucentDepth();
    private final ParticleSprites sprites;
    private final QuadPass quads = new QuadPass();
    private final MeshPass meshes = new MeshPass();
    private final SimulatedPass simulated = new SimulatedPass();
    private final DrawnApart drawnApart;

    /** The records of all instances together, and those of one emitter that is drawn apart. */
    private final RecordStream all = new RecordStream();

    private final RecordStream one = new RecordStream();
    private final IntArray standIns = new IntArray();
    private boolean uploaded;
    private int quadVariant;
    private int calls;

    public ParticlePass(ParticleTextures textures, ParticleFrame frame) {
        this.frame = frame;
        sprites = new ParticleSprites(textures);
        drawnApart = new DrawnApart(simulated, frame);
    }

    /**
     * Returns the number of draw calls.
     *
     * @param translucent draws glass and veils, or is null
     */
    public int draw(Camera camera, List<EffectInstance> visible, @Nullable Runnable translucent) {
        meshes.startDrawing();
        simulated.startDrawing();
        all.buffer.fillShapes(visible, drawnApart.among(camera, visible));
        calls = 0;
        if (all.buffer.count() == 0) {
            if (translucent != null) {
                translucent.run();
            }
            return 0;
        }
        all.buffer.sort(camera.direction.x, camera.direction.y, camera.direction.z);
        survey();
        SceneDepths depths = frame.depths;
        depths.glass = 0;
        if (translucent != null) {
            depths.glass = glass.capture(translucent);
            depths.behindGlass = true;
            drawOneSide(camera, visible);
            translucent.run();
            depths.behindGlass = false;
        }
        drawOneSide(camera, visible);
        return calls;
    }

    private void survey() {
        ParticleBuffer buffer = all.buffer;
        boolean soft = false;
        boolean anyApart = false;
        quadVariant = 0;
        for (int sprite = 0; sprite < buffer.spriteCount(); sprite++) {
            EffectEmitter emitter = buffer.spriteEmitter(sprite);
            boolean ownRecords = DrawnApart.needsRecords(emitter);
            soft |= emitter.softness() > 0;
            anyApart |= ownRecords
                    || buffer.spriteEffect(sprite).capacity(buffer.spriteEmitterIndex(sprite)) >= frame.gpuThreshold;
            // Without the field that shading needs, any shaded emitter is on the GPU.
            quadVariant |=
                    ownRecords || buffer.stride() <= ParticleBuffer.SHADING ? 0 : ParticlePrograms.variantOf(emitter);
        }
        standIns.clear();
        for (int record = 0; anyApart && record < buffer.count(); record++) {
            if (buffer.standInFor(record) >= 0) {
                standIns.add(record);
            }
        }
        if (frame.copiesDepth && soft) {
            frame.depths.scene = copy.depth();
        }
        uploaded = false;
    }

    private void drawOneSide(Camera camera, List<EffectInstance> visible) {
        GL30 gl = state.begin(ParticlePrograms.UNITS);
        try {
            gl.glDepthMask(false);
            GlState.setEnabled(gl, GL20.GL_DEPTH_TEST, frame.depths.tested);
            if (!uploaded) {
                sprites.upload(all.buffer);
                all.upload(frame.ground.terrain);
                uploaded = true;
            }
            for (int i = 0; i < standIns.size; i++) {
                if (MeshPass.isSolid(emitterOf(standIns.get(i)))) {
                    drawApart(camera, visible, standIns.get(i));
                }
            }
            drawHaze(camera, visible, gl);
            for (int i = 0, first = 0; i <= standIns.size; i++) {
                int end = i < standIns.size ? standIns.get(i) : all.buffer.count();
                if (first < end) {
                    calls += quads.draw(use(quads.programs, quadVariant, camera), all, first, end, sprites, 0);
                }
                if (i < standIns.size
                        && !MeshPass.isSolid(emitterOf(end))
                        && emitterOf(end).shading().distortion() == 0) {
                    drawApart(camera, visible, end);
                }
                first = end + 1;
            }
        } finally {
            state.end();
        }
    }

    /** Where the driver cannot copy the frame buffer, there is no haze. */
    private void drawHaze(Camera camera, List<EffectInstance> visible, GL30 gl) {
        int scene = -1;
        for (int i = 0; scene != 0 && i < standIns.size; i++) {
            if (emitterOf(standIns.get(i)).shading().distortion() > 0) {
                scene = scene < 0 ? copy.color() : scene;
                Gl.bindTexture(ParticlePrograms.SCENE_COLOR_UNIT, scene);
                gl.glBlendFuncSeparate(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
                if (scene != 0) {
                    drawApart(camera, visible, standIns.get(i));
                }
                gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
            }
        }
    }

    private void drawApart(Camera camera, List<EffectInstance> visible, int standIn) {
        EffectInstance instance = visible.get(all.buffer.standInFor(standIn));
        EffectEmitter emitter = emitterOf(standIn);
        int sprite = all.buffer.sprite(standIn);
        int index = all.buffer.spriteEmitterIndex(sprite);
        int variant = ParticlePrograms.variantOf(emitter);
        if (!DrawnApart.needsRecords(emitter)) {
            BirthTexture births = simulated.birthsOf(instance, index);
            sprites.bind(sprite);
            simulated.draw(use(simulated.programsOf(births), variant, camera), births, sprite);
            calls++;
            return;
        }
        one.buffer.fillShapes(instance, index);
        one.buffer.sort(camera.direction.x, camera.direction.y, camera.direction.z);
        one.upload(frame.ground.terrain);
        ParticleMesh mesh = emitter.geometry().mesh();
        calls += mesh == null
                ? quads.draw(use(quads.programs, variant, camera), one, 0, one.buffer.count(), sprites, sprite)
                : meshes.draw(
                        use(meshes.programs, variant | ParticlePrograms.SHADED, camera), one, mesh, sprites, sprite);
    }

    private EffectEmitter emitterOf(int record) {
        return all.buffer.spriteEmitter(all.buffer.sprite(record));
    }

    private Program use(ParticlePrograms programs, int variant, Camera camera) {
        return programs.use(variant, camera, frame, state.viewportHeight());
    }

    @Override
    public void dispose() {
        List.of(copy, glass, sprites, quads, meshes, simulated, all, one).forEach(Disposable::dispose);
    }
}

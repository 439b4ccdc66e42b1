package dev.karakuri.gdx.internal.post;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GlProfile;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.TargetFormat;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.scene.SceneLook;
import java.nio.FloatBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes drawing into a frame buffer of half floats, and brings it to the caller's with bloom and tone mapping. */
public final class PostPass implements Disposable {
    private final TargetFormat format =
            GlProfile.current().drawsToHalfFloats() ? TargetFormat.RGBA16F : TargetFormat.RGBA8;
    private final CallersTarget callers = new CallersTarget();
    private final GlState state = new GlState();
    private final VertexInput triangle = new VertexInput();
    private final Map<SceneLook.ToneMapping, Program> plainToneMaps = new EnumMap<>(SceneLook.ToneMapping.class);
    private final Map<SceneLook.ToneMapping, Program> bloomToneMaps = new EnumMap<>(SceneLook.ToneMapping.class);
    private final FloatBuffer transparent = BufferUtils.newFloatBuffer(4);
    private final FloatBuffer farthest = BufferUtils.newFloatBuffer(4).put(0, 1);
    private @Nullable SceneBuffer scene;
    private @Nullable BloomPyramid bloom;
    private int samplesAsked;

    public boolean isHdr() {
        return format == TargetFormat.RGBA16F;
    }

    /** Sends drawing to a cleared buffer of the viewport's size, with as many samples as the caller's has. */
    public void begin() {
        callers.save();
        fitted(Math.max(1, callers.width()), Math.max(1, callers.height()), callers.samples())
                .enter();
        GL30 gl = state.begin(0);
        gl.glClearBufferfv(GL30.GL_COLOR, 0, transparent);
        gl.glClearBufferfv(GL30.GL_DEPTH, 0, farthest);
        state.end();
    }

    private SceneBuffer fitted(int width, int height, int samples) {
        if (scene != null) {
            if (scene.resolved.width == width && scene.resolved.height == height && samplesAsked == samples) {
                return scene;
            }
            scene.dispose();
            scene = null;
        }
        SceneBuffer made = new SceneBuffer(width, height, samples, format);
        if (!made.isComplete() && samples > 0) {
            // Some phones have half floats and multisampling, but not together.
            Gl.require().glGetError();
            made.dispose();
            made = new SceneBuffer(width, height, 0, format);
        }
        if (!made.isComplete()) {
            made.dispose();
            callers.restore();
            throw new IllegalStateException("the driver cannot make a post chain of " + width + "x" + height);
        }
        samplesAsked = samples;
        scene = made;
        return made;
    }

    /** Blends the finished picture over what the caller's frame buffer holds. */
    public void end(PostSettings settings) {
        if (scene == null) {
            return;
        }
        GL30 gl = state.begin(2);
        try {
            gl.glDisable(GL20.GL_DEPTH_TEST);
            scene.resolve();
            if (settings.bloom > 0) {
                if (bloom == null) {
                    bloom = new BloomPyramid();
                }
                bloom.spread(scene.resolved, settings, triangle).bind(1);
            }
            callers.restore();
            scene.resolved.bind(0);
            Program program = toneMap(settings).use();
            program.setInt("u_bloom", 1);
            program.set("u_strength", settings.bloom);
            program.set("u_exposure", settings.exposure);
            triangle.draw(GL20.GL_TRIANGLES, 0, 3);
        } finally {
            callers.restore();
            state.end();
        }
    }

    private Program toneMap(PostSettings settings) {
        Map<SceneLook.ToneMapping, Program> known = settings.bloom > 0 ? bloomToneMaps : plainToneMaps;
        Program program = known.get(settings.toneMapping);
        if (program == null) {
            List<String> defines = List.of(settings.toneMapping.name(), settings.bloom > 0 ? "BLOOM" : "NO_BLOOM");
            program = Program.load("screen.vert", "tone-map.frag", defines, Map.of());
            known.put(settings.toneMapping, program);
        }
        return program;
    }

    @Override
    public void dispose() {
        plainToneMaps.values().forEach(Program::dispose);
        bloomToneMaps.values().forEach(Program::dispose);
        Gl.disposeAll(triangle, scene, bloom);
    }
}

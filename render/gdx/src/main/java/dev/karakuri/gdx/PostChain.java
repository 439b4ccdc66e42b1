package dev.karakuri.gdx;

import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.post.PostPass;
import dev.karakuri.gdx.internal.post.PostSettings;
import dev.karakuri.scene.SceneLook;
import java.util.Objects;

/**
 * The optional last pass: whatever is drawn between {@link #begin} and {@link #end} keeps colours above 1, and then gets
 * bloom and tone mapping, both in linear light. The buffer holds half floats in the screen's own sRGB encoding, so a
 * {@code ModelBatch} or a {@code SpriteBatch} draws into it unchanged. For the GL thread only.
 *
 * <pre>{@code
 * PostChain post = new PostChain().setBloom(0.6f).setToneMapping(SceneLook.ToneMapping.NEUTRAL);
 * // each frame:
 * post.begin();
 * characters.render(camera, lighting, crowd);
 * particles.render(camera, effects);
 * post.end();
 * }</pre>
 */
public final class PostChain implements Disposable {
    private final ContextBound<PostPass> pass = new ContextBound<>("chain", PostPass::new);
    private final PostSettings settings = new PostSettings();
    private boolean drawing;

    /**
     * A chain that changes nothing yet.
     *
     * @throws IllegalStateException without GL 3
     */
    public PostChain() {}

    /** Sets how strongly bright light spreads: 0, the default, is none, and 0.3 to 1 is usual. */
    public PostChain setBloom(float strength) {
        settings.bloom = Arguments.notNegative("strength", strength);
        return this;
    }

    /** Sets the linear brightness about which bloom sets in. The default, 1, is that of white. */
    public PostChain setBloomThreshold(float brightness) {
        settings.threshold = Arguments.notNegative("brightness", brightness);
        return this;
    }

    /** Multiplies all light; the default is 1. */
    public PostChain setExposure(float factor) {
        settings.exposure = Arguments.positive("factor", factor);
        return this;
    }

    /** Sets how light brighter than the screen is fitted to it. By default it is clipped. */
    public PostChain setToneMapping(SceneLook.ToneMapping toneMapping) {
        settings.toneMapping = Objects.requireNonNull(toneMapping, "toneMapping");
        return this;
    }

    /**
     * False on a device that cannot draw to half floats. Colours are then clipped at 1, so lower the bloom's threshold.
     */
    public boolean isHdr() {
        return pass.get().isHdr();
    }

    /**
     * Sends drawing to the chain's own colour and depth, which are cleared, as large as the current viewport, and
     * multisampled as the current frame buffer is.
     */
    public void begin() {
        if (drawing) {
            throw new IllegalStateException("begin was called twice without end");
        }
        pass.get().begin();
        drawing = true;
    }

    /**
     * Blends the finished picture over the frame buffer and viewport that {@link #begin} found, and sends drawing back
     * there. That buffer's depth is not written.
     */
    public void end() {
        if (!drawing) {
            throw new IllegalStateException("end was called without begin");
        }
        drawing = false;
        pass.get().end(settings);
    }

    /** Frees its buffers and shaders. Disposing again does nothing. */
    @Override
    public void dispose() {
        pass.dispose();
    }
}

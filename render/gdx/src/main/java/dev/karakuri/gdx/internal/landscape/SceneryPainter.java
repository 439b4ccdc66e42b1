package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.scene.Landscape;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.PropStream;
import dev.karakuri.scene.spi.SceneryParts;
import dev.karakuri.scene.spi.Sky;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a landscape's parts from front to back, so that a pixel is seldom shaded twice. */
public final class SceneryPainter implements Disposable {
    private final GlState state = new GlState();
    private final Frame frame;
    private final PropStream stream;
    private final GpuTexture noise;
    private final PropPainter props;
    private final ModelPropPainter models;
    private final @Nullable GroundPainter ground;
    private final @Nullable WaterPainter water;
    private final @Nullable SkyPainter sky;
    private final @Nullable HaloPainter halos;

    public SceneryPainter(Landscape landscape) {
        SceneryParts parts = SceneryParts.of(landscape.scenery());
        frame = new Frame(parts, landscape.seed());
        stream = new PropStream(parts, landscape.seed(), landscape.vegetation()::visibleField);
        noise = GpuTexture.of(NoiseImage.make(landscape.seed()), GpuTexture.Option.REPEAT, GpuTexture.Option.MIPMAPS);
        props = new PropPainter(frame, stream.batches());
        models = new ModelPropPainter(stream.batches(), parts.fog());
        Ground groundPart = parts.ground();
        ground = groundPart == null ? null : new GroundPainter(groundPart, frame);
        Ground.Water waterPart = groundPart == null ? null : groundPart.water();
        water = waterPart == null ? null : new WaterPainter(waterPart);
        Sky skyPart = parts.sky();
        sky = skyPart == null ? null : new SkyPainter(skyPart);
        halos = parts.lamps().isEmpty() ? null : new HaloPainter();
    }

    /** Sets the time, and the place that is drawn in most detail, for the passes that follow. */
    public void prepare(double focusX, double focusZ, double seconds) {
        frame.view.setFocus(focusX, focusZ);
        frame.seconds = seconds;
    }

    public void draw(Camera camera, SceneLights lights) {
        frame.look(camera);
        stream.collect(frame.view, false);
        stream.prefetch(frame.view);
        models.draw(camera, lights);
        GL30 gl = state.begin();
        try {
            gl.glDisable(GL20.GL_BLEND);
            gl.glEnable(GL20.GL_CULL_FACE);
            props.draw(camera, lights);
            noise.bind(0);
            if (ground != null) {
                ground.draw(camera, lights);
            }
            gl.glDisable(GL20.GL_CULL_FACE);
            gl.glDepthMask(false);
            if (sky != null) {
                sky.draw(frame, camera);
            }
            if (water != null) {
                gl.glEnable(GL20.GL_BLEND);
                gl.glDepthMask(true);
                water.draw(frame, camera, lights);
                gl.glDepthMask(false);
            }
            if (halos != null) {
                gl.glEnable(GL20.GL_BLEND);
                halos.draw(frame, camera);
            }
        } finally {
            state.end();
        }
    }

    public void drawDepth(Camera sun) {
        frame.look(sun);
        stream.collect(frame.view, true);
        models.drawDepth(sun);
        GL30 gl = state.begin();
        try {
            gl.glEnable(GL20.GL_CULL_FACE);
            props.drawDepth(sun);
        } finally {
            state.end();
        }
    }

    @Override
    public void dispose() {
        Stream.of(noise, props, models, ground, water, sky, halos).forEach(part -> {
            if (part != null) {
                part.dispose();
            }
        });
    }
}

package dev.karakuri.bake.internal.draw;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.bake.internal.framing.SpriteCameras;
import dev.karakuri.bake.spi.Downsampler;
import dev.karakuri.gdx.CharacterRenderer;
import dev.karakuri.gdx.Lighting;
import dev.karakuri.gdx.ParticleRenderer;
import dev.karakuri.gdx.ShadowPass;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import java.io.IOException;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws a scene's characters and effects as sprites. The light turns with the camera, so every direction is lit as if
 * the subject had turned, and one run of physics serves them all.
 */
public final class SpriteRenderer implements AutoCloseable {
    /** Small sprites are drawn at up to this size and shrunk, for more levels of alpha than multisampling has. */
    private static final int DRAWN_SIDE = 256;

    private static final int MOST_OVERSAMPLING = 4;
    /** Below this height in pixels, outlines keep the width that they have at it, or they would fade away. */
    private static final float OUTLINED_HEIGHT = 320;

    private static final int SHADOW_MAP_SIZE = 512;

    private final int width;
    private final int height;
    private final SpriteCameras view;
    private final OffscreenTarget target;
    private final CharacterRenderer characters = new CharacterRenderer();
    private final ParticleRenderer particles = new ParticleRenderer();
    private final @Nullable ShadowPass shadows;
    private final Lighting lighting = new Lighting();
    private final OrthographicCamera camera = new OrthographicCamera();

    public SpriteRenderer(Offscreen gl, int width, int height, SpriteCameras view, boolean withShadows)
            throws IOException {
        this.width = width;
        this.height = height;
        this.view = view;
        int factor = Math.max(1, Math.min(MOST_OVERSAMPLING, DRAWN_SIDE / Math.max(width, height)));
        target = gl.newTarget(factor * width, factor * height, FrameRenderer.SAMPLES);
        shadows = withShadows ? new ShadowPass(SHADOW_MAP_SIZE) : null;
        characters.setEdgeScale(Math.max(1, OUTLINED_HEIGHT / height));
    }

    public void add(Scene scene) {
        scene.performers().forEach(performer -> characters.add(performer.model()));
        scene.cues().forEach(cue -> particles.add(cue.effect()));
        particles.setDepthTest(true);
    }

    /** What the player shows now, with its lead's root at the pivot. */
    public ArgbImage take(ScenePlayer player, int direction) {
        Vector3 origin = new Vector3();
        if (!player.puppets().isEmpty()) {
            Vector3dc root = player.puppets().get(0).root().position();
            origin.set((float) root.x(), (float) root.y(), (float) root.z());
        }
        light(player, direction, origin);
        view.aim(direction, origin, camera);
        target.clear(0);
        for (Puppet puppet : player.puppets()) {
            characters.render(camera, lighting, puppet);
        }
        particles.render(camera, player.effects());
        return Downsampler.to(ArgbImage.wrap(target.width(), target.height(), target.read()), width, height);
    }

    private void light(ScenePlayer player, int direction, Vector3 origin) {
        Vector3f color = player.lightColor(new Vector3f());
        Vector3f way = player.lightDirection(new Vector3f());
        Vector3 turned = view.turn(direction, new Vector3(way.x, way.y, way.z));
        lighting.setColor(new Color(color.x, color.y, color.z, 1)).setDirection(turned.x, turned.y, turned.z);
        if (shadows != null && !player.puppets().isEmpty()) {
            Camera sun = shadows.begin(lighting, origin, 1.2f * view.reach());
            for (Puppet puppet : player.puppets()) {
                characters.renderDepth(sun, puppet);
            }
            shadows.end();
            lighting.setShadows(shadows);
        }
    }

    @Override
    public void close() {
        if (shadows != null) {
            shadows.dispose();
        }
        particles.dispose();
        characters.dispose();
        target.close();
    }
}

package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gdx.internal.light.ShadowFit;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenery;
import dev.karakuri.scene.Viewpoint;
import dev.karakuri.scene.spi.Fog;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws what a {@link ScenePlayer} shows: shadows, scenery, characters, then effects. It does not clear the frame
 * buffer, and leaves GL's state as it found it. For the GL thread only.
 */
public final class SceneRenderer implements Disposable {
    private static final int SHADOW_MAP_SIZE = 1536;
    /**
     * Detail is measured from the lead while the eye is this near it, in metres, so that no tree changes its level of
     * detail as the camera circles.
     */
    private static final float FOCUS_REACH = 6;

    private static final float NEAR_PER_DISTANCE = 0.03f;
    private static final float LEAST_DISTANCE = 0.01f;
    private static final float FAR_PER_DISTANCE = 20;
    private static final float LEAST_FAR = 400;

    private final ScenePlayer player;
    private final List<EffectCue> cues;
    private final Lighting lighting = new Lighting();
    private final CharacterRenderer characters = new CharacterRenderer();
    private final @Nullable LandscapeRenderer landscape;
    private final ParticleRenderer particles = new ParticleRenderer();
    private final ShadowFit shadowFit;
    private final float sceneryDepth;
    private final Viewpoint viewpoint = new Viewpoint();
    private final Vector3 focus = new Vector3();
    private final Vector3f scratch = new Vector3f();
    private final Color color = new Color();
    private final List<Figure> figures;
    private final Runnable drawGlass = this::drawGlass;
    private final Consumer<Camera> drawCasters = this::drawCasters;
    private @Nullable Camera glassCamera;
    private @Nullable ShadowPass shadowPass;
    private boolean shadows = true;

    /**
     * Uploads all that the player's scene needs. The caller still owns the player.
     *
     * @throws IllegalStateException without GL 3
     */
    public SceneRenderer(ScenePlayer player) {
        this.player = player;
        Scene scene = player.scene();
        scene.performers().forEach(performer -> characters.add(performer.model()));
        figures = player.puppets().stream().map(Figure::new).collect(Collectors.toList());
        landscape = scene.scenery().equals(Scenery.none()) ? null : new LandscapeRenderer(player.landscape());
        cues = scene.cues();
        cues.forEach(cue -> particles.add(cue.effect()));
        if (SceneryParts.of(scene.scenery()).ground() != null) {
            particles.setGround(player.landscape()::height);
        }
        particles.setDepthTest(true);
        shadowFit = new ShadowFit(player);
        lighting.setTint(new Color(scene.tint() << 8 | 255)).setSky(SkyLight.of(scene.scenery()));
        Fog fog = SceneryParts.of(scene.scenery()).fog();
        sceneryDepth = 1.5f * (float) fog.end();
        if (fog.hidesCharacters()) {
            lighting.setFog(new Color(fog.color() << 8 | 255), (float) fog.start(), (float) fog.end());
        }
    }

    /** Sets whether it draws a shadow map, as it does by default. */
    public SceneRenderer setShadows(boolean shadows) {
        this.shadows = shadows;
        return this;
    }

    /** Sets where characters are skinned, as {@link CharacterRenderer#setSkinning} does. */
    public SceneRenderer setSkinning(Skinning skinning) {
        characters.setSkinning(skinning);
        return this;
    }

    /** The figures of the player's puppets, in their order, to tint, fade or dress. */
    public List<Figure> figures() {
        return Collections.unmodifiableList(figures);
    }

    /** The light of the last frame, with its shadow map, for drawing things of your own to match. Do not change it. */
    public Lighting lighting() {
        return lighting;
    }

    /**
     * Puts a camera where the scene's is now, with near and far planes to suit, and updates it. Its viewport gives the
     * aspect. Returns false, and leaves it alone, if the scene has no camera.
     */
    public boolean aim(PerspectiveCamera dest) {
        if (!player.viewpoint(viewpoint)) {
            return false;
        }
        dest.position.set(
                viewpoint.eye().x(), viewpoint.eye().y(), viewpoint.eye().z());
        dest.direction.set(
                viewpoint.direction().x(),
                viewpoint.direction().y(),
                viewpoint.direction().z());
        dest.up.set(viewpoint.up().x(), viewpoint.up().y(), viewpoint.up().z());
        dest.fieldOfView = viewpoint.fovDegrees();
        dest.near = NEAR_PER_DISTANCE * subjectDistance();
        dest.far = Math.max(Math.max(LEAST_FAR, sceneryDepth), FAR_PER_DISTANCE * viewpoint.distance());
        dest.update();
        if (!viewpoint.perspective()) {
            float top = viewpoint.distance() * (float) Math.tan(Math.toRadians(viewpoint.fovDegrees()) / 2);
            float right = top * dest.viewportWidth / dest.viewportHeight;
            dest.projection.setToOrtho(-right, right, -top, top, dest.near, dest.far);
            dest.combined.set(dest.projection).mul(dest.view);
            dest.frustum.update(dest.invProjectionView.set(dest.combined).inv());
        }
        return true;
    }

    /**
     * Metres to what the near plane must not cut. The camera's target alone does not tell: it may lie far behind a
     * character or an effect, or at the eye itself.
     */
    private float subjectDistance() {
        Vector3fc eye = viewpoint.eye();
        double nearest = Math.max(1, viewpoint.distance());
        List<Puppet> puppets = player.puppets();
        for (int i = 0; i < puppets.size(); i++) {
            nearest = Math.min(nearest, puppets.get(i).root().position().distance(eye.x(), eye.y(), eye.z()));
        }
        for (int i = 0; i < cues.size(); i++) {
            nearest = Math.min(nearest, cues.get(i).position().distance(eye));
        }
        float least = Math.max(LEAST_DISTANCE, Math.min(1, viewpoint.distance()));
        return Math.max(least, (float) nearest);
    }

    /** Draws the scene as it is now, into the current frame buffer and viewport. A warm frame allocates nothing. */
    public void render(Camera camera) {
        List<Puppet> puppets = player.puppets();
        player.lightDirection(scratch);
        lighting.setDirection(scratch.x, scratch.y, scratch.z);
        player.lightColor(scratch);
        lighting.setColor(color.set(scratch.x, scratch.y, scratch.z, 1));
        focus.set(camera.position);
        if (!puppets.isEmpty()) {
            Vector3dc lead = puppets.get(0).root().position();
            focus.set((float) lead.x(), (float) lead.y(), (float) lead.z())
                    .sub(camera.position)
                    .limit(FOCUS_REACH)
                    .add(camera.position);
        }
        if (landscape != null) {
            landscape.prepare(focus, player.time());
        }
        lighting.setShadows(shadows ? drawShadows(camera) : null);
        if (landscape != null) {
            landscape.render(camera, lighting);
        }
        if (hasGlassAmongEffects()) {
            characters.renderOpaque(camera, lighting, figures);
            glassCamera = camera;
            particles.render(camera, player.effects(), drawGlass);
        } else {
            characters.render(camera, lighting, figures);
            particles.render(camera, player.effects());
        }
    }

    private boolean hasGlassAmongEffects() {
        for (int i = 0; i < figures.size() && !cues.isEmpty(); i++) {
            Figure figure = figures.get(i);
            if (figure.opacity() < 1 || characters.isTranslucent(figure.puppet())) {
                return true;
            }
        }
        return false;
    }

    private void drawGlass() {
        characters.renderTranslucent(Objects.requireNonNull(glassCamera), lighting, figures);
    }

    private void drawCasters(Camera sun) {
        if (landscape != null) {
            landscape.renderDepth(sun);
        }
        characters.renderDepth(sun, figures);
    }

    private ShadowPass drawShadows(Camera camera) {
        ShadowPass pass = shadowPass == null ? new ShadowPass(SHADOW_MAP_SIZE) : shadowPass;
        shadowPass = pass;
        float radius = shadowFit.fit(camera, characters.skinning() == Skinning.GPU, focus);
        Camera sun = pass.begin(lighting, focus, radius);
        try {
            drawCasters.accept(sun);
        } finally {
            pass.end();
        }
        return pass;
    }

    /** Frees all that it uploaded. Disposing again does nothing. */
    @Override
    public void dispose() {
        characters.dispose();
        particles.dispose();
        if (landscape != null) {
            landscape.dispose();
        }
        if (shadowPass != null) {
            shadowPass.dispose();
        }
    }
}

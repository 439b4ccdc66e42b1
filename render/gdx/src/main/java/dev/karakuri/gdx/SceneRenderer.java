package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.light.ShadowFit;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.SceneLook;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenery;
import dev.karakuri.scene.spi.Fog;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws what a {@link ScenePlayer} shows: shadows, scenery, characters, then effects, with the scene's {@link SceneLook}.
 * It does not clear the frame buffer, and leaves GL's state as it found it. A look with bloom, exposure or tone mapping goes
 * through a {@link PostChain}, and so does not share the frame buffer's depth. For the GL thread only.
 */
public final class SceneRenderer implements Disposable {
    private static final int SHADOW_MAP_SIZE = 1536;
    /**
     * Detail is measured from the lead while the eye is this near it, in metres, so that no tree changes its level of
     * detail as the camera circles.
     */
    private static final float FOCUS_REACH = 6;

    private static final int CASCADES = 3;

    private final ScenePlayer player;
    private final SceneLook look;
    private final SceneAim aim;
    private final SceneLamps lamps;
    private final @Nullable PostChain post;
    private final List<EffectCue> cues;
    private final Lighting lighting = new Lighting();
    private final CharacterRenderer characters = new CharacterRenderer();
    private final @Nullable LandscapeRenderer landscape;
    private final ParticleRenderer particles = new ParticleRenderer();
    private final ShadowFit shadowFit;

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
        particles.setLighting(lighting);
        shadowFit = new ShadowFit(player, scene.look().shadowReach() > 0);
        lighting.setTint(new Color(scene.tint() << 8 | 255)).setSky(SkyLight.of(scene.scenery()));
        Fog fog = SceneryParts.of(scene.scenery()).fog();

        if (fog.hidesCharacters()) {
            lighting.setFog(new Color(fog.color() << 8 | 255), (float) fog.start(), (float) fog.end());
        }
        aim = new SceneAim(player);
        lamps = new SceneLamps(player.landscape());
        look = scene.look();
        particles.setSoftAgainstScene(look.softParticles());
        boolean graded = look.bloom() > 0 || look.exposure() != 1 || look.toneMapping() != SceneLook.ToneMapping.NONE;
        post = graded
                ? new PostChain()
                        .setBloom(look.bloom())
                        .setExposure(look.exposure())
                        .setToneMapping(look.toneMapping())
                : null;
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
        return aim.aim(dest);
    }

    /** Draws the scene as it is now, into the current frame buffer and viewport. A warm frame allocates nothing. */
    public void render(Camera camera) {
        List<Puppet> puppets = player.puppets();
        player.lightDirection(scratch);
        lighting.setDirection(scratch.x, scratch.y, scratch.z);
        player.lightColor(scratch);
        lighting.setColor(color.set(scratch.x, scratch.y, scratch.z, 1));
        lighting.setEffects(player.effects());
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
        if (post == null) {
            drawView(camera);
            return;
        }
        post.begin();
        try {
            drawView(camera);
        } finally {
            post.end();
        }
    }

    private void drawView(Camera camera) {
        if (landscape != null) {
            lamps.removeFrom(lighting);
            landscape.render(camera, lighting);
        }
        if (look.lampsOnCharacters()) {
            lamps.addTo(lighting, player.time());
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
        boolean cascaded = look.shadowReach() > 0;
        ShadowPass pass = shadowPass == null ? new ShadowPass(SHADOW_MAP_SIZE, cascaded ? CASCADES : 1) : shadowPass;
        shadowPass = pass;
        float radius = shadowFit.fit(camera, characters.skinning() == Skinning.GPU, focus);
        Camera sun = pass.begin(lighting, focus, radius);
        try {
            drawCasters.accept(sun);
            if (cascaded) {
                pass.extend(camera, look.shadowReach(), drawCasters);
            }
        } finally {
            pass.end();
        }
        return pass;
    }

    /** Frees all that it uploaded. Disposing again does nothing. */
    @Override
    public void dispose() {
        Gl.disposeAll(characters, particles, landscape, shadowPass, post);
    }
}

package dev.karakuri.android.games;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Builtins;
import dev.karakuri.gdx.CharacterRenderer;
import dev.karakuri.gdx.ParticleRenderer;
import dev.karakuri.gdx.SceneRenderer;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.physics.BulletPhysics;
import dev.karakuri.scene.ScenePlayer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** A 3D game that uses the readers, Bullet, a scene file and the renderer. */
public final class ForestGame {
    private ForestGame() {}

    /** Draws a frame into the current target, with a model and an effect that it reads from these files. */
    public static void draw(byte[] model, byte[] effect, int width, int height) throws IOException {
        AssetSource files = name -> name.equals("model")
                ? new ByteArrayInputStream(model)
                : name.equals("effect") ? new ByteArrayInputStream(effect) : null;
        Loaded<CharacterModel> guest = AssetOpener.standard().load(files, "model", CharacterModel.class);
        Loaded<Effect> fire = AssetOpener.standard().load(files, "effect", Effect.class);
        try (ScenePlayer player = ScenePlayer.of(Builtins.forest(), BulletPhysics.engine())) {
            player.playTo(0.2);
            PerspectiveCamera camera = new PerspectiveCamera(40, width, height);
            SceneRenderer scene = new SceneRenderer(player).setShadows(false);
            scene.aim(camera);
            scene.render(camera);

            Puppet puppet = Puppet.of(guest.asset());
            puppet.root().setPosition(1, 0, 0);
            new CharacterRenderer().add(guest).render(camera, scene.lighting(), puppet);
            ParticleRenderer particles = new ParticleRenderer();
            particles.add(fire);
            particles.render(camera, List.of(new EffectInstance(fire.asset(), 1)));
        }
    }
}

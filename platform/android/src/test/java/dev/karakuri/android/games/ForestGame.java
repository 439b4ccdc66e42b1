package dev.karakuri.android.games;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Builtins;
import dev.karakuri.gdx.CharacterRenderer;
import dev.karakuri.gdx.GdxAssets;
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
import java.util.Map;

/** A 3D game that uses the readers, Bullet, a scene file and the renderer. */
public final class ForestGame {
    private ForestGame() {}

    /** Draws a frame into the current target, with two models, a motion and an effect that it reads from these files. */
    public static void draw(Map<String, byte[]> assets, int width, int height) throws IOException {
        AssetSource plain = name -> {
            byte[] bytes = assets.get(name);
            return bytes == null ? null : new ByteArrayInputStream(bytes);
        };
        AssetSource files = plain.withImageCodec(GdxAssets.pixmapCodec());
        AssetOpener opener = AssetOpener.standard();
        Loaded<CharacterModel> guest = opener.load(files, "cat.zip", CharacterModel.class);
        Loaded<CharacterModel> rock = opener.load(files, "rock.glb", CharacterModel.class);
        Motion wave = opener.load(files, "wave.vmd", Motion.class).asset();
        Loaded<Effect> fire = opener.load(files, "fire.json", Effect.class);
        try (ScenePlayer player = ScenePlayer.of(Builtins.forest(), BulletPhysics.engine())) {
            player.playTo(0.2);
            PerspectiveCamera camera = new PerspectiveCamera(40, width, height);
            SceneRenderer scene = new SceneRenderer(player).setShadows(false);
            scene.aim(camera);
            scene.render(camera);

            Puppet puppet = Puppet.of(guest.asset());
            puppet.root().setPosition(1, 0, 0);
            puppet.play(wave);
            puppet.update(0.5);
            CharacterRenderer characters = new CharacterRenderer().add(guest).add(rock);
            characters.render(camera, scene.lighting(), puppet);
            characters.render(camera, scene.lighting(), Puppet.of(rock.asset()));
            ParticleRenderer particles = new ParticleRenderer();
            particles.add(fire);
            particles.render(camera, List.of(new EffectInstance(fire.asset(), 1)));
        }
    }
}

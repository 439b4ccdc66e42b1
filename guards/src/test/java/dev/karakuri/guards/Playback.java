package dev.karakuri.guards;

import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Builtins;
import dev.karakuri.effects.Effects;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenes;
import dev.karakuri.scene.Viewpoint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Plays a stored file and sums up what it shows, as lines of numbers. It uses only the API of release 0.1.0, so that
 * the expected lines can be written by a release: {@code java -cp RELEASE/karakuri-cli.jar Playback.java FILE}.
 */
public final class Playback {
    private static final double[] TIMES = {0.1, 0.75, 2.5};

    private final List<String> lines = new ArrayList<>();

    private Playback() {}

    public static void main(String[] args) throws AssetException {
        of(Path.of(args[0])).forEach(System.out::println);
    }

    static List<String> of(Path file) throws AssetException {
        Playback playback = new Playback();
        if (file.toString().endsWith(".scene.json")) {
            playback.scene(Scenes.load(file, Builtins::find));
        } else {
            playback.effect(Effects.load(file));
        }
        return playback.lines;
    }

    private void effect(Loaded<Effect> loaded) {
        lines.add("warnings " + loaded.warnings().size() + ", textures "
                + loaded.images().size());
        EffectInstance instance = new EffectInstance(loaded.asset(), 7);
        for (double time : TIMES) {
            instance.setPosition((float) time, 0.5f, 0);
            instance.update(time - instance.time());
            particles(time, List.of(instance));
        }
    }

    private void scene(Loaded<Scene> loaded) {
        lines.add("warnings " + loaded.warnings().size() + ", seconds "
                + loaded.asset().duration());
        try (ScenePlayer player = ScenePlayer.of(loaded.asset(), null)) {
            lines.add("hill " + (float) player.landscape().height(23, -17));
            player.landscape().layers().forEach(this::plants);
            Viewpoint view = new Viewpoint();
            for (double time : TIMES) {
                player.playTo(time);
                player.viewpoint(view);
                lines.add(
                        time + " camera " + text(view.eye()) + " " + text(view.direction()) + " " + view.fovDegrees());
                lines.add(time + " light " + text(player.lightDirection(new Vector3f())) + " "
                        + text(player.lightColor(new Vector3f())));
                player.puppets().forEach(puppet -> bones(time, puppet));
                particles(time, player.effects());
            }
        }
    }

    private void plants(ScatterField layer) {
        Discs discs = layer.window(-35, -35, 5, 5, new Discs());
        double[] sums = new double[4];
        for (int i = 0; i < discs.size(); i++) {
            add(sums, discs.x(i), discs.y(i), discs.radius(i), discs.kind(i));
        }
        lines.add("plants " + discs.size() + text(sums));
    }

    private void bones(double time, Puppet puppet) {
        double[] sums = new double[3];
        Vector3f at = new Vector3f();
        for (int i = 0; i < puppet.model().bones().size(); i++) {
            puppet.bone(i).position(at);
            add(sums, at.x, at.y, at.z);
        }
        lines.add(time + " bones" + text(sums));
    }

    private void particles(double time, List<EffectInstance> instances) {
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(instances);
        double[] sums = new double[8];
        Vector3f at = new Vector3f();
        for (int i = 0; i < buffer.count(); i++) {
            buffer.position(i, at);
            add(
                    sums,
                    at.x,
                    at.y,
                    at.z,
                    buffer.width(i),
                    buffer.height(i),
                    buffer.angle(i),
                    buffer.alpha(i),
                    buffer.color(i) & 0xFFFFFF);
        }
        lines.add(time + " particles " + buffer.count() + text(sums));
    }

    private static void add(double[] sums, double... values) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += values[i];
        }
    }

    private static String text(double[] sums) {
        StringBuilder text = new StringBuilder();
        for (double sum : sums) {
            text.append(' ').append((float) sum);
        }
        return text.toString();
    }

    private static String text(Vector3fc vector) {
        return vector.x() + " " + vector.y() + " " + vector.z();
    }
}

package dev.karakuri.webviewer.browser;

import com.badlogic.gdx.Gdx;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.content.Builtins;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenes;
import dev.karakuri.webviewer.files.Drop;
import dev.karakuri.webviewer.files.Named;
import dev.karakuri.webviewer.files.Show;
import dev.karakuri.webviewer.files.Staging;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The viewer but for its controls and its clock, which are the page's. */
final class Viewer implements Engine {
    /** The share of the work that comes before the scene is set. */
    private static final double LOADING_SHARE = 0.6;

    private record Playing(Show show, Projector projector) {}

    private final BrowserCodec codec = new BrowserCodec();
    private @Nullable Playing playing;
    private Map<String, byte[]> added = new HashMap<>();
    private @Nullable Step next;
    private @Nullable Drop opening;
    private JsonObject result = new JsonObject();
    private @Nullable Named<byte[]> music;

    @Override
    public String start() {
        Map<String, Loaded<?>> made = new HashMap<>();
        Step forest = new Step("Lighting the fireworks", 0.4, () -> {
            AssetSource file = name -> new ByteArrayInputStream(Builtins.forestJson());
            Scene scene = Scenes.load(file, "forest", name -> made.computeIfAbsent(name, Builtins::find))
                    .asset();
            return new Step("Planting the forest", 0.5, () -> play(new Show(scene)));
        });
        Step dance = new Step("Teaching it to dance", 0.3, () -> {
            made.computeIfAbsent("dance", Builtins::find);
            return forest;
        });
        return announce(new Step("Making the cat", 0.1, () -> {
            made.computeIfAbsent("cat", Builtins::find);
            return dance;
        }));
    }

    @Override
    public void addFile(String path, Int8Array bytes) {
        added.put(path, bytes.toJavaArray());
    }

    @Override
    public String open() {
        opening = new Drop(added, codec);
        added = new HashMap<>();
        return announce(stepOf(opening));
    }

    private @Nullable Step stepOf(Drop drop) {
        String label = drop.next();
        if (label == null) {
            return drop.isEmpty() ? null : play(playing().show.with(drop));
        }
        return new Step(label, LOADING_SHARE * drop.progress(), () -> {
            drop.step();
            return stepOf(drop);
        });
    }

    @Override
    public String choose(String list, int index) {
        return announce(
                new Step("Setting the scene", 0, () -> play(playing().show.with(list, index))));
    }

    private Step play(Show show) {
        return new Step("Setting the scene", LOADING_SHARE, () -> {
            Staging staging = Staging.of(show, Gdx.graphics.getWidth() / (float) Gdx.graphics.getHeight());
            if (playing != null && show.isOtherCycleOf(playing.show)) {
                playing.projector.swapCycle(staging);
                finish(show, playing.projector);
                result.put("goesOn", !staging.isFramed());
                return null;
            }
            ScenePlayer player = ScenePlayer.of(staging.scene(), SpringPhysics.engine());
            return new Step("Preparing the textures", 0.75, () -> {
                Projector projector = new Projector(staging, player);
                return new Step("Drawing", 0.85, () -> switchTo(show, projector));
            });
        });
    }

    /** What was playing goes only once the new one has drawn a frame. */
    private @Nullable Step switchTo(Show show, Projector projector) {
        try {
            if (playing != null && show.character() != null && show.character() == playing.show.character()) {
                projector.keepExpressions(playing.projector);
                if (show.looksLike(playing.show)) {
                    projector.keepView(playing.projector);
                }
            }
            projector.draw(0);
        } catch (RuntimeException e) {
            projector.dispose();
            throw e;
        }
        if (playing != null) {
            playing.projector.dispose();
        }
        finish(show, projector);
        return null;
    }

    private void finish(Show show, Projector projector) {
        playing = new Playing(show, projector);
        result = Description.of(show, projector);
    }

    @Override
    public String step() {
        try {
            return announce(Objects.requireNonNull(next).action().run());
        } catch (AssetException | RuntimeException e) {
            opening = null;
            result = new JsonObject().put("error", messageOf(e));
            return announce(null);
        }
    }

    private String announce(@Nullable Step step) {
        next = step;
        if (step != null) {
            return text(new JsonObject().put("next", step.label()).put("progress", step.progress()));
        }
        JsonObject end = result;
        result = new JsonObject();
        if (opening != null) {
            opening.failures().forEach(end.array("failures")::add);
            music = opening.music();
            opening = null;
        }
        return text(music == null ? end : end.put("music", music.name()));
    }

    @Override
    public @Nullable Int8Array wantedWebp() {
        byte[] image = opening == null ? null : opening.nextImage();
        return image != null && BrowserCodec.needsThePage(image) ? Int8Array.fromJavaArray(image) : null;
    }

    @Override
    public void giveWebp(int width, int height, Int32Array pixels) {
        codec.give(ArgbImage.wrap(width, height, pixels.toJavaArray()));
    }

    @Override
    public @Nullable Int8Array takeMusic() {
        Named<byte[]> taken = music;
        music = null;
        return taken == null ? null : Int8Array.fromJavaArray(taken.asset());
    }

    @Override
    public void setExpression(int morph, float weight) {
        playing().projector.setExpression(morph, weight);
    }

    @Override
    public void moveView(float turnRight, float turnDown, float slideRight, float slideDown, float zoom) {
        playing().projector.moveView(turnRight, turnDown, slideRight, slideDown, zoom);
    }

    @Override
    public void resetView() {
        playing().projector.resetView();
    }

    @Override
    public @Nullable String draw(double seconds) {
        try {
            playing().projector.draw(seconds);
            return null;
        } catch (RuntimeException e) {
            return messageOf(e);
        }
    }

    private Playing playing() {
        return Objects.requireNonNull(playing);
    }

    private static String messageOf(Exception cause) {
        if (cause instanceof AssetException) {
            return String.valueOf(cause.getMessage());
        }
        Launcher.report(cause);
        return "This could not be shown: " + cause.getMessage();
    }

    private static String text(JsonObject json) {
        return new String(json.toBytes(), StandardCharsets.UTF_8);
    }
}

package dev.karakuri.webviewer.browser;

import com.badlogic.gdx.Gdx;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gdx.GdxAssets;
import dev.karakuri.webviewer.files.Drop;
import dev.karakuri.webviewer.files.Named;
import dev.karakuri.webviewer.files.Show;
import dev.karakuri.webviewer.files.Staging;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** The viewer but for its controls and its clock, which are the page's. */
final class Viewer implements Engine {
    private Show show = new Show();
    private Projector projector = project(show);
    private Map<String, byte[]> added = new HashMap<>();
    private @Nullable Drop opening;
    private @Nullable Named<byte[]> music;

    /** The {@link Description} of what plays. */
    String describe() {
        return text(Description.of(show, projector.duration()));
    }

    @Override
    public void addFile(String path, Int8Array bytes) {
        added.put(path, bytes.copyToJavaArray());
    }

    @Override
    public String openStep() {
        Drop drop = opening;
        opening = null;
        try {
            if (drop == null) {
                Map<String, byte[]> files = added;
                added = new HashMap<>();
                drop = new Drop(files, GdxAssets.pixmapCodec());
            } else {
                drop.loadNext();
            }
            String next = drop.next();
            if (next == null) {
                return text(finish(drop));
            }
            opening = drop;
            return text(new JsonObject().put("next", next).put("progress", drop.progress()));
        } catch (AssetException | RuntimeException e) {
            return failure(e);
        }
    }

    private JsonObject finish(Drop drop) {
        JsonObject result = drop.isEmpty() ? new JsonObject() : play(show.with(drop));
        drop.failures().forEach(result.array("failures")::add);
        music = drop.music();
        return music == null ? result : result.put("music", music.name());
    }

    @Override
    public @Nullable Int8Array takeMusic() {
        Named<byte[]> taken = music;
        music = null;
        return taken == null ? null : Int8Array.copyFromJavaArray(taken.asset());
    }

    @Override
    public String choose(String list, int index) {
        try {
            return text(play(
                    switch (list) {
                        case "models" -> show.withModel(index);
                        case "clips" -> show.withClip(index);
                        default -> show.withPlace(index);
                    }));
        } catch (RuntimeException e) {
            return failure(e);
        }
    }

    /** What was playing goes only once the new one has drawn a frame. */
    private JsonObject play(Show next) {
        Projector started = project(next);
        JsonObject description;
        try {
            started.draw(0);
            description = Description.of(next, started.duration());
        } catch (RuntimeException e) {
            started.dispose();
            throw e;
        }
        projector.dispose();
        projector = started;
        show = next;
        return description;
    }

    private static Projector project(Show show) {
        return new Projector(Staging.sceneOf(show, Gdx.graphics.getWidth() / (float) Gdx.graphics.getHeight()));
    }

    @Override
    public void setExpression(int morph, float weight) {
        projector.setExpression(morph, weight);
    }

    @Override
    public void moveView(float turnRight, float turnDown, float slideRight, float slideDown, float zoom) {
        projector.moveView(turnRight, turnDown, slideRight, slideDown, zoom);
    }

    @Override
    public void resetView() {
        projector.resetView();
    }

    @Override
    public @Nullable String draw(double seconds) {
        try {
            projector.draw(seconds);
            return null;
        } catch (RuntimeException e) {
            return messageOf(e);
        }
    }

    private static String failure(Exception cause) {
        return text(new JsonObject().put("error", messageOf(cause)));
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

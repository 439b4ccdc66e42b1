package dev.karakuri.cli.tuning;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.effects.Effects;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.particles.Effect;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One effect while it is tuned: its text, the effect that this gives, and the way back and forward through the changes. */
public final class EffectDraft {
    private static final int MOST_UNDOS = 200;

    private final Deque<JsonText> undos = new ArrayDeque<>();
    private final Deque<JsonText> redos = new ArrayDeque<>();
    private final AssetOpener opener;
    private final Location location;
    private final String stem;

    /** Null until an effect that came from elsewhere has been saved. */
    private @Nullable Path file;

    private JsonText saved;
    private JsonText text;
    private Loaded<Effect> effect;

    /** An effect that is not a JSON file of ours on disk is tuned as one, which its first save creates. */
    public EffectDraft(Input<Effect> input, InputOptions inputs) throws AssetException {
        opener = inputs.opener();
        effect = input.loaded();
        stem = SceneInputs.baseName(input.name())
                .replaceFirst("^builtin:", "")
                .replaceFirst("\\.[^.]*$", "")
                .replaceAll("[^\\p{L}\\p{N} _.-]", "-");
        InputFile opened = inputs.open(input.name());
        Location found = opened.location();
        Path path = opened.file() == null ? null : opened.file().path();
        byte[] bytes = found == null || path == null || !Files.isRegularFile(path) ? new byte[0] : found.read();
        if (found != null && Text.decode(bytes).contains("\"karakuri-effect\"")) {
            file = path;
            location = found;
        } else {
            bytes = Effects.toJson(effect);
            location = new Location(name -> null, stem + ".json", null);
        }
        text = JsonText.of(bytes, location.describe());
        saved = text;
    }

    public JsonText text() {
        return text;
    }

    public Loaded<Effect> effect() {
        return effect;
    }

    public boolean isSaved() {
        return Arrays.equals(text.bytes(), saved.bytes());
    }

    public boolean canUndo() {
        return !undos.isEmpty();
    }

    public boolean canRedo() {
        return !redos.isEmpty();
    }

    /** Takes a changed text, unless it is no valid effect. Changes become one step of undo at {@link #endStep}. */
    public void change(JsonText changed) throws AssetException {
        effect = opener.load(new Overlay(location, changed.bytes()), location.name(), Effect.class);
        text = changed;
    }

    /** Ends a step that began at the text {@code before}. */
    public void endStep(JsonText before) {
        if (!Arrays.equals(before.bytes(), text.bytes())) {
            undos.push(before);
            redos.clear();
        }
        if (undos.size() > MOST_UNDOS) {
            undos.removeLast();
        }
    }

    public void undo() throws AssetException {
        travel(undos, redos);
    }

    public void redo() throws AssetException {
        travel(redos, undos);
    }

    private void travel(Deque<JsonText> from, Deque<JsonText> to) throws AssetException {
        JsonText before = text;
        if (!from.isEmpty()) {
            change(from.getFirst());
            from.pop();
            to.push(before);
        }
    }

    /** Takes up what another program wrote to the file, as a step that can be undone, and any changed texture. */
    public void refresh() throws IOException {
        JsonText before = text;
        byte[] bytes = onDisk();
        JsonText newest = Arrays.equals(bytes, saved.bytes()) ? null : JsonText.of(bytes, location.describe());
        change(newest == null ? text : newest);
        saved = newest == null ? saved : newest;
        endStep(before);
    }

    private byte[] onDisk() throws IOException {
        return file == null || !Files.exists(file) ? saved.bytes() : Files.readAllBytes(file);
    }

    /** Writes its own file; or, the first time for one from elsewhere, a new one in {@code folder}. Returns the file. */
    public Path save(Path folder) throws IOException {
        if (!Arrays.equals(onDisk(), saved.bytes())) {
            throw new IOException(file + " was changed by another program, and would lose that");
        }
        Path target = file != null ? file : unusedName(folder);
        InputGuard.allowRewriting(target);
        AtomicFile.write(target, text.bytes());
        file = target;
        saved = text;
        return target;
    }

    private Path unusedName(Path folder) {
        Path name = folder.resolve(stem + ".json");
        for (int copy = 2; Files.exists(name, LinkOption.NOFOLLOW_LINKS); copy++) {
            name = folder.resolve(stem + "-" + copy + ".json");
        }
        return name;
    }

    /** A source in which one file has other contents. */
    private static final class Overlay implements AssetSource {
        private final Location file;
        private final byte[] contents;

        Overlay(Location file, byte[] contents) {
            this.file = file;
            this.contents = contents;
        }

        @Override
        public @Nullable InputStream open(String name) throws IOException {
            return name.equals(file.name())
                    ? new ByteArrayInputStream(contents)
                    : file.source().open(name);
        }

        @Override
        public List<String> list(String folder) throws IOException {
            return file.source().list(folder);
        }
    }
}

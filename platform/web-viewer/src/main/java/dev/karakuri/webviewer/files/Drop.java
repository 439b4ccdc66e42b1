package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.bake.spi.RestBounds;
import dev.karakuri.content.Builtins;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.AssetListing;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files of one drop. They are recognized at once and loaded one at a time, so that a page can show progress. */
public final class Drop {
    /** Of each kind. A folder may hold a whole collection, and a tab has little memory. */
    private static final int MOST_MODELS_OR_EFFECTS = 8;

    private static final int MOST_MOTION_FILES = 64;
    private static final Set<String> MUSIC = Set.of("mp3", "wav", "ogg", "oga", "opus", "m4a", "aac", "flac");

    private static final AssetOpener OPENER = AssetOpener.standard()
            .with(AssetFormat.builder(
                            "scene",
                            file -> file.headText().matches("(?s)[{/].*")
                                    && file.headText().contains("\"karakuri-scene\""))
                    .reads(Scene.class, (source, name) -> Scenes.load(source, name, Builtins::find))
                    .build());

    final List<Named<Scene>> scenes = new ArrayList<>();
    final List<Named<CharacterModel>> characters = new ArrayList<>();
    final List<Named<CharacterModel>> stages = new ArrayList<>();
    final List<Named<Motion>> motions = new ArrayList<>();
    final List<Named<Effect>> effects = new ArrayList<>();

    /** About the files that were left out, and the motions. Every other asset carries its own. */
    final List<String> warnings = new ArrayList<>();

    private final List<AssetFile> queue = new ArrayList<>();
    private final List<AssetException> failures = new ArrayList<>();
    private @Nullable Named<byte[]> music;
    private int done;

    /**
     * Recognizes files, which are given by their paths.
     *
     * @throws AssetException if nothing among them can be played
     */
    public Drop(Map<String, byte[]> files, ImageCodec codec) throws AssetException {
        AssetSource source = new MemorySource(files, codec);
        List<AssetFile> found = new ArrayList<>();
        for (String name : files.keySet().stream().sorted().toList()) {
            try {
                recognize(source, name, found, files.size() == 1);
            } catch (AssetException e) {
                failures.add(e);
            }
        }
        // A scene names the other files itself.
        if (!enqueue(found, Scene.class, 1)) {
            // Accessories come with downloads of every other kind.
            List<AssetFile> others = found.stream()
                    .filter(file -> file.format() != StandardFormats.DIRECTX)
                    .toList();
            enqueue(others, CharacterModel.class, MOST_MODELS_OR_EFFECTS);
            enqueue(others, Motion.class, MOST_MOTION_FILES);
            enqueue(others, Effect.class, MOST_MODELS_OR_EFFECTS);
            if (queue.isEmpty()) {
                enqueue(found, CharacterModel.class, MOST_MODELS_OR_EFFECTS);
            }
        }
        if (queue.isEmpty() && (music == null || !failures.isEmpty())) {
            String what = files.size() == 1 ? files.keySet().iterator().next() : "the files";
            throw failures.isEmpty()
                    ? new AssetException(
                            what, "", "nothing to play; need a model, a motion, an effect, a scene or music")
                    : failures.get(0);
        }
    }

    private void recognize(AssetSource source, String name, List<AssetFile> found, boolean alone)
            throws AssetException {
        if (takeMusic(source, name)) {
            return;
        }
        AssetListing listing = OPENER.list(source, name);
        if (listing.files().isEmpty() && (alone || listing.isContainer())) {
            // It fails, and says best what the file is instead.
            listing.chief();
        }
        found.addAll(listing.files());
        failures.addAll(listing.failures());
        failures.addAll(listing.unread());
        if (listing.isContainer() && listing.files().get(0).source() instanceof ZipSource zip) {
            for (String entry : zip.files()) {
                takeMusic(zip, entry);
            }
        }
    }

    /** Music is told by its name, since only the browser can tell more. The first is kept. */
    private boolean takeMusic(AssetSource source, String name) throws AssetException {
        boolean isMusic =
                MUSIC.contains(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
        if (isMusic && music == null) {
            music = new Named<>(Names.base(name), Loaded.of(source.read(name)));
        }
        return isMusic;
    }

    private boolean enqueue(List<AssetFile> found, Class<?> type, int most) {
        List<AssetFile> files =
                found.stream().filter(file -> file.type() == type).toList();
        queue.addAll(files.subList(0, Math.min(most, files.size())));
        if (files.size() > most) {
            warnings.add(files.get(most) + " and any after it were left out: one drop opens " + most + " of its kind");
        }
        return !files.isEmpty();
    }

    /** The name of the file that {@link #loadNext} would load, or null if all are loaded. */
    public @Nullable String next() {
        return done < queue.size() ? Names.base(queue.get(done).name()) : null;
    }

    /** The share of the files that is loaded, from 0 to 1. */
    public double progress() {
        return done / (double) Math.max(1, queue.size());
    }

    /**
     * Loads one file. One that fails is a warning, if another loads.
     *
     * @throws AssetException after the last, if none loaded
     */
    public void loadNext() throws AssetException {
        try {
            load(queue.get(done++));
        } catch (AssetException e) {
            failures.add(0, e);
        }
        if (next() == null && isEmpty()) {
            throw failures.isEmpty()
                    ? new AssetException(queue.get(0).toString(), "", "holds no clip")
                    : failures.get(0);
        }
    }

    private void load(AssetFile file) throws AssetException {
        String name = Names.base(file.name());
        if (file.type() == Scene.class) {
            scenes.add(new Named<>(name, file.load(Scene.class)));
        } else if (file.type() == Effect.class) {
            effects.add(new Named<>(name, file.load(Effect.class)));
        } else if (file.type() == CharacterModel.class) {
            Named<CharacterModel> model = new Named<>(name, file.load(CharacterModel.class));
            (RestBounds.of(model.asset()).isStage() ? stages : characters).add(model);
        } else {
            Named<List<Motion>> all = new Named<>(name, file.loadAll(Motion.class));
            warnings.addAll(all.warnings());
            for (Motion motion : all.asset()) {
                motions.add(new Named<>(all.asset().size() == 1 ? Names.stem(name) : motion.name(), Loaded.of(motion)));
            }
        }
    }

    /** Whether it holds nothing to be seen: music at most. */
    public boolean isEmpty() {
        return scenes.isEmpty() && characters.isEmpty() && stages.isEmpty() && motions.isEmpty() && effects.isEmpty();
    }

    /** The bytes of its music, or null if it has none. */
    public @Nullable Named<byte[]> music() {
        return music;
    }

    /** Why some of its files did not load. */
    public List<String> failures() {
        return failures.stream().map(AssetException::getMessage).toList();
    }
}

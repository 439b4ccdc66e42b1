package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.content.Builtins;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.AssetListing;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the files of a drop are, and which of them are worth loading. */
final class Contents {
    /** A folder may hold a whole collection, and a tab has little memory. */
    private static final int MOST_MODELS = 8;

    private static final int MOST_MOTIONS_OR_EFFECTS = 64;
    private static final Set<String> MUSIC = Set.of("mp3", "wav", "ogg", "oga", "opus", "m4a", "aac", "flac");

    private static final AssetFormat SCENE = AssetFormat.builder("scene", Contents::isScene)
            .reads(Scene.class, (source, name) -> Scenes.load(source, name, Builtins::find))
            .build();

    /** A scene is asked for last, since that reads all of a JSON file, and a glTF file may be too long for it. */
    private static final AssetOpener OPENER = AssetOpener.of(
            Stream.concat(StandardFormats.all().stream(), Stream.of(SCENE)).toList());

    final List<AssetException> failures = new ArrayList<>();

    /** The first that was found. */
    @Nullable
    Named<byte[]> music;

    private final List<AssetFile> found = new ArrayList<>();

    /** JSON may start with a comment. */
    private static boolean isScene(FileProbe file) throws AssetException {
        String head = file.headText();
        return (head.startsWith("{") ? file.text() : head.startsWith("/") ? head : "").contains("\"karakuri-scene\"");
    }

    /** Looks at a file, or into a zip. One of no known kind is a failure only if it came {@code alone}. */
    void recognize(AssetSource source, String name, boolean alone) {
        try {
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
        } catch (AssetException e) {
            failures.add(e);
        }
    }

    /** Music is told by its name, since only the browser can tell more. */
    private boolean takeMusic(AssetSource source, String name) throws AssetException {
        boolean isMusic =
                MUSIC.contains(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
        if (isMusic && music == null) {
            music = new Named<>(Names.base(name), Loaded.of(source.read(name)));
        }
        return isMusic;
    }

    /** The files to load. Any that a limit leaves out are told of in {@code warnings}. */
    List<AssetFile> toLoad(List<String> warnings) {
        // A scene names the other files itself.
        List<AssetFile> chosen = new ArrayList<>(first(1, Scene.class, found, warnings));
        if (chosen.isEmpty()) {
            // Accessories come with downloads of every other kind.
            List<AssetFile> others = found.stream()
                    .filter(file -> file.format() != StandardFormats.DIRECTX)
                    // A PMD beside a PMX is the same model in the older format.
                    .sorted(Comparator.comparing(file -> file.format() == StandardFormats.PMD))
                    .toList();
            chosen.addAll(first(MOST_MODELS, CharacterModel.class, others, warnings));
            chosen.addAll(first(MOST_MOTIONS_OR_EFFECTS, Motion.class, others, warnings));
            chosen.addAll(first(MOST_MOTIONS_OR_EFFECTS, Effect.class, others, warnings));
        }
        return chosen.isEmpty() ? first(MOST_MODELS, CharacterModel.class, found, warnings) : chosen;
    }

    private static List<AssetFile> first(int most, Class<?> type, List<AssetFile> among, List<String> warnings) {
        List<AssetFile> files =
                among.stream().filter(file -> file.type() == type).toList();
        if (files.size() > most) {
            warnings.add(files.get(most) + " and any after it were left out: one drop opens " + most + " of its kind");
        }
        return files.subList(0, Math.min(most, files.size()));
    }
}

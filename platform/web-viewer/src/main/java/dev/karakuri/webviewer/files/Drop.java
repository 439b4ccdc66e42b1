package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.bake.spi.RestBounds;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files of one drop. They are opened in short steps, so that a page can show progress. */
public final class Drop {
    private static final double RECOGNIZING_SHARE = 0.1;

    /** In metres. */
    private static final float NARROWEST_STAGE = 3;

    final List<Named<Scene>> scenes = new ArrayList<>();
    final List<Named<CharacterModel>> characters = new ArrayList<>();
    final List<Named<CharacterModel>> stages = new ArrayList<>();
    final List<Named<Motion>> motions = new ArrayList<>();
    final List<Named<Effect>> effects = new ArrayList<>();

    /** About the files that were left out, and the motions. Every other asset carries its own. */
    final List<String> warnings = new ArrayList<>();

    /** Whether a stage is surely one. A glTF file without legs and metres across may as well be a car. */
    boolean hasMmdStage;

    private final DeferredImages images;
    private final AssetSource source;
    private final List<String> names;
    private final Contents contents = new Contents();
    private List<AssetFile> queue = List.of();
    private int recognized;
    private int loaded;
    private int imagesPutOff;

    /** Takes at least one file, by its path. */
    public Drop(Map<String, byte[]> files, ImageCodec codec) {
        images = new DeferredImages(codec);
        source = new MemorySource(files, images);
        names = files.keySet().stream().sorted().toList();
    }

    /** What {@link #step} would do, in words; or null if all is done. */
    public @Nullable String next() {
        Named<byte[]> image = images.next();
        if (recognized < names.size()) {
            return "Looking at the files";
        } else if (image != null) {
            return "Decoding " + Names.base(image.name());
        }
        return loaded < queue.size() ? "Loading " + Names.base(queue.get(loaded).name()) : null;
    }

    /** The image file that {@link #step} would hand to the codec, or null if it would do something else. */
    public byte @Nullable [] nextImage() {
        Named<byte[]> image = images.next();
        return image == null ? null : image.asset();
    }

    /** The share of the work that is done, from 0 to 1. */
    public double progress() {
        double ofFile = imagesPutOff == 0 ? 0 : 1 - (images.waitingCount() + 1.0) / (imagesPutOff + 2);
        return RECOGNIZING_SHARE * recognized / names.size()
                + (1 - RECOGNIZING_SHARE) * (loaded + ofFile) / Math.max(1, queue.size());
    }

    /**
     * Recognizes a file, loads one or decodes an image. A file that fails is a warning, if another loads.
     *
     * @throws AssetException once it is clear that nothing can be played
     */
    public void step() throws AssetException {
        if (recognized < names.size()) {
            contents.recognize(source, names.get(recognized++), names.size() == 1);
            queue = recognized == names.size() ? contents.toLoad(warnings) : queue;
        } else if (images.waitingCount() > 0) {
            images.decodeNext();
        } else {
            load(queue.get(loaded));
        }
        if (next() == null && isEmpty()) {
            refuseUnlessMusic();
        }
    }

    private void refuseUnlessMusic() throws AssetException {
        if (!contents.failures.isEmpty()) {
            throw contents.failures.get(0);
        } else if (!queue.isEmpty()) {
            throw new AssetException(queue.get(0).toString(), "", "holds no clip");
        } else if (contents.music == null) {
            throw new AssetException(
                    names.size() == 1 ? names.get(0) : "the files",
                    "",
                    "nothing to play; need a model, a motion, an effect, a scene or music");
        }
    }

    /** While images are put off, what came of it counts for nothing, and the file keeps its turn. */
    private void load(AssetFile file) {
        images.beginFile();
        Runnable keep;
        try {
            keep = read(file);
        } catch (AssetException e) {
            keep = () -> contents.failures.add(0, e);
        }
        imagesPutOff = images.waitingCount();
        if (imagesPutOff == 0) {
            keep.run();
            loaded++;
        }
    }

    /** Returns what adds it to the drop. */
    private Runnable read(AssetFile file) throws AssetException {
        String name = Names.base(file.name());
        if (file.type() == Scene.class) {
            Loaded<Scene> scene = file.load(Scene.class);
            return () -> scenes.add(new Named<>(name, scene));
        } else if (file.type() == Effect.class) {
            Loaded<Effect> effect = file.load(Effect.class);
            return () -> effects.add(new Named<>(name, effect));
        } else if (file.type() == CharacterModel.class) {
            Loaded<CharacterModel> model = file.load(CharacterModel.class);
            return () -> addModel(file, new Named<>(name, model, Readmes.beside(file, warnings)));
        }
        Loaded<List<Motion>> clips = file.loadAll(Motion.class);
        return () -> addMotions(new Named<>(name, clips));
    }

    private void addModel(AssetFile file, Named<CharacterModel> model) {
        boolean isStage = isStage(model.asset());
        (isStage ? stages : characters).add(model);
        hasMmdStage |= isStage && file.format() != StandardFormats.GLTF;
        if (names.size() == 1
                && file.source() == source
                && model.loaded().warnings().stream()
                        .anyMatch(problem -> problem.code().equals("missing-texture"))) {
            warnings.add(model.name() + ": to get its textures, open its folder or its zip");
        }
    }

    /** Not a fox in centimetres, which has clips, nor a long sword or a wall, which have no floor to stand on. */
    private static boolean isStage(CharacterModel model) {
        if (!model.clips().isEmpty()) {
            return false;
        }
        RestBounds size = RestBounds.of(model);
        return size.isStage()
                && Math.min(
                                size.max().x() - size.min().x(),
                                size.max().z() - size.min().z())
                        >= NARROWEST_STAGE;
    }

    private void addMotions(Named<List<Motion>> file) {
        warnings.addAll(file.warnings());
        for (Motion motion : file.asset()) {
            motions.add(
                    new Named<>(file.asset().size() == 1 ? Names.stem(file.name()) : motion.name(), Loaded.of(motion)));
        }
    }

    /** Whether it holds nothing to be seen: music at most. */
    public boolean isEmpty() {
        return scenes.isEmpty() && characters.isEmpty() && stages.isEmpty() && motions.isEmpty() && effects.isEmpty();
    }

    /** The bytes of its music, or null if it has none. */
    public @Nullable Named<byte[]> music() {
        return contents.music;
    }

    /** Why some of its files did not load. */
    public List<String> failures() {
        return contents.failures.stream().map(AssetException::getMessage).toList();
    }
}

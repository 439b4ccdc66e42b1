package dev.karakuri.benchmarks.characters;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.VmdDocument;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The model and the motion that both sides work on. */
public final class Dance {
    static final double FIRST_FRAME = 300.25;
    static final int FRAMES = 600;

    public final Path modelFile;
    public final Path motionFile;
    public final CharacterModel model;
    public final Motion motion;
    private final byte[] modelBytes;
    private final byte[] motionBytes;

    /** Loads both. */
    public Dance() {
        try {
            Path miku = Bench.corpus("mmd/models/appearance_miku/appearance_miku.pmx");
            Path wavefile = Bench.corpus("mmd/motions/wavefile.vmd");
            modelFile =
                    miku != null ? miku : standIn("cat.pmx", Cat.modelDocument().toBytes());
            motionFile = wavefile != null
                    ? wavefile
                    : standIn("dance.vmd", Cat.danceDocument().toBytes());
            modelBytes = Files.readAllBytes(modelFile);
            motionBytes = Files.readAllBytes(motionFile);
            model = loadModel();
            motion = loadMotion();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    CharacterModel loadModel() throws AssetException {
        return Mmd.build(PmxDocument.read(modelBytes, "model").asset()).asset();
    }

    Motion loadMotion() throws AssetException {
        return Mmd.build(VmdDocument.read(motionBytes, "motion").asset()).asset();
    }

    /** A puppet that loops the motion, for the sake of one shorter than the frames measured. */
    Puppet puppet() {
        Puppet puppet = Puppet.of(model);
        puppet.play(motion).setLooping(true);
        return puppet;
    }

    private static Path standIn(String name, byte[] bytes) throws IOException {
        return Files.write(Bench.root().resolve("benchmarks/target").resolve(name), bytes);
    }

    /** Poses a puppet some frames after the first one measured. */
    static void pose(Puppet puppet, int frames) {
        puppet.seek((FIRST_FRAME + frames) / Motion.FRAMES_PER_SECOND);
        puppet.update(0);
    }
}

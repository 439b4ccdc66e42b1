package dev.karakuri.cli.inspect;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.cli.input.Documents;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.gltf.GltfDocument;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.mmd.Mmd;
import java.util.List;
import java.util.Objects;

/** What a report says of a motion or a pose. Keys are counted as the file stores them, repeats included. */
final class MotionFacts {
    private MotionFacts() {}

    static Loaded<Motion> inspect(InputFile file, Report report) throws AssetException {
        String name = Names.stem(file.name());
        if (file.kind() == InputKind.POSE) {
            return Documents.pose(file).then(pose -> {
                report.format = "VPD";
                report.counts.put("bones", pose.bones.size()).put("morphs", pose.morphs.size());
                report.text("modelName", "made for", pose.modelName);
                return Mmd.build(pose, name);
            });
        }
        boolean vmd = file.file() == null || file.is(StandardFormats.VMD);
        Loaded<List<Motion>> clips =
                vmd ? vmd(file, name, report).then(only -> Loaded.of(List.of(only))) : other(file, report);
        Motion first = clips.asset().get(0);
        report.fields.put("lastFrame", first.lastFrame()).put("seconds", first.duration());
        RigFacts.clips(clips.asset(), report);
        if (vmd) {
            report.facts.remove("clips");
            report.facts.put("length", "frames 0 to " + first.lastFrame() + ", " + Inspector.seconds(first.duration()));
        }
        CharacterModel skeleton = first.sourceModel();
        if (skeleton != null) {
            report.counts.put("bones", skeleton.bones().size());
            RigFacts.humanoid(skeleton, report);
        }
        return clips.then(all -> Loaded.of(first));
    }

    private static Loaded<List<Motion>> other(InputFile file, Report report) throws AssetException {
        Loaded<List<Motion>> clips = file.clips();
        GltfDocument gltf = file.gltf();
        report.format = gltf != null
                ? ModelFacts.formatOf(gltf)
                : Objects.requireNonNull(file.file()).format().name();
        report.counts
                .put(
                        "boneKeys",
                        clips.asset().stream().mapToLong(Motion::boneKeyCount).sum())
                .put("morphKeys", gltf == null ? 0 : gltf.countMorphKeys())
                .put("cameraKeys", 0)
                .put("lightKeys", 0);
        return clips;
    }

    private static Loaded<Motion> vmd(InputFile file, String name, Report report) throws AssetException {
        return Documents.motion(file).then(motion -> {
            report.format = motion.charset().equals(CodePages.GBK) ? "VMD, GBK" : "VMD";
            report.counts
                    .put("boneKeys", motion.boneKeys.size())
                    .put("morphKeys", motion.morphKeys.size())
                    .put("cameraKeys", motion.cameraKeys.size())
                    .put("lightKeys", motion.lightKeys.size())
                    .put("shadowKeys", motion.shadowKeys.size())
                    .put("switchKeys", motion.switchKeys.size());
            report.text("modelName", "made for", motion.modelName);
            return Mmd.build(motion, name);
        });
    }
}

package dev.karakuri.cli.inspect;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.cli.input.Documents;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.mmd.Mmd;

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
        Loaded<Motion> loaded = Documents.motion(file).then(motion -> {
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
        Motion motion = loaded.asset();
        report.fields.put("lastFrame", motion.lastFrame()).put("seconds", motion.duration());
        report.facts.put("length", "frames 0 to " + motion.lastFrame() + ", " + Inspector.seconds(motion.duration()));
        return loaded;
    }
}

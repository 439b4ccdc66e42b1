package dev.karakuri.cli.inspect;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.cli.collide.MaskFigures;
import dev.karakuri.cli.collide.MaskRule;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.collision.Mask;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Loads one file of any kind, and fills in its report. */
final class Inspector {
    private final MaskRule rule;
    private final ModelFacts models = new ModelFacts();

    Inspector(MaskRule rule) {
        this.rule = rule;
    }

    /** Returns the asset. */
    Object inspect(InputFile file, Report report) throws AssetException {
        Loaded<?> loaded = switch (file.kind()) {
            case MODEL -> models.inspect(file, report);
            case MOTION, POSE -> MotionFacts.inspect(file, report);
            case EFFECT -> effect(file.effect(), report);
            case SCENE -> scene(file.scene(), report);
            case SHEET -> sheet(file.sheet(), report);
            case IMAGE -> image(file, report);
        };
        report.problems.addAll(loaded.warnings());
        return loaded.asset();
    }

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.2f s", seconds);
    }

    private static Loaded<Effect> effect(Loaded<Effect> loaded, Report report) {
        Effect effect = loaded.asset();
        int emitters = effect.emitters().size();
        report.counts
                .put("emitters", emitters)
                .put(
                        "particles",
                        IntStream.range(0, emitters).map(effect::capacity).sum())
                .put("textures", loaded.images().size());
        List<String> names = effect.emitters().stream().map(EffectEmitter::name).toList();
        names.forEach(report.fields.putArray("emitters")::add);
        report.facts.put("emitters", String.join(", ", names));
        report.fields.put("looping", effect.isLooping());
        if (Double.isFinite(effect.duration())) {
            report.fields.put("seconds", effect.duration());
        }
        report.facts.put("length", effect.isLooping() ? "loops" : seconds(effect.duration()));
        return loaded;
    }

    private static Loaded<Scene> scene(Loaded<Scene> loaded, Report report) {
        Scene scene = loaded.asset();
        report.counts
                .put("characters", scene.performers().size())
                .put("effects", scene.cues().size());
        report.fields.put("seconds", scene.duration());
        report.facts.put("length", seconds(scene.duration()));
        return loaded;
    }

    private Loaded<SpriteSheet> sheet(Loaded<SpriteSheet> loaded, Report report) {
        SpriteSheet sheet = loaded.asset();
        report.counts.put("frames", sheet.frames().size());
        report.fields.set("frames", MaskFigures.json(sheet, rule));
        report.facts.put(
                "frames",
                sheet.frames().stream()
                        .map(frame -> frame.name() + (frame.index() < 0 ? "" : " [" + frame.index() + "]") + ": "
                                + MaskFigures.text(rule.apply(frame)))
                        .collect(Collectors.joining("\n")));
        return loaded;
    }

    private Loaded<ArgbImage> image(InputFile file, Report report) throws AssetException {
        Loaded<ArgbImage> loaded = file.image();
        Mask mask = rule.apply(loaded.asset());
        report.format = String.valueOf(
                ImageFormat.of(Objects.requireNonNull(file.location()).head(ImageFormat.HEAD_BYTES)));
        report.fields.set("mask", MaskFigures.json(mask));
        report.facts.put("mask", MaskFigures.text(mask));
        return loaded;
    }
}

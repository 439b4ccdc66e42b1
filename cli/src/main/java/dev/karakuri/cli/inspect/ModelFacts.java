package dev.karakuri.cli.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.gltf.Gltf;
import dev.karakuri.gltf.GltfDocument;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.MmdFormat;
import dev.karakuri.mmd.PmdDocument;
import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.PmxDocument;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a report says of a model. */
final class ModelFacts {
    /** The names under which authors put their terms of use beside a model. */
    private static final Pattern TERMS = Pattern.compile(
            "(?is).*(read.?me|licen[cs]e|terms|規約|読んで|お読み|よんで|りどみ|りーどみー|説明|说明|必読|必读).*\\.(txt|md|html?|pdf)|licen[cs]e");

    private static final int MOST_TERMS_FILES = 50;

    /** The read-me files of each folder that has been listed, since one may hold thousands of models. */
    private final Map<String, List<String>> termsByFolder = new HashMap<>();

    Loaded<CharacterModel> inspect(InputFile file, Report report) throws AssetException {
        Location location = file.location();
        Loaded<CharacterModel> loaded;
        if (location != null && (file.is(StandardFormats.PMX) || file.is(StandardFormats.PMD))) {
            loaded = read(location, report);
        } else {
            GltfDocument gltf = file.gltf();
            loaded = gltf == null ? file.model() : Gltf.loadModel(gltf);
            report.format = gltf != null
                    ? formatOf(gltf)
                    : file.file() == null ? "" : file.file().format().name();
            names(loaded.asset().name(), "", loaded.asset().comment(), "", report);
        }
        if (file.hasHumanoidFile()) {
            loaded = file.model();
        }
        if (location != null) {
            terms(location, report);
        }
        CharacterModel model = loaded.asset();
        ObjectNode stored = report.counts.deepCopy();
        report.counts
                .removeAll()
                .put("vertices", model.mesh().vertexCount())
                .put("triangles", model.mesh().triangleCount())
                .put("materials", model.materials().size())
                .put("bones", model.bones().size())
                .put("morphs", model.morphs().size())
                .put("rigidBodies", model.rigidBodies().size())
                .put("joints", model.joints().size())
                .put("springChains", model.springChains().size())
                .put("ikChains", model.ikChains().size())
                .put("textures", model.textureNames().size())
                .setAll(stored);
        licence(model, report);
        RigFacts.clips(model.clips(), report);
        RigFacts.humanoid(model, report);
        return loaded;
    }

    static String formatOf(GltfDocument gltf) {
        return switch (gltf.vrmVersion()) {
            case 0 -> "VRM 0.x";
            case 1 -> "VRM 1.0";
            default -> "glTF 2.0";
        };
    }

    private static void licence(CharacterModel model, Report report) {
        if (!model.terms().isEmpty()) {
            model.terms().forEach(report.fields.putObject("licence")::put);
            report.facts.put(
                    "licence",
                    model.terms().entrySet().stream()
                            .map(term -> term.getKey() + ": " + term.getValue())
                            .collect(Collectors.joining("\n")));
        }
    }

    /** Also counts the parts that building may drop, as the file stores them. */
    private static Loaded<CharacterModel> read(Location file, Report report) throws AssetException {
        byte[] bytes = file.read();
        if (MmdFormat.of(bytes) == MmdFormat.PMD) {
            return PmdDocument.read(bytes, file.describe()).then(pmd -> {
                report.format = "PMD";
                report.counts.put("joints", pmd.joints.size()).put("ikChains", pmd.ikChains.size());
                names(pmd.name, pmd.englishName, pmd.comment, pmd.englishComment, report);
                return Mmd.build(pmd, file.source(), file.name());
            });
        }
        return PmxDocument.read(bytes, file.describe()).then(pmx -> {
            report.format = String.format(Locale.ROOT, "PMX %.1f, %s", pmx.version, pmx.utf8 ? "UTF-8" : "UTF-16");
            report.counts
                    .put("joints", pmx.joints.size())
                    .put(
                            "ikChains",
                            pmx.bones.stream()
                                    .filter(bone -> bone.has(PmxBone.IK))
                                    .count())
                    .put("softBodies", pmx.softBodies.size());
            names(pmx.name, pmx.englishName, pmx.comment, pmx.englishComment, report);
            return Mmd.build(pmx, file.source(), file.name());
        });
    }

    private static void names(String name, String englishName, String comment, String englishComment, Report report) {
        report.text("name", "name", name);
        report.text("englishName", "in English", englishName);
        report.text("comment", "comment", comment);
        report.text("englishComment", "(English)", englishComment);
    }

    /** Names the read-me files beside the model and, in a zip, those at its top. */
    private void terms(Location model, Report report) {
        Set<String> folders = new LinkedHashSet<>(List.of(Names.folder(model.name())));
        if (model.source() instanceof ZipSource) {
            report.text("entry", "entry", model.name());
            folders.add("");
        }
        List<String> found = new ArrayList<>();
        for (String folder : folders) {
            found.addAll(termsByFolder.computeIfAbsent(
                    model.source().describe(folder), unused -> termsIn(model.source(), folder)));
        }
        found.forEach(report.fields.putArray("termsFiles")::add);
        if (!found.isEmpty()) {
            report.facts.put("terms", "see " + String.join("\nsee ", found));
        }
    }

    private static List<String> termsIn(AssetSource source, String folder) {
        try {
            return source.list(folder).stream()
                    .filter(name -> TERMS.matcher(name).matches())
                    .limit(MOST_TERMS_FILES)
                    .map(name -> source.describe(Names.join(folder, name)))
                    .toList();
        } catch (IOException unlistable) {
            return List.of();
        }
    }
}

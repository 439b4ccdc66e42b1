package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SkinnedMesh.Deformation;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Problem;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lists what an export uses that its file cannot carry. */
public final class Losses {
    private static final int MOST_NAMES = 3;

    private final List<Problem> problems = new ArrayList<>();

    private Losses() {}

    /** What is lost of a model that is written from its own parts. */
    static List<Problem> ofModel(CharacterModel model) {
        Losses losses = new Losses();
        losses.skinning(model.mesh(), Deformation.SPHERICAL, "gltf-sdef", "SDEF");
        losses.skinning(model.mesh(), Deformation.DUAL_QUATERNION, "gltf-qdef", "QDEF");
        losses.lack(
                "gltf-toon",
                "toon ramps",
                "left out of",
                materials(model, toon -> toon.toonTexture() != null || toon.stockToon() > 0));
        losses.lack("gltf-outline", "outlines", "left out of", materials(model, ToonMaterial::edge));
        losses.lack(
                "gltf-sphere-map",
                "sphere maps",
                "at most their mean colour tints",
                materials(model, toon -> toon.sphereTexture() != null));
        losses.lack("gltf-material-morph", "material morphs", "left out", morphs(model, Morph.Kind.MATERIAL));
        losses.lack(
                "gltf-uv-morph",
                "UV morphs that engines play",
                "left out",
                morphs(model, Morph.Kind.UV, Morph.Kind.EXTRA_UV));
        losses.note(
                "gltf-no-source",
                "without the glTF file as the exporter's source, scale is not animated, and only the base colour is kept of",
                model.surfaces().stream()
                        .filter(surface -> surface.shading() != SurfaceMaterial.Shading.TOON)
                        .map(SurfaceMaterial::name)
                        .distinct()
                        .toList());
        return losses.problems;
    }

    /** What is lost of the recordings. */
    public static List<Problem> ofClips(List<RecordedClip> clips, boolean zoom) {
        Losses losses = new Losses();
        losses.lack(
                "gltf-visibility",
                "visibility keys",
                "the character shows throughout",
                names(
                        clips,
                        clip -> clip.character() != null && clip.character().everHidden()));
        losses.lack(
                "gltf-zoom",
                "zoom without an extension, which the zoom option adds",
                "the first field of view holds throughout",
                names(
                        clips,
                        clip -> !zoom && clip.camera() != null && clip.camera().zooms()));
        losses.lack(
                "gltf-orthographic",
                "camera that changes its projection",
                "it has perspective throughout",
                names(clips, clip -> clip.camera() != null && clip.camera().everOrthographic()));
        return losses.problems;
    }

    /** The warning, if any, for the morphs past the most that a mesh may have. */
    public static List<Problem> ofDroppedMorphs(List<String> names, int limit) {
        Losses losses = new Losses();
        losses.note("gltf-max-morphs", "a mesh keeps the " + limit + " morphs that are used most; left out", names);
        return losses.problems;
    }

    private void skinning(SkinnedMesh mesh, Deformation deformation, String code, String name) {
        long count = IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> mesh.deformation(vertex) == deformation)
                .count();
        if (count > 0) {
            String vertices = count == 1 ? "1 vertex is" : count + " vertices are";
            problems.add(Problem.warning(code, "glTF has no " + name + "; " + vertices + " skinned linearly"));
        }
    }

    private static List<String> materials(CharacterModel model, Predicate<ToonMaterial> test) {
        return model.surfaces().stream()
                .filter(surface -> surface.shading() == SurfaceMaterial.Shading.TOON)
                .map(SurfaceMaterial::toon)
                .filter(material -> material.triangleCount() > 0 && test.test(material))
                .map(ToonMaterial::name)
                .toList();
    }

    private static List<String> morphs(CharacterModel model, Morph.Kind... kinds) {
        return model.morphs().stream()
                .filter(morph -> List.of(kinds).contains(morph.kind()))
                .map(Morph::name)
                .toList();
    }

    private static List<String> names(List<RecordedClip> animations, Predicate<RecordedClip> test) {
        return animations.stream().filter(test).map(RecordedClip::name).toList();
    }

    private void lack(String code, String feature, String instead, List<String> names) {
        note(code, "glTF has no " + feature + "; " + instead, names);
    }

    private void note(String code, String sentence, List<String> names) {
        if (!names.isEmpty()) {
            String some = names.stream()
                    .limit(MOST_NAMES)
                    .map(name -> '"' + name + '"')
                    .collect(Collectors.joining(", "));
            String more = names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "";
            problems.add(Problem.warning(code, sentence + " " + some + more));
        }
    }
}

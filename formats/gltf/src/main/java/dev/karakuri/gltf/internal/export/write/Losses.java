package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SkinnedMesh.Deformation;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Problem;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lists what an export uses that glTF cannot carry. */
public final class Losses {
    private static final int MOST_NAMES = 3;

    private final CharacterModel model;
    private final List<Problem> problems = new ArrayList<>();

    private Losses(CharacterModel model) {
        this.model = model;
    }

    public static List<Problem> of(CharacterModel model, List<RecordedClip> animations, boolean zoom) {
        Losses losses = new Losses(model);
        losses.skinning(Deformation.SPHERICAL, "gltf-sdef", "SDEF");
        losses.skinning(Deformation.DUAL_QUATERNION, "gltf-qdef", "QDEF");
        losses.note(
                "gltf-toon",
                "toon ramps",
                "left out of",
                losses.materials(material -> material.toonTexture() != null || material.stockToon() > 0));
        losses.note("gltf-outline", "outlines", "left out of", losses.materials(ToonMaterial::edge));
        losses.note(
                "gltf-sphere-map",
                "sphere maps",
                "at most their mean colour tints",
                losses.materials(material -> material.sphereTexture() != null));
        losses.note("gltf-material-morph", "material morphs", "left out", losses.morphs(Morph.Kind.MATERIAL));
        losses.note(
                "gltf-uv-morph",
                "UV morphs that engines play",
                "left out",
                losses.morphs(Morph.Kind.UV, Morph.Kind.EXTRA_UV));
        losses.note(
                "gltf-visibility",
                "visibility keys",
                "the character shows throughout",
                names(
                        animations,
                        animation -> animation.character() != null
                                && animation.character().everHidden()));
        losses.note(
                "gltf-zoom",
                "zoom without an extension, which the zoom option adds",
                "the first field of view holds throughout",
                names(
                        animations,
                        animation -> !zoom
                                && animation.camera() != null
                                && animation.camera().zooms()));
        losses.note(
                "gltf-orthographic",
                "camera that changes its projection",
                "it has perspective throughout",
                names(
                        animations,
                        animation ->
                                animation.camera() != null && animation.camera().everOrthographic()));
        return List.copyOf(losses.problems);
    }

    private void skinning(Deformation deformation, String code, String name) {
        SkinnedMesh mesh = model.mesh();
        long count = IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> mesh.deformation(vertex) == deformation)
                .count();
        if (count > 0) {
            String vertices = count == 1 ? "1 vertex is" : count + " vertices are";
            problems.add(Problem.warning(code, "glTF has no " + name + "; " + vertices + " skinned linearly"));
        }
    }

    private List<String> materials(Predicate<ToonMaterial> test) {
        return model.materials().stream()
                .filter(material -> material.triangleCount() > 0 && test.test(material))
                .map(ToonMaterial::name)
                .toList();
    }

    private List<String> morphs(Morph.Kind... kinds) {
        return model.morphs().stream()
                .filter(morph -> List.of(kinds).contains(morph.kind()))
                .map(Morph::name)
                .toList();
    }

    private static List<String> names(List<RecordedClip> animations, Predicate<RecordedClip> test) {
        return animations.stream().filter(test).map(RecordedClip::name).toList();
    }

    private void note(String code, String feature, String instead, List<String> names) {
        if (!names.isEmpty()) {
            String some = names.stream()
                    .limit(MOST_NAMES)
                    .map(name -> '"' + name + '"')
                    .collect(Collectors.joining(", "));
            String more = names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "";
            problems.add(Problem.warning(code, "glTF has no " + feature + "; " + instead + " " + some + more));
        }
    }
}

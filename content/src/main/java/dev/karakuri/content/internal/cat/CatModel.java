package dev.karakuri.content.internal.cat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.content.internal.cat.Expression.Feature;
import dev.karakuri.content.internal.cat.Patch.Vertex;
import dev.karakuri.mmd.PmxDisplayGroup;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxVertex;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector4f;

/** Assembles the cat's parts into a PMX document. */
public final class CatModel {
    static final String NAME = "からくり猫";

    /** MMD's standard light, 154/255 grey, times this and with {@link #AMBIENT} shows a colour as it was painted. */
    private static final float DIFFUSE = 0.8f;

    private static final float AMBIENT = 0.52f;

    private final PmxDocument document = new PmxDocument();
    private final IdentityHashMap<Patch, Integer> firstVertex = new IdentityHashMap<>();
    private final Map<Feature, List<Patch>> features = new EnumMap<>(Feature.class);

    private CatModel() {}

    /** A new document. */
    public static PmxDocument document() {
        return new CatModel().assemble();
    }

    /** New images, by their paths in the document. */
    public static Map<String, ArgbImage> images() {
        Map<String, ArgbImage> images = new LinkedHashMap<>();
        for (Texture texture : Texture.values()) {
            images.put(texture.fileName(), texture.paint());
        }
        return images;
    }

    private PmxDocument assemble() {
        document.name = NAME;
        document.englishName = "Karakuri cat";
        document.comment = "Karakuri の組み込みキャラクター。Apache License 2.0。";
        document.englishComment = "Karakuri's built-in character. Apache License 2.0.";
        Rig.addTo(document);
        List<Patch> patches = new ArrayList<>(Body.patches());
        patches.addAll(Trimmings.patches());
        patches.addAll(Scarf.patches());
        patches.addAll(Eye.ball());
        for (Feature feature : Feature.values()) {
            List<Patch> atRest = feature.atRest();
            features.put(feature, atRest);
            patches.addAll(atRest);
        }
        for (Coat coat : Coat.values()) {
            patches.stream().filter(patch -> patch.coat() == coat).forEach(this::addPatch);
            addMaterial(coat);
        }
        features.forEach(this::addMorphs);
        Dynamics.addTo(document);
        addDisplayGroups();
        return document;
    }

    private void addPatch(Patch patch) {
        int first = document.mesh.vertexCount();
        firstVertex.put(patch, first);
        PmxVertex packed = new PmxVertex();
        for (Vertex vertex : patch.vertices()) {
            vertex.position().copyTo(packed.position);
            vertex.normal().copyTo(packed.normal);
            packed.uv.set(vertex.u(), vertex.v());
            packed.edgeScale = (float) vertex.edge();
            Weights weights = vertex.weights();
            packed.setBone(weights.bone(0));
            if (weights.count() > 1) {
                packed.skinning = weights.count() == 2 ? PmxVertex.Skinning.BDEF2 : PmxVertex.Skinning.BDEF4;
            }
            for (int i = 0; i < weights.count(); i++) {
                packed.bones[i] = weights.bone(i);
                packed.weights[i] = (float) weights.share(i);
            }
            document.mesh.addVertex(packed);
        }
        patch.triangles().forEach(t -> document.mesh.addTriangle(first + t.a(), first + t.b(), first + t.c()));
    }

    private void addMaterial(Coat coat) {
        PmxMaterial material = document.addMaterial(coat.japanese);
        material.englishName = coat.english;
        Vector4f colour = rgba(coat.colour);
        material.diffuse.set(colour).mul(DIFFUSE, DIFFUSE, DIFFUSE, 1);
        material.ambient.set(colour.x, colour.y, colour.z).mul(AMBIENT);
        material.texture = coat.texture == null ? -1 : document.addTexture(coat.texture.fileName());
        material.toon = coat.toon == null ? -1 : document.addTexture(coat.toon.fileName());
        if (coat.outlined()) {
            material.flags |= PmxMaterial.EDGE;
            material.edgeColor.set(rgba(coat.edgeColour));
            material.edgeSize = 1.3f;
            if (coat == Coat.HEAD || coat == Coat.EARS) {
                // A shadow map would draw a ragged edge across the face, where the ramp draws a clean one.
                material.flags &= ~PmxMaterial.RECEIVES_SHADOW;
            }
        } else {
            material.flags = coat == Coat.EYE_WHITE ? PmxMaterial.CASTS_SHADOW | PmxMaterial.GROUND_SHADOW : 0;
        }
    }

    private void addMorphs(Feature feature, List<Patch> atRest) {
        for (Expression expression : Expression.values()) {
            if (expression.feature == feature) {
                PmxMorph morph = document.addMorph(expression.japanese, PmxMorph.Kind.VERTEX);
                morph.englishName = expression.english;
                morph.panel = feature.panel;
                List<Patch> moved = expression.patches();
                for (int i = 0; i < moved.size(); i++) {
                    addOffsets(atRest.get(i), moved.get(i), morph);
                }
            }
        }
    }

    private void addOffsets(Patch atRest, Patch moved, PmxMorph morph) {
        int first = firstVertex.getOrDefault(atRest, -1);
        for (int i = 0; i < moved.vertices().size(); i++) {
            Vec offset = moved.vertices()
                    .get(i)
                    .position()
                    .minus(atRest.vertices().get(i).position());
            if (offset.length() > 1e-3) {
                morph.add(first + i, (float) offset.x(), (float) offset.y(), (float) offset.z());
            }
        }
    }

    /** MikuMikuDance's timeline shows only what these list. */
    private void addDisplayGroups() {
        PmxDisplayGroup root = addDisplayGroup("Root", "Root", true);
        PmxDisplayGroup face = addDisplayGroup("表情", "Exp", true);
        PmxDisplayGroup body = addDisplayGroup("体", "Body", false);
        for (int bone = 0; bone < document.bones.size(); bone++) {
            (bone == 0 ? root : body).items.add(PmxDisplayGroup.Item.bone(bone));
        }
        for (int morph = 0; morph < document.morphs.size(); morph++) {
            face.items.add(PmxDisplayGroup.Item.morph(morph));
        }
    }

    private PmxDisplayGroup addDisplayGroup(String name, String englishName, boolean special) {
        PmxDisplayGroup group = new PmxDisplayGroup(name);
        group.englishName = englishName;
        group.special = special;
        document.displayGroups.add(group);
        return group;
    }

    private static Vector4f rgba(int rgb) {
        return new Vector4f(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF, 255).div(255);
    }
}

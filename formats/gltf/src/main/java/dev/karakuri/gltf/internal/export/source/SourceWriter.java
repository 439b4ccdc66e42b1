package dev.karakuri.gltf.internal.export.source;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.Morph;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import dev.karakuri.gltf.internal.export.write.AnimationWriter;
import dev.karakuri.gltf.internal.export.write.GlbFile;
import dev.karakuri.gltf.internal.export.write.GlbWriter;
import dev.karakuri.gltf.internal.export.write.Losses;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.accessor.BufferViews;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.Extensions;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.material.ImageTable;
import dev.karakuri.gltf.internal.load.node.NodeTransform;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * Writes the glTF file that a model came from as one GLB, with recorded animations before its own. Nodes, meshes, skins,
 * materials and textures keep their indices; buffers are decompressed and packed anew, without what is no longer used.
 */
public final class SourceWriter {
    /** The members of the root that are written anew. */
    private static final List<String> REWRITTEN = List.of(
            "accessors", "animations", "bufferViews", "buffers", "extensionsRequired", "extensionsUsed", "images");

    private final GltfFile source;
    private final GlbWriter options;
    private final boolean keepClips;
    private final NodeTree tree;

    /** @throws IllegalArgumentException if the model of the {@code options} was not built from the file */
    public SourceWriter(GltfFile source, GlbWriter options, boolean keepClips) {
        this.source = source;
        this.options = options;
        this.keepClips = keepClips;
        List<Bone> bones = options.armature().model.bones();
        try {
            tree = new NodeTree(source, new Warnings());
        } catch (AssetException e) {
            throw new IllegalArgumentException("the source builds no model: " + e.getMessage(), e);
        }
        if (bones.size() < tree.count()
                || !IntStream.range(0, tree.count())
                        .allMatch(node -> bones.get(node).name().equals(tree.name(node)))) {
            throw new IllegalArgumentException(
                    "the source is " + source.location.describe() + "; need the file that the model was built from");
        }
    }

    /** What the source has that the copy lacks. */
    public List<Problem> losses(List<RecordedClip> clips) {
        try {
            List<Problem> losses = new ArrayList<>();
            for (JsonTree used : source.list("extensionsUsed")) {
                if (!KeptExtensions.keeps(used.asString()) && !Extensions.MESHOPT.contains(used.asString())) {
                    losses.add(Problem.warning(
                            "gltf-extension", "the extension " + Text.quote(used.asString()) + " is left out"));
                }
            }
            Budget budget = source.budget();
            Accessors accessors = new Accessors(source, new BufferViews(source, budget), budget, new Warnings());
            List<Morph> morphs = options.armature().model.morphs();
            List<String> dropped = choice(accessors, clips)
                    .dropped()
                    .mapToObj(morph -> morphs.get(morph).name())
                    .toList();
            losses.addAll(Losses.ofDroppedMorphs(dropped, options.maxMorphs()));
            return losses;
        } catch (AssetException e) {
            return List.of(Problem.error("unreadable", String.valueOf(e.getMessage())));
        }
    }

    public void write(List<RecordedClip> clips, OutputStream out) throws IOException {
        GlbFile file = new GlbFile();
        JsonEdits edits = new JsonEdits();
        Budget budget = source.budget();
        BufferViews views = new BufferViews(source, budget);
        Accessors accessors = new Accessors(source, views, budget, new Warnings());
        AccessorCopier copier = new AccessorCopier(source, accessors, file, edits);
        MorphChoice choice = choice(accessors, clips);
        choice.edit(edits);
        copyGeometry(copier, edits);
        ImageCopier.copy(source, new ImageTable(source, views, budget, new Warnings()), file, edits);
        budget.check();
        copyJson(file, edits);
        SourceNodes nodes = new SourceNodes(file, tree, options.armature(), choice, source.vrm0 != null);
        nodes.carryIfMoved(clips);
        List<String> taken = new ArrayList<>();
        for (JsonTree animation : ownAnimations()) {
            taken.add(animation.stringOr("name", ""));
        }
        BitSet driven = new AnimationWriter(file, nodes, clips, options.zoom()).write(taken);
        writeTransforms(driven, edits);
        JsonTree scene = source.defaultScene();
        nodes.fillScene(roots(scene), scene == null ? file.add("scenes") : edits.copyOf(scene));
        for (JsonTree animation : ownAnimations()) {
            copyAnimation(animation, choice, copier, file, edits);
        }
        file.writeTo(out);
    }

    private List<JsonTree> ownAnimations() throws AssetException {
        return keepClips ? source.list("animations") : List.of();
    }

    private MorphChoice choice(Accessors accessors, List<RecordedClip> clips) throws AssetException {
        return new MorphChoice(source, tree, accessors, clips, ownAnimations(), options.maxMorphs());
    }

    private void copyGeometry(AccessorCopier copier, JsonEdits edits) throws AssetException {
        for (JsonTree mesh : source.list("meshes")) {
            for (JsonTree primitive : mesh.listOrEmpty("primitives")) {
                copier.copyAll(primitive.find("attributes"), GlbFile.Use.VERTICES);
                copier.copy(primitive, "indices", GlbFile.Use.INDICES);
                for (JsonTree target : primitive.listOrEmpty("targets")) {
                    copier.copyAll(edits.omits(target) ? null : target, GlbFile.Use.VERTICES);
                }
            }
        }
        for (JsonTree skin : source.list("skins")) {
            copier.copy(skin, "inverseBindMatrices", GlbFile.Use.OTHER);
        }
        for (JsonTree node : tree.nodes) {
            copier.copyAll(
                    GltfFile.find(node, "extensions", "EXT_mesh_gpu_instancing", "attributes"), GlbFile.Use.OTHER);
        }
    }

    /** Matrices and the default scene's nodes wait until the animations are known. */
    private void copyJson(GlbFile file, JsonEdits edits) throws AssetException {
        for (String key : REWRITTEN) {
            edits.omit(source.root.find(key));
        }
        // Old exporters write empty lists, which glTF does not allow.
        for (JsonTree list : source.root.asMap().values()) {
            edits.omit(list.isArray() && list.asList().isEmpty() ? list : null);
        }
        JsonTree cameras = source.root.find("cameras");
        edits.omit(cameras == null || cameras.isArray() ? null : cameras);
        for (JsonTree node : tree.nodes) {
            edits.omit(node.find("matrix"));
        }
        edits.omit(GltfFile.find(source.defaultScene(), "nodes"));
        edits.omit(source.root.get("asset").find("generator"));
        edits.omit(source.root.get("asset").find("version"));
        edits.copy(source.root, file.root());
        for (JsonTree used : source.list("extensionsUsed")) {
            if (KeptExtensions.keeps(used.asString())) {
                file.use(used.asString());
            }
        }
        for (JsonTree required : source.list("extensionsRequired")) {
            if (KeptExtensions.keeps(required.asString())) {
                file.use(required.asString());
                file.root().array("extensionsRequired").add(required);
            }
        }
        for (JsonTree material : options.unlit() ? source.list("materials") : List.<JsonTree>of()) {
            if (material.isObject()) {
                file.extend(edits.copyOf(material), "KHR_materials_unlit");
            }
        }
    }

    /** A node that an animation drives may have no matrix. */
    private void writeTransforms(BitSet driven, JsonEdits edits) throws AssetException {
        for (int node = 0; node < tree.count(); node++) {
            JsonTree json = tree.nodes.get(node);
            if (!NodeTransform.isMatrix(json)) {
                continue;
            }
            JsonObject copy = edits.copyOf(json);
            if (driven.get(node)) {
                NodeTransform local = NodeTransform.of(json, new Warnings());
                Quaternionfc turn = local.rotation();
                GlbFile.put(
                        copy,
                        "translation",
                        local.translation().x(),
                        local.translation().y(),
                        local.translation().z());
                GlbFile.put(copy, "rotation", turn.x(), turn.y(), turn.z(), turn.w());
                GlbFile.put(
                        copy,
                        "scale",
                        local.scale().x(),
                        local.scale().y(),
                        local.scale().z());
            } else {
                copy.put("matrix", json.get("matrix"));
            }
        }
    }

    private List<Integer> roots(@Nullable JsonTree scene) throws AssetException {
        if (scene == null) {
            return IntStream.range(0, tree.count())
                    .filter(node -> tree.parent(node) < 0)
                    .boxed()
                    .toList();
        }
        List<Integer> roots = new ArrayList<>();
        for (JsonTree root : scene.listOrEmpty("nodes")) {
            roots.add(tree.index(root));
        }
        return roots;
    }

    private static void copyAnimation(
            JsonTree animation, MorphChoice choice, AccessorCopier copier, GlbFile file, JsonEdits edits)
            throws AssetException {
        Set<JsonTree> rewritten = Collections.newSetFromMap(new IdentityHashMap<>());
        List<JsonTree> channels = animation.listOrEmpty("channels");
        for (JsonTree channel : channels) {
            rewritten.add(choice.edit(channel, animation, file, edits));
        }
        if (channels.stream().allMatch(edits::omits)) {
            return;
        }
        for (JsonTree sampler : animation.listOrEmpty("samplers")) {
            copier.copy(sampler, "input", GlbFile.Use.OTHER);
            if (!rewritten.contains(sampler)) {
                copier.copy(sampler, "output", GlbFile.Use.OTHER);
            }
        }
        edits.copy(animation, file.add("animations"));
    }
}

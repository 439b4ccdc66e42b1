package dev.karakuri.gltf.internal.load.assemble;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Humanoid;
import dev.karakuri.animation.Morph;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.accessor.BufferViews;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.clip.ClipReader;
import dev.karakuri.gltf.internal.load.clip.VrmaFace;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.material.ImageTable;
import dev.karakuri.gltf.internal.load.material.MaterialReader;
import dev.karakuri.gltf.internal.load.mesh.MeshAssembler;
import dev.karakuri.gltf.internal.load.node.MorphTable;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import dev.karakuri.gltf.internal.load.vrm.LicenceTerms;
import dev.karakuri.gltf.internal.load.vrm.NodeConstraints;
import dev.karakuri.gltf.internal.load.vrm.VrmExpressions;
import dev.karakuri.gltf.internal.load.vrm.VrmHumanoid;
import dev.karakuri.gltf.internal.load.vrm.VrmLookAt;
import dev.karakuri.gltf.internal.load.vrm.VrmSprings;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Makes a model of a file. For one use. */
public final class ModelAssembler {
    /** How much of a model is made. Each has all of the one before. */
    public enum Depth {
        /** The bones, the names of the morphs, and the clips. */
        CLIPS,
        /** The mesh, the materials and the springs. */
        MESH,
        /** The images. */
        IMAGES
    }

    private final GltfFile file;
    private final Budget budget;
    private final Warnings warnings = new Warnings();
    private final NodeTree tree;

    private ModelAssembler(GltfFile file) throws AssetException {
        this.file = file;
        budget = file.budget();
        file.warnings.forEach(warnings::add);
        tree = new NodeTree(file, warnings);
    }

    public static Loaded<CharacterModel> assemble(GltfFile file, Depth depth) throws AssetException {
        try {
            return new ModelAssembler(file).model(depth);
        } catch (IllegalArgumentException e) {
            // Numbers that are each in range can still multiply to infinity, which only the builders see.
            throw new AssetException(
                    file.location.describe(),
                    "",
                    "holds values that no model can: " + Text.printable(String.valueOf(e.getMessage())),
                    e);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(file.location.describe(), e);
        }
    }

    private Loaded<CharacterModel> model(Depth depth) throws AssetException {
        Map<HumanBone, Integer> parts = VrmHumanoid.read(file, tree, warnings);
        VrmaFace face = new VrmaFace(file, tree);
        CharacterModel skeleton = skeleton();
        CharacterModel.Builder model = skeleton.toBuilder();
        if (addEyes(face, skeleton, parts, model)) {
            skeleton = model.build();
        }
        if (!parts.isEmpty()) {
            Humanoid.Builder humanoid = Humanoid.builder(skeleton);
            parts.forEach(humanoid::bone);
            model.humanoid(humanoid.build());
        }
        BufferViews views = new BufferViews(file, budget);
        Accessors accessors = new Accessors(file, views, budget, warnings);
        ImageTable images = new ImageTable(file, views, budget, warnings);
        images.protectFiles();
        VrmExpressions expressions = new VrmExpressions(file, tree, budget, warnings);
        MorphTable morphs = new MorphTable(file, tree, expressions.names(), budget);
        List<MeshAssembler.SurfaceUse> surfaces = List.of();
        if (depth != Depth.CLIPS) {
            MaterialReader materials = new MaterialReader(file, images, warnings);
            surfaces = new MeshAssembler(file, tree, accessors, materials, budget, warnings)
                    .assemble(skeleton, morphs, model);
            new VrmSprings(tree, budget, warnings).read(file, skeleton, model);
        }
        expressions.addTo(morphs, surfaces);
        face.morphs().forEach(name -> morphs.add(Morph.builder(name, Morph.Kind.INERT)));
        morphs.addTo(model);
        VrmLookAt.read(file, model, warnings);
        LicenceTerms.read(file, model);
        new ClipReader(file, tree, morphs, accessors, budget, warnings)
                .read(face)
                .forEach(model::clip);
        Map<String, ArgbImage> decoded = depth == Depth.IMAGES ? images.load() : Map.of();
        budget.check();
        return Loaded.of(model.build(), decoded, warnings.list());
    }

    private CharacterModel skeleton() throws AssetException {
        CharacterModel.Builder skeleton = CharacterModel.builder();
        for (int node = 0; node < tree.count(); node++) {
            Bone.Builder bone = tree.bone(node, warnings);
            NodeConstraints.read(tree, node, bone, warnings);
            skeleton.bone(bone.build());
        }
        return skeleton.build();
    }

    /** Adds the bones that carry a VRM animation's gaze, and returns whether there were any. */
    private boolean addEyes(
            VrmaFace face, CharacterModel skeleton, Map<HumanBone, Integer> parts, CharacterModel.Builder model) {
        int head = parts.getOrDefault(HumanBone.HEAD, -1);
        if (face.eyes().isEmpty() || head < 0) {
            return false;
        }
        // Keys turn a node from its parent's axes, so the eyes hang on one that undoes the head's.
        Quaternionf upright = skeleton.restTransform(head, new Matrix4f())
                .getUnnormalizedRotation(new Quaternionf())
                .invert();
        int socket = tree.count();
        model.bone(Bone.builder(face.eyes().get(0) + ".socket")
                .parent(head)
                .node(new Vector3f(), upright, new Vector3f(1))
                .build());
        for (int eye = 0; eye < 2; eye++) {
            model.bone(Bone.builder(face.eyes().get(eye))
                    .parent(socket)
                    .node(new Vector3f(), new Quaternionf(), new Vector3f(1))
                    .build());
            parts.put(eye == 0 ? HumanBone.LEFT_EYE : HumanBone.RIGHT_EYE, socket + 1 + eye);
        }
        return true;
    }
}

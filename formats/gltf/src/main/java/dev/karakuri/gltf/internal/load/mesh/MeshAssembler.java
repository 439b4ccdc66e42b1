package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.material.MaterialReader;
import dev.karakuri.gltf.internal.load.node.MorphTable;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Joins the meshes of the default scene into one, with a surface for each primitive of each node. For one use. */
public final class MeshAssembler {
    private final GltfFile file;
    private final NodeTree tree;
    private final Accessors accessors;
    private final MaterialReader materials;
    private final Budget budget;
    private final Warnings warnings;
    private final Map<Integer, SkinBinding> skins = new TreeMap<>();
    private final List<SurfaceUse> surfaces = new ArrayList<>();
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();

    /** A surface of the model, and the file's material that it was made from, or -1. */
    public record SurfaceUse(int material, SurfaceMaterial surface) {}

    /** A mesh as one node shows it. */
    private record Part(
            int node, MeshDecoder.Mesh mesh, @Nullable SkinBinding skin, List<Matrix4fc> copies) {}

    public MeshAssembler(
            GltfFile file,
            NodeTree tree,
            Accessors accessors,
            MaterialReader materials,
            Budget budget,
            Warnings warnings) {
        this.file = file;
        this.tree = tree;
        this.accessors = accessors;
        this.materials = materials;
        this.budget = budget;
        this.warnings = warnings;
    }

    /** Gives the model its mesh and surfaces, which it also returns, and fills the morphs. */
    public List<SurfaceUse> assemble(CharacterModel skeleton, MorphTable morphs, CharacterModel.Builder model)
            throws AssetException {
        List<Part> parts = new ArrayList<>();
        MeshDecoder decoder = new MeshDecoder(file, accessors, budget, warnings);
        int vertices = 0;
        for (int node = 0; node < tree.count(); node++) {
            JsonTree index = GltfFile.reference(tree.nodes.get(node), "mesh");
            if (index != null && tree.isShown(node)) {
                JsonTree json = tree.nodes.get(node);
                Part part =
                        new Part(node, decoder.decode(index), skinOf(json), GpuInstances.of(json, accessors, budget));
                vertices += measure(part);
                parts.add(part);
            }
        }
        if (parts.isEmpty() && !file.list("meshes").isEmpty()) {
            warnings.add(Problem.warning("no-mesh", "the file has meshes, but no node of its default scene shows one"));
        }
        SkinnedMesh.Builder mesh = SkinnedMesh.builder(vertices);
        skins.values().forEach(skin -> skin.bind(skeleton, mesh));
        MorphTargetReader targets = new MorphTargetReader(accessors, morphs, budget);
        for (Part part : parts) {
            add(part, skeleton.restTransform(part.node, new Matrix4f()), targets, mesh);
        }
        model.mesh(mesh.build());
        surfaces.forEach(use -> model.surface(use.surface));
        return surfaces;
    }

    private @Nullable SkinBinding skinOf(JsonTree node) throws AssetException {
        JsonTree index = GltfFile.reference(node, "skin");
        if (index != null && !skins.containsKey(index.asInt())) {
            skins.put(index.asInt(), new SkinBinding(file.entry(index, "skins"), tree, accessors));
        }
        return index == null ? null : skins.get(index.asInt());
    }

    /** Pays for a part before any is made, notes the joints that it uses, and returns its number of vertices. */
    private int measure(Part part) throws AssetException {
        long vertices = 0;
        for (MeshDecoder.Primitive primitive : part.mesh.primitives()) {
            budget.spend(1, 2 * Budget.OBJECT_BYTES);
            budget.spend((long) part.copies.size() * primitive.corners.length, Integer.BYTES);
        }
        for (VertexBlock block : part.mesh.blocks()) {
            long copied = (long) Math.max(1, part.copies.size()) * block.elements.length;
            budget.spend(copied, VertexBlock.BYTES);
            vertices += copied;
            Influences influences = part.skin == null ? null : block.influences(budget, warnings);
            if (part.skin != null && influences != null) {
                part.skin.use(influences, warnings);
            }
        }
        return (int) vertices;
    }

    private void add(Part part, Matrix4fc rest, MorphTargetReader targets, SkinnedMesh.Builder mesh)
            throws AssetException {
        List<VertexBlock> blocks = part.mesh.blocks();
        int copies = part.copies.size();
        boolean[] colored = new boolean[blocks.size()];
        SurfaceTexture[] normalMaps = new SurfaceTexture[blocks.size()];
        for (MeshDecoder.Primitive primitive : part.mesh.primitives()) {
            SurfaceMaterial surface =
                    materials.read(primitive.material, copies * primitive.corners.length / 3, tree.name(part.node));
            surfaces.add(new SurfaceUse(primitive.material, surface));
            // MToon is specified to ignore vertex colours, and avatars keep other things in them.
            colored[primitive.block] |= surface.shading() != SurfaceMaterial.Shading.MTOON;
            SurfaceTexture normalMap = surface.texture(SurfaceMaterial.Slot.NORMAL);
            if (normalMap != null) {
                normalMaps[primitive.block] = normalMap;
            }
        }
        int[] firsts = new int[blocks.size() * copies];
        ToModelSpace[] spaces = new ToModelSpace[firsts.length];
        for (int i = 0; i < firsts.length; i++) {
            VertexBlock block = blocks.get(i / copies);
            Influences influences = part.skin == null ? null : block.influences(budget, warnings);
            SkinBinding skin = influences == null ? null : part.skin;
            firsts[i] = mesh.vertexCount();
            spaces[i] = new ToModelSpace(
                    skin != null ? skin.placement() : rest.mulAffine(part.copies.get(i % copies), new Matrix4f()));
            float[] tangents = block.tangents(normalMaps[i / copies]);
            for (int vertex = 0; vertex < block.elements.length; vertex++) {
                addVertex(block, vertex, spaces[i], colored[i / copies], tangents, mesh);
                if (skin != null && influences != null) {
                    skin.weigh(influences, vertex, mesh);
                } else {
                    mesh.weight(part.node);
                }
            }
            targets.read(part.node, block, firsts[i], spaces[i]);
        }
        for (MeshDecoder.Primitive primitive : part.mesh.primitives()) {
            for (int i = primitive.block * copies; i < (primitive.block + 1) * copies; i++) {
                spaces[i].addTriangles(primitive.corners, firsts[i], mesh);
            }
        }
    }

    private void addVertex(
            VertexBlock block,
            int vertex,
            ToModelSpace space,
            boolean colored,
            float[] tangents,
            SkinnedMesh.Builder mesh) {
        space.point(block.positions, 3 * vertex, position);
        ToModelSpace.unit(space.normal(block.normals, 3 * vertex, direction));
        float u = block.uvs.length == 0 ? 0 : block.uvs[2 * vertex];
        float v = block.uvs.length == 0 ? 0 : block.uvs[2 * vertex + 1];
        mesh.vertex(position.x, position.y, position.z, direction.x, direction.y, direction.z, u, v);
        if (block.extraUvs.length > 0) {
            mesh.extraUv(block.extraUvs[2 * vertex], block.extraUvs[2 * vertex + 1]);
        }
        if (colored && block.colors.length > 0) {
            int width = block.colors.length / block.elements.length;
            int at = width * vertex;
            mesh.color(
                    block.colors[at],
                    block.colors[at + 1],
                    block.colors[at + 2],
                    width == 4 ? block.colors[at + 3] : 1);
        }
        if (tangents.length > 0) {
            ToModelSpace.unit(space.offset(tangents, 4 * vertex, direction));
            mesh.tangent(direction.x, direction.y, direction.z, space.bitangentSign(tangents[4 * vertex + 3]));
        }
    }
}

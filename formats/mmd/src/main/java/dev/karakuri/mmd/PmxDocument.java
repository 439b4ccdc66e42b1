package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A PMX 2.0 or 2.1 model, as its file has it. Read one, or fill an empty one; then write it, or make it playable with
 * {@link Mmd#build(PmxDocument)}.
 *
 * <pre>{@code
 * PmxDocument model = new PmxDocument();
 * int root = model.addBone("センター", -1, 0, 8, 0);
 * PmxVertex vertex = new PmxVertex().setBone(root);
 * for (int i = 0; i < 3; i++) {
 *     vertex.position.set(i - 1, i % 2, 0);
 *     model.mesh.addVertex(vertex);
 * }
 * model.mesh.addTriangle(0, 1, 2);
 * model.addMaterial("skin").texture = model.addTexture("skin.png");
 * AtomicFile.write(Path.of("flag.pmx"), model::write);
 * }</pre>
 */
public final class PmxDocument {
    /** 2.0 or 2.1. A document that uses what only 2.1 has is written as 2.1 whatever this says. */
    public float version = 2.0f;
    /** Whether the file's text is UTF-8. MikuMikuDance itself reads only the default, UTF-16. */
    public boolean utf8;
    /** The model's name. */
    public String name = "";
    /** The name in English. */
    public String englishName = "";
    /** The author's note, which often holds the terms of use. */
    public String comment = "";
    /** The note in English. */
    public String englishComment = "";
    /** The vertices and triangles. */
    public PmxMesh mesh = new PmxMesh(0);
    /** The paths of images, from the model's folder. */
    public final List<String> textures = new ArrayList<>();
    /** The materials, in drawing order. */
    public final List<PmxMaterial> materials = new ArrayList<>();
    /** The skeleton. */
    public final List<PmxBone> bones = new ArrayList<>();
    /** The morphs. */
    public final List<PmxMorph> morphs = new ArrayList<>();
    /** How an editor lists the bones and morphs. */
    public final List<PmxDisplayGroup> displayGroups = new ArrayList<>();
    /** The bodies for physics. */
    public final List<PmxRigidBody> rigidBodies = new ArrayList<>();
    /** The joints between the bodies. */
    public final List<PmxJoint> joints = new ArrayList<>();
    /** The soft bodies of PMX 2.1. */
    public final List<PmxSoftBody> softBodies = new ArrayList<>();

    /** The bytes of each {@link PmxIndex} in the file that was read. The writer uses no fewer. */
    final int[] indexWidths = {1, 1, 1, 1, 1, 1};

    /** An empty model. */
    public PmxDocument() {}

    /** Reads the bytes of a file, which messages call {@code name}. One that ends after its morphs gives a warning. */
    public static Loaded<PmxDocument> read(byte[] bytes, String name) throws AssetException {
        return PmxReader.read(bytes, name);
    }

    /** Writes the file to {@code out}, which stays open. */
    public void write(OutputStream out) throws IOException {
        PmxWriter.write(this, out);
    }

    /** The bytes of the file. */
    public byte[] toBytes() {
        return ByteWriter.collect(this::write);
    }

    /** Appends a bone at a position in model space, and returns its index. */
    public int addBone(String name, int parent, float x, float y, float z) {
        PmxBone bone = new PmxBone(name);
        bone.parent = parent;
        bone.position.set(x, y, z);
        bones.add(bone);
        return bones.size() - 1;
    }

    /** The index of the texture at {@code path}, which is appended if it is new. */
    public int addTexture(String path) {
        if (!textures.contains(path)) {
            textures.add(path);
        }
        return textures.indexOf(path);
    }

    /** Appends a white material that takes all the triangles that no material has yet. */
    public PmxMaterial addMaterial(String name) {
        PmxMaterial material = new PmxMaterial(name);
        material.indexCount = mesh.indexCount
                - materials.stream().mapToInt(earlier -> earlier.indexCount).sum();
        materials.add(material);
        return material;
    }

    /** Appends a morph with no entries. */
    public PmxMorph addMorph(String name, PmxMorph.Kind kind) {
        PmxMorph morph = new PmxMorph(name, kind);
        morphs.add(morph);
        return morph;
    }
}

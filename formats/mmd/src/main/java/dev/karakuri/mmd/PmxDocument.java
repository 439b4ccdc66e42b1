package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.read.PmxReader;
import dev.karakuri.mmd.internal.sections.PmxSections;
import dev.karakuri.mmd.internal.write.ByteWriter;
import dev.karakuri.mmd.internal.write.PmxWriter;
import java.io.IOException;
import java.io.OutputStream;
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
    public float version;
    /** Whether the file's text is UTF-8. MikuMikuDance itself reads only the default, UTF-16. */
    public boolean utf8;
    /** The model's name. */
    public String name;
    /** The name in English. */
    public String englishName;
    /** The author's note, which often holds the terms of use. */
    public String comment;
    /** The note in English. */
    public String englishComment;
    /** The vertices and triangles. */
    public PmxMesh mesh;
    /** The paths of images, from the model's folder. */
    public final List<String> textures;
    /** The materials, in drawing order. */
    public final List<PmxMaterial> materials;
    /** The skeleton. */
    public final List<PmxBone> bones;
    /** The morphs. */
    public final List<PmxMorph> morphs;
    /** How an editor lists the bones and morphs. */
    public final List<PmxDisplayGroup> displayGroups;
    /** The bodies for physics. */
    public final List<PmxRigidBody> rigidBodies;
    /** The joints between the bodies. */
    public final List<PmxJoint> joints;
    /** The soft bodies of PMX 2.1. */
    public final List<PmxSoftBody> softBodies;

    private final int[] indexWidths;

    /** An empty model. */
    public PmxDocument() {
        this(new PmxSections());
    }

    PmxDocument(PmxSections sections) {
        version = sections.version;
        utf8 = sections.utf8;
        name = sections.name;
        englishName = sections.englishName;
        comment = sections.comment;
        englishComment = sections.englishComment;
        textures = sections.textures;
        materials = sections.materials;
        bones = sections.bones;
        morphs = sections.morphs;
        displayGroups = sections.displayGroups;
        rigidBodies = sections.rigidBodies;
        joints = sections.joints;
        softBodies = sections.softBodies;
        indexWidths = sections.indexWidths;
        mesh = new PmxMesh(sections.mesh);
    }

    /** Reads the bytes of a file, which messages call {@code name}. One that ends after its morphs gives a warning. */
    public static Loaded<PmxDocument> read(byte[] bytes, String name) throws AssetException {
        MmdFormat.PMX.require(bytes, name);
        RepairLog repairs = new RepairLog();
        return repairs.with(new PmxDocument(PmxReader.read(bytes, name, repairs)));
    }

    /** Writes the file to {@code out}, which stays open. */
    public void write(OutputStream out) throws IOException {
        PmxWriter.write(sections(), out);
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
        material.indexCount = mesh.packed.indexCount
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

    /** What the stages work on. It shares all its parts with this document. */
    PmxSections sections() {
        PmxSections sections = new PmxSections();
        sections.version = version;
        sections.utf8 = utf8;
        sections.name = name;
        sections.englishName = englishName;
        sections.comment = comment;
        sections.englishComment = englishComment;
        sections.textures = textures;
        sections.materials = materials;
        sections.bones = bones;
        sections.morphs = morphs;
        sections.displayGroups = displayGroups;
        sections.rigidBodies = rigidBodies;
        sections.joints = joints;
        sections.softBodies = softBodies;
        sections.indexWidths = indexWidths;
        sections.mesh = mesh.packed;
        return sections;
    }
}

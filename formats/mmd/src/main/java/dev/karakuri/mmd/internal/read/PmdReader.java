package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.PmdBone;
import dev.karakuri.mmd.PmdIkChain;
import dev.karakuri.mmd.PmdMaterial;
import dev.karakuri.mmd.PmxDisplayGroup;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxRigidBody;
import dev.karakuri.mmd.PmxVertex;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.names.NameFields;
import dev.karakuri.mmd.internal.names.StandardNames;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import dev.karakuri.mmd.internal.sections.PackedMesh;
import dev.karakuri.mmd.internal.sections.PmdBoneTypes;
import dev.karakuri.mmd.internal.sections.PmdSections;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** Reads PMD. */
public final class PmdReader {
    private static final int NAME_BYTES = 20;
    private static final int COMMENT_BYTES = 256;
    private static final int GROUP_NAME_BYTES = 50;
    private static final int TOON_PATH_BYTES = 100;
    private static final int VERTEX_BYTES = 38;
    private static final int BODY_BYTES = 83;
    private static final int JOINT_BYTES = 124;
    private static final int NONE = 0xFFFF;

    private final PmdSections model = new PmdSections();
    private final RepairLog repairs = new RepairLog();
    private final List<byte[]> trackNames = new ArrayList<>();
    private final ByteReader in;
    private final Charset charset;

    private PmdReader(ByteReader in, Charset charset) {
        this.in = in;
        this.charset = charset;
    }

    public static PmdSections read(byte[] bytes, String file, RepairLog repairs) throws AssetException {
        PmdReader reader = new PmdReader(new ByteReader(bytes, file), CodePages.CP932);
        reader.read();
        // Only the names of bones and morphs, deep in the file, show the rare model that is in another code page.
        Charset charset = StandardNames.charsetOf(reader.trackNames);
        if (!charset.equals(CodePages.CP932)) {
            reader = new PmdReader(new ByteReader(bytes, file), charset);
            reader.read();
        }
        return repairs.take(reader.repairs.with(reader.model));
    }

    private void read() throws AssetException {
        in.take(7);
        model.name = text(NAME_BYTES);
        model.comment = text(COMMENT_BYTES);
        mesh(model.mesh);
        in.list("materials", this::material, model.materials);
        in.enter("bones");
        in.records(in.u16(), this::bone, model.bones);
        in.enter("IK chains");
        in.records(in.u16(), this::ikChain, model.ikChains);
        in.enter("morphs");
        in.records(in.u16(), this::morph, model.morphs);
        in.dispensable(this::afterMorphs, repairs);
    }

    private void afterMorphs() throws AssetException {
        displayGroups();
        in.enter("English names");
        if (in.peek() > 1) {
            in.skipJunk(repairs);
        }
        if (in.remaining() > 0 && in.u8() != 0) {
            englishNames();
        }
        if (!in.mayStartText(TOON_PATH_BYTES)) {
            in.skipJunk(repairs);
        }
        if (in.remaining() > 0) {
            in.enter("toon names");
            in.records(10, () -> path(TOON_PATH_BYTES), model.toonTextures);
        }
        PhysicsReader physics = new PhysicsReader(in, repairs, model.rigidBodies, model.joints);
        if (in.hasSection(MmdLimits.PARTS, BODY_BYTES, repairs)) {
            physics.bodies(this::rigidBody);
        }
        if (in.hasSection(MmdLimits.PARTS, JOINT_BYTES, repairs)) {
            physics.joints(this::joint);
        }
    }

    private void mesh(PackedMesh mesh) throws AssetException {
        in.enter("vertices");
        int count = in.count("vertices", MmdLimits.VERTICES, VERTEX_BYTES);
        mesh.reserve(count);
        mesh.vertexCount = count;
        for (int vertex = 0; vertex < count; vertex++) {
            in.surface(mesh.surface, vertex * PackedMesh.SURFACE);
            mesh.bones[4 * vertex] = boneIndex();
            mesh.bones[4 * vertex + 1] = boneIndex();
            mesh.setSkinning(vertex, PmxVertex.Skinning.BDEF2, in.u8() / 100f);
            mesh.surface[(vertex + 1) * PackedMesh.SURFACE - 1] = in.u8() == 0 ? 1 : 0;
        }
        in.enter("triangles");
        mesh.indices = in.unsigned(2, in.count("vertex indices", MmdLimits.INDICES, 2));
        mesh.indexCount = mesh.indices.length;
    }

    private PmdMaterial material() throws AssetException {
        PmdMaterial material = new PmdMaterial();
        in.vector(material.diffuse);
        material.shininess = in.f32();
        in.vector(material.specular);
        in.vector(material.ambient);
        material.toon = in.signed(1);
        material.edge = in.u8() != 0;
        material.indexCount = in.i32();
        material.textures = path(NAME_BYTES);
        return material;
    }

    private PmdBone bone() throws AssetException {
        PmdBone bone = new PmdBone();
        bone.name = trackName();
        bone.parent = boneIndex();
        bone.tail = boneIndex();
        bone.type = in.u8();
        bone.influence = bone.type == PmdBoneTypes.SHARES_ROTATION ? in.signed(2) : boneIndex();
        in.vector(bone.position);
        return bone;
    }

    private PmdIkChain ikChain() throws AssetException {
        PmdIkChain chain = new PmdIkChain();
        chain.goal = boneIndex();
        chain.effector = boneIndex();
        int links = in.u8();
        chain.iterations = in.u16();
        chain.stepLimit = in.f32();
        chain.links = in.unsigned(2, links);
        return chain;
    }

    private PmxMorph morph() throws AssetException {
        PmxMorph morph = new PmxMorph(trackName(), PmxMorph.Kind.VERTEX);
        int count = in.count("morph entries", MmdLimits.ENTRIES, 16);
        morph.panel = in.u8();
        float[] values = new float[3];
        for (int entry = 0; entry < count; entry++) {
            int target = in.i32();
            in.triple(values, 0);
            morph.add(target, values);
        }
        return morph;
    }

    private void displayGroups() throws AssetException {
        in.enter("display groups");
        PmxDisplayGroup expressions = new PmxDisplayGroup("表情");
        expressions.englishName = "Exp";
        expressions.special = true;
        model.displayGroups.add(expressions);
        in.records(in.u8(), () -> PmxDisplayGroup.Item.morph(in.u16()), expressions.items);
        in.records(in.u8(), () -> new PmxDisplayGroup(text(GROUP_NAME_BYTES)), model.displayGroups);
        int listed = in.count("listed bones", MmdLimits.PARTS);
        for (int i = 0; i < listed; i++) {
            PmxDisplayGroup.Item bone = PmxDisplayGroup.Item.bone(boneIndex());
            int group = in.u8();
            if (group > 0 && group < model.displayGroups.size()) {
                model.displayGroups.get(group).items.add(bone);
            }
        }
    }

    private void englishNames() throws AssetException {
        model.englishName = text(NAME_BYTES);
        model.englishComment = text(COMMENT_BYTES);
        for (PmdBone bone : model.bones) {
            bone.englishName = text(NAME_BYTES);
        }
        // Neither the base morph nor the group of morphs has one.
        for (int i = 1; i < model.morphs.size(); i++) {
            model.morphs.get(i).englishName = text(NAME_BYTES);
        }
        for (int i = 1; i < model.displayGroups.size(); i++) {
            model.displayGroups.get(i).englishName = text(GROUP_NAME_BYTES);
        }
    }

    private PmxRigidBody rigidBody() throws AssetException {
        PmxRigidBody body = new PmxRigidBody(text(NAME_BYTES));
        body.bone = boneIndex();
        return body;
    }

    private PmxJoint joint() throws AssetException {
        PmxJoint joint = new PmxJoint(text(NAME_BYTES));
        joint.bodyA = in.i32();
        joint.bodyB = in.i32();
        return joint;
    }

    private int boneIndex() throws AssetException {
        int index = in.u16();
        return index == NONE ? -1 : index;
    }

    private String trackName() throws AssetException {
        byte[] name = in.field(NAME_BYTES);
        trackNames.add(name);
        return NameFields.text(name, charset);
    }

    /** A model that was given new textures on another Windows names them in that one's code page. */
    private String path(int width) throws AssetException {
        byte[] path = in.field(width);
        Charset other = charset.equals(CodePages.GBK) ? CodePages.CP932 : CodePages.GBK;
        String foreign = Text.decodeStrictly(path, charset) == null ? Text.decodeStrictly(path, other) : null;
        return foreign != null ? foreign : NameFields.text(path, charset);
    }

    private String text(int width) throws AssetException {
        return NameFields.text(in.field(width), charset);
    }
}

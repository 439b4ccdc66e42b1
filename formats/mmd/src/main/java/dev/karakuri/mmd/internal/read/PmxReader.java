package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.PmxDisplayGroup;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxRigidBody;
import dev.karakuri.mmd.PmxSoftBody;
import dev.karakuri.mmd.PmxVertex;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import dev.karakuri.mmd.internal.sections.PackedMesh;
import dev.karakuri.mmd.internal.sections.PmxCodes;
import dev.karakuri.mmd.internal.sections.PmxIndex;
import dev.karakuri.mmd.internal.sections.PmxSections;
import java.nio.charset.StandardCharsets;

/** Reads PMX 2.0 and 2.1. */
public final class PmxReader {
    private static final int SETTINGS = 8;
    private static final int LEAST_VERTEX_BYTES = 38;
    private static final int LEAST_SOFT_BODY_BYTES = 142;

    private final PmxSections model = new PmxSections();
    private final ByteReader in;
    private final RepairLog repairs;

    private PmxReader(ByteReader in, RepairLog repairs) {
        this.in = in;
        this.repairs = repairs;
    }

    public static PmxSections read(byte[] bytes, String file, RepairLog repairs) throws AssetException {
        return new PmxReader(new ByteReader(bytes, file), repairs).read();
    }

    private PmxSections read() throws AssetException {
        header();
        vertices(model.mesh);
        triangles(model.mesh);
        in.list("textures", this::text, model.textures);
        in.list("materials", this::material, model.materials);
        in.list("bones", this::bone, model.bones);
        in.list("morphs", this::morph, model.morphs);
        in.dispensable(this::afterMorphs, repairs);
        return model;
    }

    private void afterMorphs() throws AssetException {
        in.list("display groups", this::displayGroup, model.displayGroups);
        PhysicsReader physics = new PhysicsReader(in, repairs, model.rigidBodies, model.joints);
        physics.bodies(this::rigidBody);
        physics.joints(this::joint);
        if (model.version > 2 && in.hasSection(MmdLimits.PARTS, LEAST_SOFT_BODY_BYTES, repairs)) {
            in.list("soft bodies", this::softBody, model.softBodies);
        }
    }

    private void header() throws AssetException {
        in.take(4);
        model.version = in.f32();
        if (!(model.version >= 2 && model.version < 2.15f)) {
            throw in.error(4, "the PMX version is " + model.version + "; need 2.0 or 2.1");
        }
        int settings = in.u8();
        if (settings < SETTINGS) {
            throw in.error(1, "the header has " + settings + " settings; need " + SETTINGS);
        }
        model.utf8 = code("text encoding", 2) == 1;
        model.mesh = new PackedMesh(code("number of extra UVs", 5));
        for (PmxIndex kind : PmxIndex.values()) {
            int width = in.u8();
            if (width != 1 && width != 2 && width != 4) {
                throw in.error(1, "an index is " + width + " bytes wide; need 1, 2 or 4");
            }
            kind.widen(model.indexWidths, width);
        }
        in.take(settings - SETTINGS);
        model.name = text();
        model.englishName = text();
        model.comment = text();
        model.englishComment = text();
    }

    private void vertices(PackedMesh mesh) throws AssetException {
        in.enter("vertices");
        int extraFloats = 4 * mesh.extraUvCount;
        int boneWidth = PmxIndex.BONE.width(model.indexWidths);
        int count = in.count("vertices", MmdLimits.VERTICES, LEAST_VERTEX_BYTES + 4 * extraFloats);
        mesh.reserve(count);
        mesh.vertexCount = count;
        for (int vertex = 0; vertex < count; vertex++) {
            in.surface(mesh.surface, vertex * PackedMesh.SURFACE);
            if (extraFloats > 0) {
                in.floats(extraFloats, mesh.extraUvs, vertex * extraFloats);
            }
            skinning(mesh, vertex, boneWidth);
            mesh.surface[(vertex + 1) * PackedMesh.SURFACE - 1] = in.f32();
        }
    }

    private void skinning(PackedMesh mesh, int vertex, int boneWidth) throws AssetException {
        PmxVertex.Skinning skinning = PmxCodes.SKINNINGS.get(code("kind of vertex weights", PmxCodes.SKINNINGS.size()));
        int bones = PackedMesh.boneCount(skinning);
        mesh.bones[4 * vertex] = in.signed(boneWidth);
        for (int i = 1; i < bones; i++) {
            mesh.bones[4 * vertex + i] = in.signed(boneWidth);
        }
        mesh.setSkinning(vertex, skinning, bones == 1 ? 1 : in.f32());
        if (bones == 4) {
            in.triple(mesh.weights, 4 * vertex + 1);
        } else if (skinning == PmxVertex.Skinning.SDEF) {
            in.floats(PackedMesh.SPHERE, mesh.spheres, vertex * PackedMesh.SPHERE);
        }
    }

    private void triangles(PackedMesh mesh) throws AssetException {
        in.enter("triangles");
        int width = PmxIndex.VERTEX.width(model.indexWidths);
        mesh.indices = in.unsigned(width, in.count("vertex indices", MmdLimits.INDICES, width));
        mesh.indexCount = mesh.indices.length;
    }

    private PmxMaterial material() throws AssetException {
        PmxMaterial material = new PmxMaterial(text());
        material.englishName = text();
        in.vector(material.diffuse);
        in.vector(material.specular);
        material.shininess = in.f32();
        in.vector(material.ambient);
        material.flags = in.u8();
        in.vector(material.edgeColor);
        material.edgeSize = in.f32();
        material.texture = index(PmxIndex.TEXTURE);
        material.sphereTexture = index(PmxIndex.TEXTURE);
        int sphereMode = in.u8();
        if (sphereMode < PmxCodes.SPHERE_MODES.size()) {
            material.sphereMode = PmxCodes.SPHERE_MODES.get(sphereMode);
        } else if (material.sphereTexture >= 0) {
            repairs.numbers("material", model.materials.size(), material.name)
                    .note("bad-material", "an unknown sphere mode; drawn without its sphere map");
        }
        material.sharedToon = in.u8() != 0;
        material.toon = material.sharedToon ? in.signed(1) : index(PmxIndex.TEXTURE);
        material.memo = text();
        material.indexCount = in.i32();
        return material;
    }

    private PmxBone bone() throws AssetException {
        PmxBone bone = new PmxBone(text());
        bone.englishName = text();
        in.vector(bone.position);
        bone.parent = index(PmxIndex.BONE);
        bone.layer = in.i32();
        bone.flags = in.u16();
        if (bone.has(PmxBone.TAIL_IS_BONE)) {
            bone.tailBone = index(PmxIndex.BONE);
        } else {
            in.vector(bone.tailOffset);
        }
        if (bone.has(PmxBone.APPEND_ROTATION | PmxBone.APPEND_TRANSLATION)) {
            bone.appendSource = index(PmxIndex.BONE);
            bone.appendRatio = in.f32();
        }
        if (bone.has(PmxBone.FIXED_AXIS)) {
            in.vector(bone.fixedAxis);
        }
        if (bone.has(PmxBone.LOCAL_AXES)) {
            in.vector(bone.localX);
            in.vector(bone.localZ);
        }
        if (bone.has(PmxBone.EXTERNAL_PARENT)) {
            bone.externalParentKey = in.i32();
        }
        if (bone.has(PmxBone.IK)) {
            bone.ikEffector = index(PmxIndex.BONE);
            bone.ikIterations = in.i32();
            bone.ikStepLimit = in.f32();
            in.repeat(in.count("IK links", MmdLimits.IK_LINKS), this::ikLink, bone.ikLinks);
        }
        return bone;
    }

    private PmxBone.IkLink ikLink() throws AssetException {
        PmxBone.IkLink link = new PmxBone.IkLink(index(PmxIndex.BONE));
        link.limited = in.u8() != 0;
        if (link.limited) {
            in.vector(link.lower);
            in.vector(link.upper);
        }
        return link;
    }

    private PmxMorph morph() throws AssetException {
        String name = text();
        String englishName = text();
        int panel = in.u8();
        PmxMorph.Kind kind = PmxCodes.MORPH_KINDS.get(code("kind of morph", PmxCodes.MORPH_KINDS.size()));
        PmxMorph morph = new PmxMorph(name, kind);
        morph.englishName = englishName;
        morph.panel = panel;
        PmxIndex target = PmxIndex.targetOf(kind);
        int bytes = PmxCodes.startsWithByte(kind) ? 1 : 0;
        float[] values = new float[kind.valueCount()];
        int floats = values.length - bytes;
        int count = in.count("morph entries", MmdLimits.ENTRIES, 1 + bytes + 4 * floats);
        for (int entry = 0; entry < count; entry++) {
            int index = index(target);
            if (bytes == 1) {
                values[0] = in.u8();
            }
            if (floats == 3) {
                in.triple(values, bytes);
            } else {
                in.floats(floats, values, bytes);
            }
            morph.add(index, values);
        }
        return morph;
    }

    private PmxDisplayGroup displayGroup() throws AssetException {
        PmxDisplayGroup group = new PmxDisplayGroup(text());
        group.englishName = text();
        group.special = in.u8() != 0;
        in.repeat(
                in.count("display items", MmdLimits.ENTRIES),
                () -> in.u8() == 0
                        ? PmxDisplayGroup.Item.bone(index(PmxIndex.BONE))
                        : PmxDisplayGroup.Item.morph(index(PmxIndex.MORPH)),
                group.items);
        return group;
    }

    private PmxRigidBody rigidBody() throws AssetException {
        PmxRigidBody body = new PmxRigidBody(text());
        body.englishName = text();
        body.bone = index(PmxIndex.BONE);
        return body;
    }

    private PmxJoint joint() throws AssetException {
        PmxJoint joint = new PmxJoint(text());
        joint.englishName = text();
        joint.type = in.u8();
        joint.bodyA = index(PmxIndex.RIGID_BODY);
        joint.bodyB = index(PmxIndex.RIGID_BODY);
        return joint;
    }

    private PmxSoftBody softBody() throws AssetException {
        PmxSoftBody body = new PmxSoftBody(text());
        body.englishName = text();
        body.shape = in.u8();
        body.material = index(PmxIndex.MATERIAL);
        body.group = in.u8();
        body.collidesWith = in.u16();
        body.flags = in.u8();
        body.bendingDistance = in.i32();
        body.clusterCount = in.i32();
        body.mass = in.f32();
        body.margin = in.f32();
        body.aeroModel = in.i32();
        in.floats(body.coefficients.length, body.coefficients, 0);
        for (int i = 0; i < body.iterations.length; i++) {
            body.iterations[i] = in.i32();
        }
        in.vector(body.stiffness);
        in.repeat(in.count("anchors", MmdLimits.ENTRIES), this::anchor, body.anchors);
        int width = PmxIndex.VERTEX.width(model.indexWidths);
        body.pinnedVertices = in.unsigned(width, in.count("pinned vertices", MmdLimits.ENTRIES, width));
        return body;
    }

    private PmxSoftBody.Anchor anchor() throws AssetException {
        PmxSoftBody.Anchor anchor = new PmxSoftBody.Anchor(index(PmxIndex.RIGID_BODY), index(PmxIndex.VERTEX));
        anchor.near = in.u8() != 0;
        return anchor;
    }

    /** A byte on which the layout of what follows depends, so that an unknown value cannot be passed over. */
    private int code(String what, int count) throws AssetException {
        int code = in.u8();
        if (code >= count) {
            throw in.error(1, "the " + what + " is " + code + "; need 0 to " + (count - 1));
        }
        return code;
    }

    private int index(PmxIndex kind) throws AssetException {
        int width = kind.width(model.indexWidths);
        return kind == PmxIndex.VERTEX ? in.unsigned(width) : in.signed(width);
    }

    private String text() throws AssetException {
        return in.text(model.utf8 ? StandardCharsets.UTF_8 : StandardCharsets.UTF_16LE);
    }
}

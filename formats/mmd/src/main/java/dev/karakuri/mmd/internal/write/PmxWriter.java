package dev.karakuri.mmd.internal.write;

import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.PmxDisplayGroup;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxRigidBody;
import dev.karakuri.mmd.PmxSoftBody;
import dev.karakuri.mmd.PmxVertex;
import dev.karakuri.mmd.internal.sections.PackedMesh;
import dev.karakuri.mmd.internal.sections.PmxCodes;
import dev.karakuri.mmd.internal.sections.PmxIndex;
import dev.karakuri.mmd.internal.sections.PmxSections;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Writes PMX 2.0 and 2.1. */
public final class PmxWriter {
    private final PmxSections model;
    private final int[] widths;
    private final ByteWriter out;

    private interface Part<T> {
        void write(T part) throws IOException;
    }

    private PmxWriter(PmxSections model, int[] widths, OutputStream out) {
        this.model = model;
        this.widths = widths;
        this.out = new ByteWriter(out);
    }

    public static void write(PmxSections model, OutputStream out) throws IOException {
        int[] widths = model.indexWidths.clone();
        for (PmxIndex kind : PmxIndex.values()) {
            kind.widen(widths, kind.widthOf(Math.max(0, kind.countIn(model) - 1)));
        }
        // The header comes first, but an index that names nothing may need more room: a dry run finds how much.
        OutputStream nowhere = new OutputStream() {
            @Override
            public void write(int value) {}

            @Override
            public void write(byte[] bytes, int offset, int length) {}
        };
        new PmxWriter(model, widths, nowhere).write();
        new PmxWriter(model, widths, out).write();
    }

    private void write() throws IOException {
        float version = needsVersion21() ? 2.1f : model.version;
        out.field("PMX ".getBytes(StandardCharsets.US_ASCII), 4);
        out.f32(version);
        out.u8(2 + widths.length);
        out.flag(model.utf8);
        out.u8(model.mesh.extraUvCount);
        for (int width : widths) {
            out.u8(width);
        }
        names(model.name, model.englishName);
        names(model.comment, model.englishComment);
        out.i32(model.mesh.vertexCount);
        for (int vertex = 0; vertex < model.mesh.vertexCount; vertex++) {
            vertex(model.mesh, vertex);
        }
        vertexIndices(model.mesh.indices, model.mesh.indexCount);
        list(model.textures, this::text);
        list(model.materials, this::material);
        list(model.bones, this::bone);
        list(model.morphs, this::morph);
        list(model.displayGroups, this::displayGroup);
        list(model.rigidBodies, this::rigidBody);
        list(model.joints, this::joint);
        if (version > 2) {
            list(model.softBodies, this::softBody);
        }
        out.flush();
    }

    private boolean needsVersion21() {
        return !model.softBodies.isEmpty()
                || model.joints.stream().anyMatch(joint -> joint.type != 0)
                || model.morphs.stream().anyMatch(morph -> morph.kind().compareTo(PmxMorph.Kind.FLIP) >= 0)
                || IntStream.range(0, model.mesh.vertexCount)
                        .anyMatch(vertex -> model.mesh.skinning(vertex) == PmxVertex.Skinning.QDEF);
    }

    private void vertex(PackedMesh mesh, int vertex) throws IOException {
        int extraFloats = 4 * mesh.extraUvCount;
        PmxVertex.Skinning skinning = mesh.skinning(vertex);
        out.floats(mesh.surface, vertex * PackedMesh.SURFACE, PackedMesh.SURFACE - 1);
        out.floats(mesh.extraUvs, vertex * extraFloats, extraFloats);
        out.u8(mesh.skinnings[vertex]);
        for (int i = 0; i < PackedMesh.boneCount(skinning); i++) {
            index(PmxIndex.BONE, mesh.bones[4 * vertex + i]);
        }
        out.floats(
                mesh.weights, 4 * vertex, PackedMesh.boneCount(skinning) == 4 ? 4 : PackedMesh.boneCount(skinning) - 1);
        if (skinning == PmxVertex.Skinning.SDEF) {
            out.floats(mesh.spheres, vertex * PackedMesh.SPHERE, PackedMesh.SPHERE);
        }
        out.f32(mesh.surface[(vertex + 1) * PackedMesh.SURFACE - 1]);
    }

    private void material(PmxMaterial material) throws IOException {
        names(material.name, material.englishName);
        out.vector(material.diffuse);
        out.vector(material.specular);
        out.f32(material.shininess);
        out.vector(material.ambient);
        out.u8(material.flags);
        out.vector(material.edgeColor);
        out.f32(material.edgeSize);
        index(PmxIndex.TEXTURE, material.texture);
        index(PmxIndex.TEXTURE, material.sphereTexture);
        out.u8(PmxCodes.SPHERE_MODES.indexOf(material.sphereMode));
        out.flag(material.sharedToon);
        if (material.sharedToon) {
            out.u8(material.toon);
        } else {
            index(PmxIndex.TEXTURE, material.toon);
        }
        text(material.memo);
        out.i32(material.indexCount);
    }

    private void bone(PmxBone bone) throws IOException {
        names(bone.name, bone.englishName);
        out.vector(bone.position);
        index(PmxIndex.BONE, bone.parent);
        out.i32(bone.layer);
        out.u16(bone.flags);
        if (bone.has(PmxBone.TAIL_IS_BONE)) {
            index(PmxIndex.BONE, bone.tailBone);
        } else {
            out.vector(bone.tailOffset);
        }
        if (bone.has(PmxBone.APPEND_ROTATION | PmxBone.APPEND_TRANSLATION)) {
            index(PmxIndex.BONE, bone.appendSource);
            out.f32(bone.appendRatio);
        }
        if (bone.has(PmxBone.FIXED_AXIS)) {
            out.vector(bone.fixedAxis);
        }
        if (bone.has(PmxBone.LOCAL_AXES)) {
            out.vector(bone.localX);
            out.vector(bone.localZ);
        }
        if (bone.has(PmxBone.EXTERNAL_PARENT)) {
            out.i32(bone.externalParentKey);
        }
        if (bone.has(PmxBone.IK)) {
            index(PmxIndex.BONE, bone.ikEffector);
            out.i32(bone.ikIterations);
            out.f32(bone.ikStepLimit);
            list(bone.ikLinks, this::ikLink);
        }
    }

    private void ikLink(PmxBone.IkLink link) throws IOException {
        index(PmxIndex.BONE, link.bone);
        out.flag(link.limited);
        if (link.limited) {
            out.vector(link.lower);
            out.vector(link.upper);
        }
    }

    private void morph(PmxMorph morph) throws IOException {
        PmxMorph.Kind kind = morph.kind();
        names(morph.name, morph.englishName);
        out.u8(morph.panel);
        out.u8(PmxCodes.MORPH_KINDS.indexOf(kind));
        out.i32(morph.entryCount());
        int bytes = PmxCodes.startsWithByte(kind) ? 1 : 0;
        for (int entry = 0; entry < morph.entryCount(); entry++) {
            float[] values = morph.values(entry);
            index(PmxIndex.targetOf(kind), morph.target(entry));
            if (bytes == 1) {
                out.u8((int) values[0]);
            }
            out.floats(values, bytes, values.length - bytes);
        }
    }

    private void displayGroup(PmxDisplayGroup group) throws IOException {
        names(group.name, group.englishName);
        out.flag(group.special);
        list(group.items, item -> {
            out.flag(item.isMorph());
            index(item.isMorph() ? PmxIndex.MORPH : PmxIndex.BONE, item.index());
        });
    }

    private void rigidBody(PmxRigidBody body) throws IOException {
        names(body.name, body.englishName);
        index(PmxIndex.BONE, body.bone);
        out.u8(body.group);
        out.u16(body.collidesWith);
        out.u8(PmxCodes.FORMS.indexOf(body.form));
        out.vector(body.size);
        out.vector(body.position);
        out.vector(body.angles);
        out.f32(body.mass);
        out.f32(body.linearDamping);
        out.f32(body.angularDamping);
        out.f32(body.restitution);
        out.f32(body.friction);
        out.u8(PmxCodes.MODES.indexOf(body.mode));
    }

    private void joint(PmxJoint joint) throws IOException {
        names(joint.name, joint.englishName);
        out.u8(joint.type);
        index(PmxIndex.RIGID_BODY, joint.bodyA);
        index(PmxIndex.RIGID_BODY, joint.bodyB);
        for (Vector3f vector : PmxCodes.vectors(joint)) {
            out.vector(vector);
        }
    }

    private void softBody(PmxSoftBody body) throws IOException {
        names(body.name, body.englishName);
        out.u8(body.shape);
        index(PmxIndex.MATERIAL, body.material);
        out.u8(body.group);
        out.u16(body.collidesWith);
        out.u8(body.flags);
        out.i32(body.bendingDistance);
        out.i32(body.clusterCount);
        out.f32(body.mass);
        out.f32(body.margin);
        out.i32(body.aeroModel);
        out.floats(body.coefficients, 0, body.coefficients.length);
        for (int iterations : body.iterations) {
            out.i32(iterations);
        }
        out.vector(body.stiffness);
        list(body.anchors, anchor -> {
            index(PmxIndex.RIGID_BODY, anchor.body);
            index(PmxIndex.VERTEX, anchor.vertex);
            out.flag(anchor.near);
        });
        vertexIndices(body.pinnedVertices, body.pinnedVertices.length);
    }

    private <T> void list(List<T> parts, Part<T> writer) throws IOException {
        out.i32(parts.size());
        for (T part : parts) {
            writer.write(part);
        }
    }

    private void vertexIndices(int[] indices, int count) throws IOException {
        out.i32(count);
        for (int i = 0; i < count; i++) {
            index(PmxIndex.VERTEX, indices[i]);
        }
    }

    private void index(PmxIndex kind, int index) throws IOException {
        kind.widen(widths, kind.widthOf(index));
        switch (kind.width(widths)) {
            case 1 -> out.u8(index);
            case 2 -> out.u16(index);
            default -> out.i32(index);
        }
    }

    private void names(String japanese, String english) throws IOException {
        text(japanese);
        text(english);
    }

    private void text(String text) throws IOException {
        byte[] bytes = text.getBytes(model.utf8 ? StandardCharsets.UTF_8 : StandardCharsets.UTF_16LE);
        out.i32(bytes.length);
        out.bytes(bytes, 0, bytes.length);
    }
}

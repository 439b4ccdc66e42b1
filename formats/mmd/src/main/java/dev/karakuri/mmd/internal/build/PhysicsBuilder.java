package dev.karakuri.mmd.internal.build;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxRigidBody;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.PmxSections;
import org.joml.Vector3f;

/** Repairs and packs a document's rigid bodies, which keep their indices, and its joints. */
final class PhysicsBuilder {
    private static final int GROUPS = 16;
    /** Joint types from this one on give their fields other meanings. */
    private static final int FIRST_FOREIGN_JOINT = 2;

    private PhysicsBuilder() {}

    static void addAll(PmxSections model, RepairLog repairs, CharacterModel.Builder dest) {
        for (int i = 0; i < model.rigidBodies.size(); i++) {
            PmxRigidBody body = model.rigidBodies.get(i);
            dest.rigidBody(rigidBody(body, model.bones.size(), repairs.numbers("rigid body", i, body.name)));
        }
        int bodies = model.rigidBodies.size();
        for (int i = 0; i < model.joints.size(); i++) {
            PmxJoint joint = model.joints.get(i);
            RepairLog.Numbers part = repairs.numbers("joint", i, joint.name);
            if (Math.min(joint.bodyA, joint.bodyB) < 0
                    || Math.max(joint.bodyA, joint.bodyB) >= bodies
                    || joint.bodyA == joint.bodyB) {
                part.note("bad-joint", "it does not join two different bodies; dropped it");
            } else {
                dest.joint(joint(joint, part));
            }
        }
        for (int i = 0; i < model.softBodies.size(); i++) {
            repairs.numbers("soft body", i, model.softBodies.get(i).name)
                    .note("unsupported", "soft bodies are kept, but do not play");
        }
    }

    private static RigidBody rigidBody(PmxRigidBody body, int boneCount, RepairLog.Numbers part) {
        boolean lostBone = body.bone < -1 || body.bone >= boneCount;
        if (lostBone) {
            part.note("bad-rigid-body", "its bone does not exist; it now moves no bone");
        }
        Vector3f size = part.sane(body.size);
        Vector3f position = part.sane(body.position);
        Vector3f angles = new Vector3f(body.angles);
        if (!RepairLog.sane(angles)) {
            part.note("bad-number", "its rotation is not a usable number; left it unturned");
            angles.zero();
        }
        return RigidBody.builder(body.name)
                .bone(lostBone ? -1 : body.bone)
                .mode(body.mode)
                .form(body.form)
                .size(size.x, size.y, size.z)
                .position(position.x, position.y, position.z)
                .angles(angles.x, angles.y, angles.z)
                .mass(body.mass >= 0 ? part.finite(body.mass) : part.replaced(1))
                .linearDamping(part.finite(body.linearDamping))
                .angularDamping(part.finite(body.angularDamping))
                .restitution(part.sane(body.restitution))
                .friction(part.sane(body.friction))
                .group(body.group >= 0 && body.group < GROUPS ? body.group : (int) part.replaced(0))
                .collidesWith(body.collidesWith & 0xFFFF)
                .build();
    }

    private static SpringJoint joint(PmxJoint joint, RepairLog.Numbers part) {
        SpringJoint.Builder out = SpringJoint.builder(joint.name, joint.bodyA, joint.bodyB);
        set(part.sane(joint.position), out::position);
        set(part.sane(joint.angles), out::angles);
        if (joint.type >= FIRST_FOREIGN_JOINT) {
            part.note("unsupported", "only six-axis joints play as designed; this one plays as a ball joint");
            return out.angularLower(1, 1, 1).angularUpper(-1, -1, -1).build();
        }
        set(part.finite(joint.linearLower), out::linearLower);
        set(part.finite(joint.linearUpper), out::linearUpper);
        set(part.finite(joint.angularLower), out::angularLower);
        set(part.finite(joint.angularUpper), out::angularUpper);
        if (joint.type == 0) {
            set(part.finite(joint.linearStiffness), out::linearStiffness);
            set(part.finite(joint.angularStiffness), out::angularStiffness);
        }
        return out.build();
    }

    private interface VectorSetter {
        void set(float x, float y, float z);
    }

    private static void set(Vector3f value, VectorSetter setter) {
        setter.set(value.x, value.y, value.z);
    }
}

package dev.karakuri.mmd.internal.read;

import dev.karakuri.animation.RigidBody;
import dev.karakuri.assets.AssetException;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxRigidBody;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import dev.karakuri.mmd.internal.sections.PmxCodes;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;

/** Reads the rigid bodies and the joints, which PMD and PMX store alike after the names and indices of each. */
final class PhysicsReader {
    private final ByteReader in;
    private final RepairLog repairs;
    private final List<PmxRigidBody> bodies;
    private final List<PmxJoint> joints;

    PhysicsReader(ByteReader in, RepairLog repairs, List<PmxRigidBody> bodies, List<PmxJoint> joints) {
        this.in = in;
        this.repairs = repairs;
        this.bodies = bodies;
        this.joints = joints;
    }

    /** {@code start} reads a body's names and bone. */
    void bodies(ByteReader.Part<PmxRigidBody> start) throws AssetException {
        try {
            in.list("rigid bodies", () -> finish(start.read()), bodies);
        } finally {
            holdLooseBodies();
        }
    }

    /**
     * {@code start} reads a joint's names and bodies. One that the file ends in is kept once its position is known,
     * with 0 for its missing limits and springs: some exporters drop the last bytes, and a stiff joint is better than none.
     */
    void joints(ByteReader.Part<PmxJoint> start) throws AssetException {
        try {
            in.enter("joints");
            int count = in.count("joints", MmdLimits.PARTS);
            for (int i = 0; i < count; i++) {
                in.startRecord();
                PmxJoint joint = start.read();
                List<Vector3f> vectors = PmxCodes.vectors(joint);
                in.vector(vectors.get(0));
                joints.add(joint);
                for (Vector3f vector : vectors.subList(1, vectors.size())) {
                    vector.x = in.f32();
                    vector.y = in.f32();
                    vector.z = in.f32();
                }
            }
        } finally {
            holdLooseBodies();
        }
    }

    private PmxRigidBody finish(PmxRigidBody body) throws AssetException {
        body.group = in.u8();
        body.collidesWith = in.u16();
        body.form = constant(PmxCodes.FORMS, body);
        in.vector(body.size);
        in.vector(body.position);
        in.vector(body.angles);
        body.mass = in.f32();
        body.linearDamping = in.f32();
        body.angularDamping = in.f32();
        body.restitution = in.f32();
        body.friction = in.f32();
        body.mode = constant(PmxCodes.MODES, body);
        return body;
    }

    private <E> E constant(List<E> constants, PmxRigidBody body) throws AssetException {
        int code = in.u8();
        if (code >= constants.size()) {
            repairs.numbers("rigid body", bodies.size(), body.name)
                    .note("bad-rigid-body", "an unknown shape or mode; used a sphere, or made it follow its bone");
            return constants.get(0);
        }
        return constants.get(code);
    }

    /** In a file that is cut short, a body without a joint has lost it, and would fall off the model. */
    private void holdLooseBodies() {
        if (!in.ranOut()) {
            return;
        }
        BitSet jointed = new BitSet();
        for (PmxJoint joint : joints) {
            for (int body : new int[] {joint.bodyA, joint.bodyB}) {
                if (body >= 0 && body < bodies.size()) {
                    jointed.set(body);
                }
            }
        }
        for (int body = jointed.nextClearBit(0); body < bodies.size(); body = jointed.nextClearBit(body + 1)) {
            bodies.get(body).mode = RigidBody.Mode.FOLLOWS_BONE;
        }
    }
}

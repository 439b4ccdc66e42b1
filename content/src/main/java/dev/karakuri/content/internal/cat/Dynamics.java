package dev.karakuri.content.internal.cat;

import dev.karakuri.animation.RigidBody.Form;
import dev.karakuri.animation.RigidBody.Mode;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxRigidBody;
import java.util.List;

/** The rigid bodies and spring joints that swing the tail, the ears and the scarf. */
final class Dynamics {
    private static final int SOLID_GROUP = 0;
    private static final int SWINGING_GROUP = 1;

    /**
     * How one link of a chain swings.
     *
     * @param damping the share of its velocity that it loses in a second
     * @param stiffness of the spring back to the rest pose
     * @param limit degrees that it may bend
     */
    private record Swing(double radius, double mass, double damping, double stiffness, double limit) {}

    private final PmxDocument document;

    private Dynamics(PmxDocument document) {
        this.document = document;
    }

    static void addTo(PmxDocument document) {
        new Dynamics(document).addAll();
    }

    private void addAll() {
        int head = solid(Bone.HEAD.index(), new Vec(-0.4, 11.65, 0), new Vec(0.4, 11.65, 0), 2.05);
        int chest = solid(Bone.CHEST.index(), new Vec(0, 7.2, 0), new Vec(0, 8.1, 0), 1.1);
        solid(Bone.LOWER_BODY.index(), new Vec(-0.3, 5.85, -0.05), new Vec(0.3, 5.85, -0.05), 1.52);
        for (Side side : Side.values()) {
            solid(Bone.LEG.index(side), side.place(Bone.LEG.position()), side.place(Bone.KNEE.position()), 0.8);
            Swing ear = new Swing(0.5, 0.1, 0.999, 120, 16);
            link(head, Bone.EAR.index(side), side.place(Bone.EAR_TIP.position()), ear, false);
        }
        // The root of the tail follows its keys, so that a motion can wag it.
        int tail = solid(Bone.TAIL_1.index(), Bone.TAIL_1.position(), Bone.TAIL_2.position(), 0.3);
        document.rigidBodies.get(tail).collidesWith = 0;
        for (int link = 1; link < Bone.TAIL.size() - 1; link++) {
            double taper = StrictMath.pow(0.6, link - 1);
            Swing swing = new Swing(0.45, 0.2 * taper, 0.999, 1800 * taper * taper, 25);
            tail = link(
                    tail, Bone.TAIL.get(link).index(), Bone.TAIL.get(link + 1).position(), swing, link > 1);
        }
        for (List<Bone> end : List.of(Bone.SCARF_FRONT, Bone.SCARF_BACK)) {
            int above = chest;
            for (int link = 0; link < end.size() - 1; link++) {
                Swing swing = new Swing(0.16, 0.1 * StrictMath.pow(0.7, link), 0.99, link == 0 ? 8 : 1.5, 50);
                above = link(above, end.get(link).index(), end.get(link + 1).position(), swing, true);
            }
        }
    }

    /** A capsule that follows its bone, and that swinging parts cannot enter. */
    private int solid(int bone, Vec from, Vec to, double radius) {
        PmxRigidBody body = capsule(bone, from, to, radius);
        body.group = SOLID_GROUP;
        body.collidesWith = 1 << SWINGING_GROUP;
        return document.rigidBodies.size() - 1;
    }

    /** A capsule from a bone to {@code tip} that turns the bone, and so cannot stretch it, jointed to the body {@code above}. */
    private int link(int above, int bone, Vec tip, Swing swing, boolean collides) {
        Vec root = Bone.ALL.get(bone).position();
        PmxRigidBody body = capsule(bone, root, tip, swing.radius());
        body.mode = Mode.TURNS_BONE;
        body.group = SWINGING_GROUP;
        body.collidesWith = collides ? 1 << SOLID_GROUP : 0;
        body.mass = (float) swing.mass();
        body.linearDamping = (float) swing.damping();
        body.angularDamping = (float) swing.damping();

        PmxJoint joint = new PmxJoint(body.name);
        joint.englishName = body.englishName;
        joint.bodyA = above;
        joint.bodyB = document.rigidBodies.size() - 1;
        root.copyTo(joint.position);
        joint.angles.set(body.angles);
        double limit = Math.toRadians(swing.limit());
        joint.angularUpper.set(limit, limit / 4, limit);
        joint.angularUpper.negate(joint.angularLower);
        joint.angularStiffness.set(swing.stiffness());
        document.joints.add(joint);
        return joint.bodyB;
    }

    private PmxRigidBody capsule(int bone, Vec from, Vec to, double radius) {
        PmxRigidBody body = new PmxRigidBody(Bone.ALL.get(bone).name());
        body.englishName = Bone.ALL.get(bone).englishName();
        body.bone = bone;
        body.form = Form.CAPSULE;
        body.friction = 0;
        body.size.set(radius, from.distance(to), 0);
        from.towards(to, 0.5).copyTo(body.position);
        Vec axis = to.minus(from).unit();
        body.angles.set(StrictMath.atan2(axis.z(), axis.y()), 0, -StrictMath.asin(axis.x()));
        document.rigidBodies.add(body);
        return body;
    }
}

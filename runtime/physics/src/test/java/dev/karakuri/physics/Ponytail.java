package dev.karakuri.physics;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringJoint;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A head with a chain of four links that sticks out sideways at rest, and falls under physics. */
final class Ponytail {
    static final int LINKS = 4;
    static final float LINK_LENGTH = 2;
    static final int HEAD = 1;
    static final int TIP = HEAD + LINKS + 1;

    /** Where the tip comes to rest, in model space. */
    static final Vector3f HANGING = new Vector3f(1, 16 - LINKS * LINK_LENGTH, 0);

    private Ponytail() {}

    static CharacterModel.Builder model() {
        return model(RigidBody.Mode.DRIVES_BONE, 0);
    }

    static CharacterModel.Builder model(RigidBody.Mode mode, float stiffness) {
        CharacterModel.Builder model = CharacterModel.builder()
                .bone(Bone.builder("センター").build())
                .bone(Bone.builder("頭").parent(0).position(0, 16, 0).build())
                .rigidBody(RigidBody.builder("head")
                        .bone(HEAD)
                        .position(0, 16, 0)
                        .collidesWith(0)
                        .build());
        for (int link = 0; link <= LINKS; link++) {
            model.bone(Bone.builder("hair" + link)
                    .parent(HEAD + link)
                    .position(1 + link * LINK_LENGTH, 16, 0)
                    .build());
        }
        for (int link = 0; link < LINKS; link++) {
            float x = 1 + link * LINK_LENGTH;
            model.rigidBody(RigidBody.builder("hair" + link)
                            .bone(HEAD + 1 + link)
                            .mode(mode)
                            .form(RigidBody.Form.CAPSULE)
                            .size(0.5f, 1, 0)
                            .position(x + LINK_LENGTH / 2, 16, 0)
                            .angles(0, 0, (float) Math.PI / 2)
                            .linearDamping(0.95f)
                            .angularDamping(0.95f)
                            .group(1)
                            .collidesWith(1 << 15)
                            .build())
                    .joint(SpringJoint.builder("joint" + link, link, link + 1)
                            .position(x, 16, 0)
                            .angularLower(-1, -1, -2)
                            .angularUpper(1, 1, 2)
                            .angularStiffness(stiffness, stiffness, stiffness)
                            .build());
        }
        return model;
    }

    /** A puppet whose hair has had time to come to rest. */
    static Puppet settled(CharacterModel.Builder model) {
        Puppet puppet = simulated(model.build());
        puppet.fastForward(8);
        return puppet;
    }

    static Puppet simulated(CharacterModel model) {
        Puppet puppet = Puppet.of(model);
        puppet.setPhysics(BulletPhysics.engine());
        return puppet;
    }

    /** Forty seconds of swaying and turning. */
    static Motion dance() {
        Motion.Builder motion = Motion.builder();
        for (int beat = 0; beat <= 120; beat++) {
            float side = beat % 2 == 0 ? -1 : 1;
            motion.bone("センター").key(10 * beat, new Vector3f(2 * side, 0, beat % 3), new Quaternionf(0, side / 4, 0, 1));
        }
        return motion.build();
    }

    static Vector3f position(Puppet puppet, int bone) {
        return puppet.bone(bone).modelPosition(new Vector3f());
    }

    /** How much longer than at rest the hair is, from head to tip, in model units. */
    static float stretch(Puppet puppet) {
        float length = 0;
        for (int bone = HEAD; bone < TIP; bone++) {
            length += position(puppet, bone).distance(position(puppet, bone + 1));
        }
        return Math.abs(length - 1 - LINKS * LINK_LENGTH);
    }
}

package dev.karakuri.animation.internal.springs;

import static dev.karakuri.animation.CharacterModel.METRES_PER_UNIT;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SpringChain;
import dev.karakuri.animation.SpringCollider;
import dev.karakuri.animation.SpringJoint;
import dev.karakuri.animation.SpringSettings;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Says as spring chains, one for each bone, what a model's rigid bodies and joints come to. Lengths are model units. */
public final class BodiesAsSprings {
    /**
     * A spring bone does not tug at the one above it, so with a body's own slight damping a long strand would crack like
     * a whip. It gets VRM's usual drag instead, and three times its true weight to fall against that.
     */
    private static final float DRAG = 0.4f;

    private static final float GRAVITY = 0.5f;

    /** Enough to keep the shape that the author gave a strand, and little enough that it still falls. */
    private static final float STIFFNESS = 0.3f;

    /** Springs have no joints from strand to strand, so what those would hold up has to hold itself. */
    private static final float WOVEN_STIFFNESS = 1.2f;

    /** A joint's spring adds up to this much, and half of it at this strength for each unit of mass. */
    private static final float SPRUNG_STIFFNESS = 2;

    private static final float HALF_SPRUNG = 100;
    private static final float SHORTEST_TAIL = 0.05f;

    private final CharacterModel model;
    private final List<RigidBody> bodies;
    private final List<Follower> followers = new ArrayList<>();

    /** For each bone: the body that drives it, and the first of its children that one drives; else -1. */
    private final int[] drivers;

    private final int[] drivenChildren;

    /** For each body, how many joints it has, and the one that it hangs by. */
    private final int[] jointCounts;

    private final @Nullable SpringJoint[] hinges;

    /** A body that follows its bone, as a capsule at rest and as a collider. */
    private record Follower(RigidBody body, Vector3f start, Vector3f along, float radius, SpringCollider collider) {
        float clearance(Vector3fc point) {
            Vector3f offset = point.sub(start, new Vector3f());
            float share = Math.max(0, Math.min(1, offset.dot(along) / Math.max(1e-9f, along.lengthSquared())));
            return offset.fma(-share, along).length() - radius;
        }
    }

    public BodiesAsSprings(CharacterModel model) {
        this.model = model;
        bodies = model.rigidBodies();
        drivers = new int[model.bones().size()];
        Arrays.fill(drivers, -1);
        drivenChildren = drivers.clone();
        for (int i = 0; i < bodies.size(); i++) {
            RigidBody body = bodies.get(i);
            if (body.bone() >= 0 && body.isSimulated()) {
                drivers[body.bone()] = i;
            } else if (body.bone() >= 0 && body.collidesWith() != 0) {
                followers.add(follower(body));
            }
        }
        for (int bone = drivers.length - 1; bone >= 0; bone--) {
            if (drivers[bone] >= 0 && parentOf(bone) >= 0) {
                drivenChildren[parentOf(bone)] = bone;
            }
        }
        jointCounts = new int[bodies.size()];
        hinges = new SpringJoint[bodies.size()];
        for (SpringJoint joint : model.joints()) {
            take(joint, joint.bodyA());
            take(joint, joint.bodyB());
        }
    }

    public List<SpringChain> chains() {
        List<SpringChain> chains = new ArrayList<>();
        for (int bone = 0; bone < drivers.length; bone++) {
            if (drivers[bone] >= 0) {
                Vector3f tail = tailOf(bone);
                if (tail.distance(positionOf(bone)) > SHORTEST_TAIL) {
                    chains.add(chain(bone, tail));
                }
            }
        }
        return List.copyOf(chains);
    }

    /** A body hangs by the joint nearest to its bone. */
    private void take(SpringJoint joint, int body) {
        jointCounts[body]++;
        int bone = bodies.get(body).bone();
        SpringJoint hinge = hinges[body];
        if (bone >= 0
                && (hinge == null
                        || joint.position().distance(positionOf(bone))
                                < hinge.position().distance(positionOf(bone)))) {
            hinges[body] = joint;
        }
    }

    /** The next bone of the strand, or else as far past the body's centre as the bone is before it. */
    private Vector3f tailOf(int bone) {
        Vector3f farEnd =
                new Vector3f(bodies.get(drivers[bone]).position()).mul(2).sub(positionOf(bone));
        int child = drivenChildren[bone];
        return child >= 0 && positionOf(child).distance(positionOf(bone)) > SHORTEST_TAIL
                ? new Vector3f(positionOf(child))
                : farEnd;
    }

    private SpringChain chain(int bone, Vector3f tail) {
        int index = drivers[bone];
        RigidBody body = bodies.get(index);
        SpringChain.Builder chain = SpringChain.builder(body.name());
        float radius = thickness(body);
        for (Follower follower : followers) {
            if ((body.collidesWith() >> follower.body.group() & follower.body.collidesWith() >> body.group() & 1)
                    != 0) {
                // What touches at rest would push the strand out of its shape.
                float clearance = follower.clearance(tail);
                if (clearance >= 0) {
                    radius = Math.min(radius, clearance);
                    chain.collider(follower.collider);
                }
            }
        }
        float stiffness = jointCounts[index] > (drivenChildren[bone] < 0 ? 1 : 2) ? WOVEN_STIFFNESS : STIFFNESS;
        SpringSettings.Builder settings =
                SpringSettings.builder().gravity(GRAVITY).drag(DRAG).radius(radius * METRES_PER_UNIT);
        SpringJoint hinge = hinges[index];
        if (hinge != null) {
            double spring = Math.abs(hinge.angularStiffness()
                            .get(hinge.angularStiffness().maxComponent()))
                    / (double) body.mass();
            stiffness += (float) (SPRUNG_STIFFNESS * spring / (spring + HALF_SPRUNG));
            settings.maxAngle(widestSwing(hinge, tail.sub(positionOf(bone), new Vector3f())));
        }
        return chain.joint(
                        bone, inBone(bone, tail), settings.stiffness(stiffness).build())
                .build();
    }

    /** The widest limit about those two of a joint's axes that are not the nearest to the bone's direction. */
    private static float widestSwing(SpringJoint joint, Vector3f direction) {
        float[] frame = new float[Transforms.SIZE];
        Transforms.fromAngles(joint.position(), joint.angles(), frame, 0);
        Transforms.rotate(frame, 0, -1, direction.x, direction.y, direction.z, frame, 0);
        int twist = Transforms.position(frame, 0, direction).maxComponent();
        float widest = 0;
        for (int side = 1; side <= 2; side++) {
            float lower = joint.angularLower().get((twist + side) % 3);
            float upper = joint.angularUpper().get((twist + side) % 3);
            widest = Math.max(widest, lower > upper ? (float) Math.PI : Math.max(-lower, upper));
        }
        return widest;
    }

    /** A panel is wider than thick, and a leg would slip between two balls of its thickness; so a ball is in between. */
    private static float thickness(RigidBody body) {
        Vector3fc size = body.size();
        float radius = body.form() == RigidBody.Form.BOX
                ? size.x() / 2 + size.y() / 2 + size.z() / 2 - size.get(size.maxComponent()) / 2
                : size.x();
        return Math.max(0, radius);
    }

    /** A box becomes the capsule along its longest side. */
    private Follower follower(RigidBody body) {
        float radius = thickness(body);
        int longest = body.form() == RigidBody.Form.BOX ? body.size().maxComponent() : 1;
        float half = switch (body.form()) {
            case SPHERE -> 0;
            case CAPSULE -> body.size().y() / 2;
            case BOX -> body.size().get(longest) - radius;
        };
        Vector3f reach = new Vector3f().setComponent(longest, Math.max(0, half));
        float[] frame = new float[Transforms.SIZE];
        Transforms.fromAngles(body.position(), body.angles(), frame, 0);
        Transforms.rotate(frame, 0, 1, reach.x, reach.y, reach.z, frame, 0);
        Vector3f start = body.position().sub(Transforms.position(frame, 0, reach), new Vector3f());
        Vector3f end = body.position().add(reach, new Vector3f());
        SpringCollider collider = SpringCollider.capsule(
                body.bone(), inBone(body.bone(), start), inBone(body.bone(), end), radius * METRES_PER_UNIT);
        return new Follower(body, start, reach.mul(2), radius, collider);
    }

    /** A point of model space at rest, in a bone's own space. */
    private Vector3f inBone(int bone, Vector3fc point) {
        return model.restTransform(bone, new Matrix4f())
                .invertAffine()
                .transformPosition(ModelSpace.toMetres(new Vector3f(point)));
    }

    private Vector3fc positionOf(int bone) {
        return model.bones().get(bone).position();
    }

    private int parentOf(int bone) {
        return model.bones().get(bone).parent();
    }
}

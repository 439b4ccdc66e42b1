package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.v;

import dev.karakuri.animation.internal.math.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Models and motions as a scene graph gives them, for tests. */
final class NodeFigures {
    static final Vector3fc ONE = new Vector3f(1);

    private NodeFigures() {}

    static Bone.Builder node(String name, int parent, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
        return Bone.builder(name).parent(parent).node(translation, rotation, scale);
    }

    /** A Mixamo rig with legs of 0.9 m and lowered arms: in centimetres, and with each bone's axes turned at random. */
    static CharacterModel.Builder mixamo() {
        return mixamo(0);
    }

    /** The same, turned about Y at rest. */
    static CharacterModel.Builder mixamo(double degrees) {
        Rig rig = new Rig(aboutY(degrees));
        rig.add("Hips", -1, 0, 1.05, 0);
        rig.add("Spine", 0, 0, 1.15, 0);
        rig.add("Spine1", 1, 0, 1.25, 0);
        rig.add("Spine2", 2, 0, 1.35, 0);
        rig.add("Neck", 3, 0, 1.55, 0);
        rig.add("Head", 4, 0, 1.62, 0);
        for (int side : new int[] {1, -1}) {
            String name = side > 0 ? "Left" : "Right";
            int first = rig.worlds.size() - 1;
            rig.add(name + "Shoulder", 3, 0.05 * side, 1.5, 0);
            rig.add(name + "Arm", first, 0.2 * side, 1.5, 0);
            rig.add(name + "ForeArm", first + 1, 0.4 * side, 1.3, 0);
            rig.add(name + "Hand", first + 2, 0.6 * side, 1.1, 0);
            rig.add(name + "HandIndex1", first + 3, 0.65 * side, 1.05, 0);
            rig.add(name + "UpLeg", 0, 0.1 * side, 1, 0);
            rig.add(name + "Leg", first + 5, 0.1 * side, 0.55, 0);
            rig.add(name + "Foot", first + 6, 0.1 * side, 0.1, 0);
            rig.add(name + "ToeBase", first + 7, 0.1 * side, 0, 0.15);
            rig.add(name + "Eye", 5, 0.03 * side, 1.7, 0.08);
        }
        return rig.model;
    }

    static Quaternionf anyRotation(Random random) {
        return new Quaternionf(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    static Vector3f worldPosition(Puppet puppet, HumanBone part) {
        return puppet.humanBone(part).position(new Vector3f());
    }

    /** A skinned vertex in world metres. */
    static Vector3f worldVertex(Puppet puppet, int vertex) {
        return puppet.root()
                .modelToWorld(new Matrix4f())
                .transformPosition(Transforms.position(puppet.skin().vertices(), 6 * vertex, new Vector3f()));
    }

    /** Adds a vertex that is given in right-handed metres. */
    static SkinnedMesh.Builder vertex(SkinnedMesh.Builder mesh, Vector3fc at, Vector3fc normal) {
        return mesh.vertex(at.x() / 0.08f, at.y() / 0.08f, -at.z() / 0.08f, normal.x(), normal.y(), -normal.z(), 0, 0);
    }

    private static final class Rig {
        final Random random = new Random(3);
        final List<Matrix4f> worlds =
                new ArrayList<>(List.of(new Matrix4f().rotationX(1.5f).scale(0.01f)));
        final CharacterModel.Builder model = CharacterModel.builder()
                .bone(node("Armature", -1, STILL, new Quaternionf().rotationX(1.5f), new Vector3f(0.01f))
                        .build());

        final Quaternionf facing;

        Rig(Quaternionf facing) {
            this.facing = facing;
        }

        /** The parent does not count the armature. */
        void add(String name, int parent, double x, double y, double z) {
            Matrix4f above = worlds.get(parent + 1);
            Vector3f translation = above.invert(new Matrix4f()).transformPosition(facing.transform(v(x, y, z)));
            Quaternionf rotation = anyRotation(random);
            worlds.add(new Matrix4f(above).translate(translation).rotate(rotation));
            model.bone(node("mixamorig:" + name, parent + 1, translation, rotation, ONE)
                    .build());
        }
    }
}

package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Small documents that use every feature of their formats. */
final class Samples {
    static final int ROOT = 0;
    static final int LEG = 1;
    static final int KNEE = 2;
    static final int ANKLE = 3;
    static final int GOAL = 4;
    static final int FOLLOWER = 5;

    static final String POSE = """
            Vocaloid Pose Data file

            miku.osm;\t\t// 親ファイル名
            2;\t\t\t\t// 総ポーズボーン数

            Bone0{センター
              0.500000,-1.000000,2.000000;\t\t// trans x,y,z
              0.000000,0.000000,0.000000,1.000000;\t// Quaternion x,y,z,w
            }

            Bone1{左足
              0.000000,0.000000,0.000000;
              0.600000,0.000000,0.000000,0.800000;
            }

            Morph0{あ
              0.250000;
            }
            """;

    private Samples() {}

    /** A leg with IK and one triangle, which loads without a warning. */
    static PmxDocument leg() {
        PmxDocument model = new PmxDocument();
        model.name = "脚";
        model.addBone("センター", -1, 0, 8, 0);
        model.addBone("左足", ROOT, 1, 8, 0);
        model.addBone("左ひざ", LEG, 1, 4, -0.2f);
        model.addBone("左足首", KNEE, 1, 0, 0);
        model.addBone("左足ＩＫ", -1, 1, 0, 0);
        model.addBone("付与", ROOT, 2, 8, 0);
        model.bones.get(GOAL).setIk(ANKLE, 20, 1, PmxBone.IkLink.knee(KNEE), new PmxBone.IkLink(LEG));
        model.bones.get(FOLLOWER).setAppendRotation(LEG, 0.5f);
        model.mesh = new PmxMesh(1);
        PmxVertex vertex = new PmxVertex();
        vertex.normal.set(0, 0, -1);
        for (int i = 0; i < 3; i++) {
            vertex.position.set(i - 1, i % 2, 0);
            model.mesh.addVertex(i == 0 ? vertex.setBone(ROOT) : vertex.setBones(LEG, KNEE, 0.25f * i));
        }
        model.mesh.addTriangle(0, 1, 2);
        model.addMaterial("肌");
        model.addMorph("あ", PmxMorph.Kind.VERTEX).add(1, 0, 1, 0);
        for (int bone : new int[] {LEG, KNEE}) {
            PmxRigidBody body = new PmxRigidBody("body" + bone);
            body.bone = bone;
            model.rigidBodies.add(body);
        }
        for (int i = 0; i < 2; i++) {
            PmxJoint joint = new PmxJoint("joint" + i);
            joint.bodyA = 0;
            joint.bodyB = 1;
            joint.angularStiffness.set(1, 2, 3);
            model.joints.add(joint);
        }
        return model;
    }

    /** The leg, with every kind of vertex and morph, every bone flag and a soft body. */
    static PmxDocument everything() {
        PmxDocument model = leg();
        model.version = 2.1f;
        model.comment = "規約";
        PmxVertex vertex = new PmxVertex();
        vertex.extraUvs[3] = 7;
        model.mesh.addVertex(vertex.setBones(0, 1, 2, 3, 0.1f, 0.2f, 0.3f, 0.4f));
        vertex.skinning = PmxVertex.Skinning.QDEF;
        model.mesh.addVertex(vertex);
        vertex.setBones(LEG, KNEE, 0.5f).skinning = PmxVertex.Skinning.SDEF;
        vertex.sdefR1.set(1, 2, 3);
        model.mesh.addVertex(vertex);
        PmxMaterial material = model.materials.get(0);
        material.texture = model.addTexture("tex\\顔.png");
        material.sphereTexture = model.addTexture("a.spa");
        material.sphereMode = ToonMaterial.SphereMode.ADD;
        PmxBone bone = model.bones.get(FOLLOWER);
        bone.flags = 0x3FFF & ~PmxBone.IK & ~0x40;
        bone.fixedAxis.set(1, 0, 0);
        bone.externalParentKey = 9;
        for (PmxMorph.Kind kind : PmxMorph.Kind.values()) {
            float[] values = new float[kind.valueCount()];
            Arrays.fill(values, 1);
            model.addMorph(kind.name(), kind).add(0, values);
        }
        PmxDisplayGroup group = new PmxDisplayGroup("Root");
        group.items.addAll(List.of(PmxDisplayGroup.Item.bone(1), PmxDisplayGroup.Item.morph(2)));
        model.displayGroups.add(group);
        PmxSoftBody cloth = new PmxSoftBody("cloth");
        cloth.coefficients[17] = 0.5f;
        cloth.anchors.add(new PmxSoftBody.Anchor(1, 2));
        cloth.pinnedVertices = new int[] {0, 1};
        model.softBodies.add(cloth);
        return model;
    }

    /** Bends the leg and weights every morph, with a key in each section. */
    static VmdDocument motion() {
        VmdDocument motion = new VmdDocument();
        motion.modelName = "脚";
        motion.addBoneKey("左足ＩＫ", 0, new Vector3f(0, 1, 0), new Quaternionf());
        VmdBoneKey raised = new VmdBoneKey("左足ＩＫ", 10).setCurve(1, 64, 0, 64, 127);
        raised.offset.set(0, 3, -1);
        motion.boneKeys.add(raised);
        motion.addMorphKey("あ", 10, 1);
        motion.cameraKeys.add(new VmdCameraKey(5));
        motion.lightKeys.add(new VmdLightKey(6));
        motion.shadowKeys.add(new VmdShadowKey(7));
        motion.switchKeys.add(new VmdSwitchKey(0).addIk("左足ＩＫ", true));
        return motion;
    }

    /** The file that a document writes, loaded as a user would. */
    static Loaded<CharacterModel> load(byte[] model) throws AssetException {
        return Mmd.loadModel(sourceOf(model), "file");
    }

    static Loaded<Motion> loadMotion(byte[] motion) throws AssetException {
        return Mmd.loadMotion(sourceOf(motion), "file");
    }

    /** The start of a file, and then what a debug build of C leaves in fresh memory. */
    static byte[] withJunk(byte[] file, int kept, int junk) {
        byte[] result = Arrays.copyOf(file, kept + junk);
        Arrays.fill(result, kept, result.length, (byte) 0xCD);
        return result;
    }

    static AssetSource sourceOf(byte[] file) {
        return new AssetSource() {
            @Override
            public InputStream open(String name) {
                return name.equals("file") ? new ByteArrayInputStream(file) : null;
            }

            @Override
            public List<String> list(String folder) {
                return folder.isEmpty() ? List.of("file") : List.of();
            }
        };
    }

    /** Every bone's position and rotation and then every vertex, at a frame of the motion. */
    static float[] pose(CharacterModel model, Motion motion, double frame, float morphWeight) {
        try (Puppet puppet = Puppet.of(model)) {
            puppet.play(motion);
            for (int i = 0; morphWeight != 0 && i < model.morphs().size(); i++) {
                puppet.morph(i).setWeight(morphWeight);
            }
            puppet.seek(frame / Motion.FRAMES_PER_SECOND);
            float[] vertices = puppet.skin().vertices();
            FloatBuffer all = FloatBuffer.allocate(7 * model.bones().size() + vertices.length);
            for (int i = 0; i < model.bones().size(); i++) {
                Vector3f position = puppet.bone(i).modelPosition(new Vector3f());
                Quaternionf turn = puppet.bone(i).modelRotation(new Quaternionf());
                all.put(new float[] {position.x, position.y, position.z, turn.x, turn.y, turn.z, turn.w});
            }
            return all.put(vertices).array();
        }
    }

    static void assertFinite(float[] values) {
        assertThat(IntStream.range(0, values.length)
                        .filter(i -> !Float.isFinite(values[i]))
                        .findFirst())
                .as("the first value that is not finite")
                .isEmpty();
    }
}

package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Makes human rigs as scene graphs, under any names, proportions, rest pose and bone axes. */
final class TestBody {
    /** From the hips up; then a side's arm from the collarbone, leg from the thigh, and index finger. # is the side. */
    String trunk = "Hips Spine Spine1 Spine2 Neck Head";

    String arm = "#Shoulder #Arm #ForeArm #Hand";
    String leg = "#UpLeg #Leg #Foot #ToeBase";
    String finger = "#HandIndex1 #HandIndex2 #HandIndex3";
    String left = "Left";
    String right = "Right";
    float thigh = 0.45f;
    float shin = 0.42f;
    float hipWidth = 0.18f;
    float armDropDegrees;
    float turnDegrees;
    boolean looseFeet;

    /** Gives each bone axes of its own, unless 0. */
    long axesSeed;

    private final List<Matrix4f> frames = new ArrayList<>();
    private final CharacterModel.Builder model = CharacterModel.builder();
    private Random random;

    CharacterModel build() {
        random = new Random(axesSeed);
        float hips = 0.08f + shin + thigh;
        int root = add("Armature", -1, 0, 0, 0);
        String[] back = trunk.split(" ", -1);
        int chest = back.length - 3;
        int above = root;
        for (int i = 0; i < back.length; i++) {
            above = add(
                    back[i], above, 0, hips + (i <= chest ? 0.05f + 0.3f * i / chest : 0.4f + 0.1f * (i - chest)), 0);
        }
        for (float side : new float[] {1, -1}) {
            String word = side > 0 ? left : right;
            String[] legs = leg.replace("#", word).split(" ", -1);
            float x = side * hipWidth / 2;
            int knee = add(legs[1], add(legs[0], 1, x, hips, 0), x, 0.08f + shin, 0);
            add(legs[3], add(legs[2], looseFeet ? root : knee, x, 0.08f, 0), x, 0.01f, 0.13f);
            String[] arms = (arm + " " + finger).replace("#", word).split(" ", -1);
            float[] along = {0, 0, 0.28f, 0.54f, 0.63f, 0.66f, 0.68f};
            double drop = Math.toRadians(armDropDegrees);
            above = add(arms[0], 1 + chest, side * 0.05f, hips + 0.45f, 0);
            for (int i = 1; i < arms.length; i++) {
                above = add(
                        arms[i],
                        above,
                        side * (0.18f + along[i] * (float) Math.cos(drop)),
                        hips + 0.45f - along[i] * (float) Math.sin(drop),
                        0);
            }
        }
        return model.build();
    }

    private int add(String name, int parent, float x, float y, float z) {
        Matrix4f frame =
                new Matrix4f().rotationY((float) Math.toRadians(turnDegrees)).translate(x, y, z);
        if (axesSeed != 0) {
            frame.rotateXYZ(6 * random.nextFloat(), 6 * random.nextFloat(), 6 * random.nextFloat());
        }
        Matrix4f local =
                parent < 0 ? frame : frames.get(parent).invert(new Matrix4f()).mul(frame);
        model.bone(Bone.builder(name.replace('+', ' '))
                .parent(parent)
                .node(
                        local.getTranslation(new Vector3f()),
                        local.getNormalizedRotation(new Quaternionf()),
                        new Vector3f(1))
                .build());
        frames.add(frame);
        return frames.size() - 1;
    }
}

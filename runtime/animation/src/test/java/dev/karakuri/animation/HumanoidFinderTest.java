package dev.karakuri.animation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HumanoidFinderTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Mixamo     | Left | Right | mixamorig:Hips mixamorig:Spine mixamorig:Spine1 mixamorig:Neck mixamorig:Head | mixamorig:#Shoulder mixamorig:#Arm mixamorig:#ForeArm mixamorig:#Hand | mixamorig:#UpLeg mixamorig:#Leg mixamorig:#Foot mixamorig:#ToeBase | mixamorig:#HandIndex1 mixamorig:#HandIndex2 mixamorig:#HandIndex3
            Sketchfab  | Left | Right | Hips_01 Spine_02 Spine1_03 Neck_05 Head_06 | #Shoulder_08 #Arm_09 #ForeArm_010 #Hand_011 | #UpLeg_055 #Leg_056 #Foot_057 #ToeBase_058 | #HandIndex1_016 #HandIndex2_017 #HandIndex3_018
            Unreal     | l    | r     | pelvis spine_01 spine_02 neck_01 head | clavicle_# upperarm_# lowerarm_# hand_# | thigh_# calf_# foot_# ball_# | index_01_# index_02_# index_03_#
            Rigify     | L    | R     | DEF-spine DEF-spine.001 DEF-spine.002 DEF-spine.004 DEF-spine.006 | DEF-shoulder.# DEF-upper_arm.# DEF-forearm.# DEF-hand.# | DEF-thigh.# DEF-shin.# DEF-foot.# DEF-toe.# | DEF-f_index.01.# DEF-f_index.02.# DEF-f_index.03.#
            Quaternius | L    | R     | Body Abdomen Torso Neck Head | Shoulder.# UpperArm.# LowerArm.# Fist.# | UpperLeg.# LowerLeg.# Foot.# Toe.# | Index1.# Index2.# Index3.#
            VRoid      | L    | R     | J_Bip_C_Hips J_Bip_C_Spine J_Bip_C_Chest J_Bip_C_Neck J_Bip_C_Head | J_Bip_#_Shoulder J_Bip_#_UpperArm J_Bip_#_LowerArm J_Bip_#_Hand | J_Bip_#_UpperLeg J_Bip_#_LowerLeg J_Bip_#_Foot J_Bip_#_ToeBase | J_Bip_#_Index1 J_Bip_#_Index2 J_Bip_#_Index3
            Biped      | L    | R     | Bip01+Pelvis Bip01+Spine Bip01+Spine1 Bip01+Neck Bip01+Head | Bip01+#+Clavicle Bip01+#+UpperArm Bip01+#+Forearm Bip01+#+Hand | Bip01+#+Thigh Bip01+#+Calf Bip01+#+Foot Bip01+#+Toe0 | Bip01+#+Finger1 Bip01+#+Finger11 Bip01+#+Finger12
            Daz        | l    | r     | hip abdomen chest neck head | #Collar #Shldr #ForeArm #Hand | #Thigh #Shin #Foot #Toe | #Index1 #Index2 #Index3
            SMPL       | left | right | pelvis spine1 spine2 neck head | #_collar #_shoulder #_elbow #_wrist | #_hip #_knee #_ankle #_foot | #_index1 #_index2 #_index3
            """)
    void findsEveryPartOfARigByItsNames(
            String rig, String left, String right, String trunk, String arm, String leg, String finger) {
        TestBody body = new TestBody();
        body.left = left;
        body.right = right;
        body.trunk = trunk;
        body.arm = arm;
        body.leg = leg;
        body.finger = finger;
        // Sideways, so that its shape is of no help.
        body.turnDegrees = 90;
        CharacterModel model = body.build();
        assertThat(names(model, "HIPS SPINE CHEST NECK HEAD")).isEqualTo(trunk);
        assertThat(names(model, "LEFT_SHOULDER LEFT_UPPER_ARM LEFT_LOWER_ARM LEFT_HAND"))
                .isEqualTo(arm.replace("#", left));
        assertThat(names(model, "RIGHT_UPPER_LEG RIGHT_LOWER_LEG RIGHT_FOOT RIGHT_TOES"))
                .isEqualTo(leg.replace("#", right));
        assertThat(names(model, "LEFT_INDEX_PROXIMAL LEFT_INDEX_INTERMEDIATE LEFT_INDEX_DISTAL"))
                .isEqualTo(finger.replace("#", left));
    }

    @ParameterizedTest
    @CsvSource({
        "hand.# handslot.#, hand.l",
        "hand.#, wrist.l",
        "hand.# hand.#_End, wrist.l",
        "handIndex1.# handIndex2.#, wrist.l"
    })
    void aHandOnAWristIsTheHandIfItHoldsSomething(String belowWrist, String hand) {
        TestBody body = new TestBody();
        body.left = "l";
        body.right = "r";
        body.arm = "shoulder.# upperarm.# lowerarm.# wrist.#";
        body.leg = "upperleg.# lowerleg.# foot.# toes.#";
        body.finger = belowWrist;
        assertThat(names(body.build(), "LEFT_HAND")).isEqualTo(hand);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 180})
    void findsABodyByItsShapeWhereNamesSayNothing(float turn) {
        TestBody body = new TestBody();
        body.trunk = "a b c d e";
        body.arm = "#1 #2 #3 #4";
        body.leg = "#5 #6 #7 #8";
        body.finger = "#9 #10 #11";
        body.left = "p";
        body.right = "q";
        body.armDropDegrees = 40;
        body.turnDegrees = turn;
        CharacterModel model = body.build();
        assertThat(names(model, "HIPS SPINE CHEST NECK HEAD")).isEqualTo("a b c d e");
        assertThat(names(model, "LEFT_UPPER_ARM LEFT_LOWER_ARM LEFT_HAND")).isEqualTo("p2 p3 p4");
        assertThat(names(model, "RIGHT_UPPER_LEG RIGHT_LOWER_LEG RIGHT_FOOT")).isEqualTo("q5 q6 q7");
    }

    @Test
    void aRigThatIsNoBodySaysWhatItLacks() {
        CharacterModel.Builder snake = CharacterModel.builder();
        for (int i = 0; i < 12; i++) {
            snake.bone(Bone.builder(i == 11 ? "Head" : "Bone" + i)
                    .parent(i - 1)
                    .node(new Vector3f(0, 0, 0.1f), new Quaternionf(), new Vector3f(1))
                    .build());
        }
        assertThat(MotionBinding.of(snake.build(), RetargetingTest.kick(), false)
                        .retargetingProblem())
                .startsWith("the model is no humanoid: no bone was found for hips, spine, leftUpperLeg");
        assertThat(snake.build().humanoid().missingBones())
                .hasSize(14)
                .contains(HumanBone.HIPS)
                .doesNotContain(HumanBone.HEAD);
    }

    private static String names(CharacterModel model, String parts) {
        return String.join(
                " ",
                Stream.of(parts.split(" "))
                        .map(part -> model.humanoid().bone(HumanBone.valueOf(part)))
                        .map(bone ->
                                bone < 0 ? "?" : model.bones().get(bone).name().replace(' ', '+'))
                        .toList());
    }
}

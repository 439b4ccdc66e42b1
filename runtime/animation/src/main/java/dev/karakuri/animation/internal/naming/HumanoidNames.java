package dev.karakuri.animation.internal.naming;

import java.util.HashMap;
import java.util.Map;

/** Finds the bones of a humanoid in a rig whose names are in one of the {@link NameTable}s. */
public final class HumanoidNames {
    /** Each row is VRM's name, then MikuMikuDance's for it in order of preference. */
    private static final String TRUNK = """
            hips 下半身 センター
            spine 上半身
            chest 上半身2
            upperChest 上半身3
            neck 首
            head 頭
            jaw jaw
            """;

    private static final String EACH_SIDE = """
            Eye 目
            Shoulder 肩
            UpperArm 腕
            LowerArm ひじ
            Hand 手首
            UpperLeg 足
            LowerLeg ひざ
            Foot 足首
            Toes 足先EX つま先
            ThumbMetacarpal 親指０
            ThumbProximal 親指１
            ThumbDistal 親指２
            IndexProximal 人指１
            IndexIntermediate 人指２
            IndexDistal 人指３
            MiddleProximal 中指１
            MiddleIntermediate 中指２
            MiddleDistal 中指３
            RingProximal 薬指１
            RingIntermediate 薬指２
            RingDistal 薬指３
            LittleProximal 小指１
            LittleIntermediate 小指２
            LittleDistal 小指３
            """;

    private HumanoidNames() {}

    /** The bones that were found, by VRM 1.0's names for them. */
    public static Map<String, Integer> find(ModelNames names) {
        Map<String, Integer> found = new HashMap<>();
        find(TRUNK, "", "", names, found);
        find(EACH_SIDE, "left", "左", names, found);
        find(EACH_SIDE, "right", "右", names, found);
        return found;
    }

    /** The bone by which MikuMikuDance's motions carry the whole body, or -1. */
    public static int center(ModelNames names) {
        return names.bone("センター");
    }

    /** The bone below the centre that takes the bobbing, or -1. */
    public static int groove(ModelNames names) {
        return names.bone("グルーブ");
    }

    /** The bone that steers both eyes, or -1. */
    public static int bothEyes(ModelNames names) {
        return names.bone("両目");
    }

    /** The goal of a leg's IK chain, or -1. */
    public static int legGoal(ModelNames names, boolean left) {
        return names.bone(left ? "左足ＩＫ" : "右足ＩＫ");
    }

    private static void find(String rows, String side, String prefix, ModelNames names, Map<String, Integer> found) {
        for (String row : rows.split("\n", -1)) {
            String[] cells = row.split(" ", -1);
            for (int i = 1; i < cells.length; i++) {
                int bone = names.bone(prefix + cells[i]);
                if (bone >= 0 && !found.containsValue(bone)) {
                    found.putIfAbsent(side + cells[0], bone);
                }
            }
        }
    }
}

package dev.karakuri.animation.internal.naming;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the names of one convention mean, in MikuMikuDance's terms. A table is chosen for a whole rig, since "leg" is the
 * thigh in one convention and the shin in another. Each row is a standard name, then what else it is called once its
 * side is taken off.
 */
enum NameTable {
    /** MikuMikuDance's names, their usual English ones, and others that can mean only one thing. */
    MMD(""),

    /** Mixamo's names, which motion capture shares. */
    MIXAMO("""
            ひざ leg
            上半身2 spine1
            上半身3 spine2
            つま先 toebase
            親指0 handthumb1
            親指1 handthumb2
            親指2 handthumb3
            """);

    private static final String COMMON = """
            全ての親 master mother motherbone root parentnode allparent すべての親
            センター center centre hips
            グルーブ groove
            腰 waist
            上半身 upperbody spine
            上半身2 upperbody2 chest
            上半身3 upperbody3 upperchest
            下半身 lowerbody
            首 neck
            頭 head
            両目 eyes botheyes
            目 eye
            肩 shoulder clavicle
            腕 arm upperarm
            腕捩 armtwist 腕捩れ 腕捻
            ひじ elbow lowerarm forearm 肘
            手捩 wristtwist handtwist 手捩れ 手捻
            手首 wrist hand
            足 leg upperleg upleg thigh
            ひざ knee lowerleg shin calf 膝
            足首 ankle foot
            つま先 toe toes toetip 爪先
            足先ex toeex legtipex
            足ik legik footik
            足ik親 legikparent legikp
            つま先ik toeik 爪先ik
            足d legd
            ひざd kneed
            足首d ankled
            まばたき blink
            笑い smile
            ウィンク wink ウインク
            あ a aa
            い i ih
            う u ou
            え e ee
            お o oh
            """;

    /** Each name here is followed by the number of a joint. */
    private static final String FINGERS = """
            親指 thumb
            人指 fore index indexfinger handindex 人差指 人差し指
            中指 middle middlefinger handmiddle
            薬指 third ring ringfinger handring
            小指 little littlefinger pinky handpinky
            """;

    @SuppressWarnings("ImmutableEnumChecker") // filled once, by the constructor
    private final Map<String, String> synonyms = new HashMap<>();

    NameTable(String ownRows) {
        addRows(COMMON, "");
        for (int joint = 0; joint <= 3; joint++) {
            addRows(FINGERS, Integer.toString(joint));
        }
        addRows(ownRows, "");
    }

    /** The table for a rig's names: Mixamo's if they carry its prefix, or have a leg as well as a thigh. */
    static NameTable of(List<String> rig) {
        boolean leg = false;
        boolean thigh = false;
        for (String name : rig) {
            SidedName parsed = SidedName.of(name);
            if (parsed.mixamo() || parsed.stem().equals("upleg")) {
                return MIXAMO;
            }
            leg |= parsed.stem().equals("leg");
            thigh |= parsed.stem().equals("upperleg") || parsed.stem().equals("thigh");
        }
        return leg && thigh ? MIXAMO : MMD;
    }

    /** The form that all names of one meaning share: "左足ik" for "左足ＩＫ", "leg IK_L" and "LeftFootIK". */
    String key(String name) {
        SidedName parsed = SidedName.of(name);
        return parsed.side() + synonyms.getOrDefault(parsed.stem(), parsed.stem());
    }

    private void addRows(String rows, String suffix) {
        for (String row : rows.split("\n", -1)) {
            String[] names = row.split(" ", -1);
            for (int i = 1; i < names.length; i++) {
                synonyms.put(names[i] + suffix, names[0] + suffix);
            }
        }
    }
}

package dev.karakuri.animation;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds a model's bones and morphs across letter widths, case, separators and the standard English names. */
final class LooseNames {
    private static final Pattern WORD_BREAK = Pattern.compile("^mixamorig\\d*:?|[\\s_.\\-]+|(?<=[a-z0-9])(?=[A-Z])");

    /** Each row is a standard name, then what else it is called once its side is taken off. */
    private static final Map<String, String> SYNONYMS = synonyms("""
            全ての親 master mother motherbone root parentnode allparent すべての親
            センター center centre hips
            グルーブ groove
            腰 waist
            上半身 upperbody spine
            上半身2 upperbody2 chest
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
            あ a
            い i
            う u
            え e
            お o
            """, """
            親指 thumb
            人指 fore index indexfinger 人差指 人差し指
            中指 middle middlefinger
            薬指 third ring ringfinger
            小指 little littlefinger pinky
            """);

    private final Map<String, Integer> bones;
    private final Map<String, Integer> morphs;

    LooseNames(List<Bone> bones, List<Morph> morphs) {
        this.bones = index(bones, Bone::name, Bone::englishName);
        this.morphs = index(morphs, Morph::name, Morph::englishName);
    }

    int bone(String name) {
        return bones.getOrDefault(key(name), -1);
    }

    int morph(String name) {
        return morphs.getOrDefault(key(name), -1);
    }

    /** The form that all names of one meaning share: "左足ik" for "左足ＩＫ", "leg IK_L" and "LeftFootIK". */
    static String key(String name) {
        String side = "";
        StringBuilder stem = new StringBuilder();
        for (String part : WORD_BREAK.split(Normalizer.normalize(name, Normalizer.Form.NFKC), -1)) {
            String word = part.toLowerCase(Locale.ROOT);
            if (word.equals("l") || word.equals("left")) {
                side = "左";
            } else if (word.equals("r") || word.equals("right")) {
                side = "右";
            } else if (word.startsWith("左") || word.startsWith("右")) {
                side = word.substring(0, 1);
                stem.append(word, 1, word.length());
            } else {
                stem.append(word);
            }
        }
        return side + SYNONYMS.getOrDefault(stem.toString(), stem.toString());
    }

    /** Own names win over English ones, and later parts over earlier ones. */
    private static <T> Map<String, Integer> index(
            List<T> parts, Function<T, String> name, Function<T, String> english) {
        Map<String, Integer> index = new HashMap<>();
        for (Function<T, String> naming : List.of(english, name)) {
            for (int i = 0; i < parts.size(); i++) {
                index.put(key(naming.apply(parts.get(i))), i);
            }
        }
        index.remove("");
        return index;
    }

    private static Map<String, String> synonyms(String rows, String fingerRows) {
        Map<String, String> synonyms = new HashMap<>();
        addRows(rows, "", synonyms);
        for (String joint : List.of("0", "1", "2", "3")) {
            addRows(fingerRows, joint, synonyms);
        }
        return Map.copyOf(synonyms);
    }

    private static void addRows(String rows, String suffix, Map<String, String> synonyms) {
        for (String row : rows.lines().toList()) {
            String[] names = row.split(" ", -1);
            for (String name : names) {
                synonyms.put(name + suffix, names[0] + suffix);
            }
        }
    }
}

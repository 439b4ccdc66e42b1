package dev.karakuri.content.internal.cat;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The skeleton, parents first. A name that starts with 左 stands for a pair, given here by its left one.
 *
 * <p>A {@code _HALF} bone turns half as far as its joint. The skin around the joint follows it, and so keeps its
 * thickness in a deep bend under the plain linear skinning that every engine has.
 *
 * <p>An {@code _EASE} bone takes back a little of its child's turn, so that a dance made for a human keeps the paws out
 * of the big head and the round belly.
 */
enum Bone {
    ROOT("全ての親", "root", null, 0, 0, 0),
    CENTER("センター", "center", ROOT, 0, 4.4, 0),
    GROOVE("グルーブ", "groove", CENTER, 0, 4.6, 0),
    UPPER_BODY("上半身", "upper body", GROOVE, 0, 6.5, 0),
    CHEST("上半身2", "upper body2", UPPER_BODY, 0, 7.6, 0),
    NECK("首", "neck", CHEST, 0, 9.2, 0),
    HEAD("頭", "head", NECK, 0, 9.8, 0),
    EYES("両目", "eyes", HEAD, 0, 15, -1),
    EYE("左目", "eye", HEAD, 0.2, 11.6, 0.5),
    EAR("左耳", "ear", HEAD, 1.62, 13.35, -0.1),
    EAR_TIP("左耳先", "ear tip", EAR, 2.3, 15.15, -0.35),
    SHOULDER("左肩", "shoulder", CHEST, 0.35, 8.75, 0),
    ARM_EASE("左腕抑制", "arm ease", SHOULDER, 1.2, 8.6, 0),
    ARM("左腕", "arm", ARM_EASE, 1.2, 8.6, 0),
    ARM_HALF("左腕補助", "arm helper", SHOULDER, 1.2, 8.6, 0),
    ARM_TWIST("左腕捩", "arm twist", ARM, 2, 8, 0),
    ELBOW_EASE("左ひじ抑制", "elbow ease", ARM_TWIST, 2.64, 7.52, 0),
    ELBOW("左ひじ", "elbow", ELBOW_EASE, 2.64, 7.52, 0),
    ELBOW_HALF("左ひじ補助", "elbow helper", ARM_TWIST, 2.64, 7.52, 0),
    WRIST_TWIST("左手捩", "wrist twist", ELBOW, 3.28, 7.04, 0),
    WRIST("左手首", "wrist", WRIST_TWIST, 3.84, 6.62, 0),
    LOWER_BODY("下半身", "lower body", GROOVE, 0, 6.5, 0),
    LEG("左足", "leg", LOWER_BODY, 0.82, 5.4, 0),
    LEG_HALF("左足補助", "leg helper", LOWER_BODY, 0.82, 5.4, 0),
    KNEE("左ひざ", "knee", LEG, 0.9, 3, -0.1),
    KNEE_HALF("左ひざ補助", "knee helper", LEG, 0.9, 3, -0.1),
    ANKLE("左足首", "ankle", KNEE, 0.95, 0.8, 0.1),
    TOE("左つま先", "toe", ANKLE, 0.95, 0, -1.35),
    LEG_IK("左足ＩＫ", "leg IK", ROOT, 0.95, 0.8, 0.1),
    TOE_IK("左つま先ＩＫ", "toe IK", LEG_IK, 0.95, 0, -1.35),
    TAIL_1("尻尾1", "tail1", LOWER_BODY, 0, 5.6, 1.1),
    TAIL_2("尻尾2", "tail2", TAIL_1, -0.2, 5.15, 2.1),
    TAIL_3("尻尾3", "tail3", TAIL_2, -0.9, 4.95, 2.9),
    TAIL_4("尻尾4", "tail4", TAIL_3, -1.85, 5.3, 3.3),
    TAIL_5("尻尾5", "tail5", TAIL_4, -2.5, 6.2, 3.4),
    TAIL_6("尻尾6", "tail6", TAIL_5, -2.75, 7.3, 3.4),
    TAIL_TIP("尻尾先", "tail tip", TAIL_6, -3.4, 8.25, 3.55),
    SCARF_FRONT_1("マフラー前1", "scarf front1", CHEST, 0.62, 8.95, -1.3),
    SCARF_FRONT_2("マフラー前2", "scarf front2", SCARF_FRONT_1, 0.78, 8.1, -1.45),
    SCARF_FRONT_TIP("マフラー前先", "scarf front tip", SCARF_FRONT_2, 0.92, 7.1, -1.7),
    SCARF_BACK_1("マフラー後1", "scarf back1", CHEST, 0.55, 9.2, 1.2),
    SCARF_BACK_2("マフラー後2", "scarf back2", SCARF_BACK_1, 0.75, 8.3, 1.5),
    SCARF_BACK_3("マフラー後3", "scarf back3", SCARF_BACK_2, 0.95, 7.3, 1.72),
    SCARF_BACK_TIP("マフラー後先", "scarf back tip", SCARF_BACK_3, 1.15, 6.3, 1.95);

    /** The shares of their keyed turns that the arm and the elbow make in the end. */
    static final float ARM_SHARE = 0.85f;

    static final float ELBOW_SHARE = 0.8f;

    static final List<Bone> TAIL = List.of(TAIL_1, TAIL_2, TAIL_3, TAIL_4, TAIL_5, TAIL_6, TAIL_TIP);
    static final List<Bone> SCARF_FRONT = List.of(SCARF_FRONT_1, SCARF_FRONT_2, SCARF_FRONT_TIP);
    static final List<Bone> SCARF_BACK = List.of(SCARF_BACK_1, SCARF_BACK_2, SCARF_BACK_3, SCARF_BACK_TIP);

    /** Every bone of the model, in the file's order. */
    static final List<Sided> ALL = listAll();

    private static final int[] FIRST_INDEX = firstIndices();

    final @Nullable Bone parent;
    private final String japanese;
    private final String english;
    private final double x;
    private final double y;
    private final double z;

    Bone(String japanese, String english, @Nullable Bone parent, double x, double y, double z) {
        this.japanese = japanese;
        this.english = english;
        this.parent = parent;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** One bone of the model. A bone that is not paired counts as being on the left. */
    record Sided(Bone bone, Side side) {
        String name() {
            return side == Side.LEFT ? bone.japanese : "右" + bone.japanese.substring(1);
        }

        String englishName() {
            return bone.paired() ? bone.english + (side == Side.LEFT ? "_L" : "_R") : bone.english;
        }

        Vec position() {
            return side.place(bone.position());
        }
    }

    boolean paired() {
        return japanese.charAt(0) == '左';
    }

    Vec position() {
        return new Vec(x, y, z);
    }

    /** The index in {@link #ALL}. The side counts only for a pair. */
    int index(Side side) {
        return FIRST_INDEX[slot()] + (side == Side.RIGHT && paired() ? 1 : 0);
    }

    int index() {
        return index(Side.LEFT);
    }

    static List<Vec> positions(List<Bone> chain) {
        return chain.stream().map(Bone::position).toList();
    }

    @SuppressWarnings("EnumOrdinal") // Indexes only a table that is built from values().
    private int slot() {
        return ordinal();
    }

    private static List<Sided> listAll() {
        List<Sided> all = new ArrayList<>();
        for (Bone bone : values()) {
            all.add(new Sided(bone, Side.LEFT));
            if (bone.paired()) {
                all.add(new Sided(bone, Side.RIGHT));
            }
        }
        return List.copyOf(all);
    }

    private static int[] firstIndices() {
        int[] first = new int[values().length];
        for (int index = ALL.size() - 1; index >= 0; index--) {
            first[ALL.get(index).bone().slot()] = index;
        }
        return first;
    }
}

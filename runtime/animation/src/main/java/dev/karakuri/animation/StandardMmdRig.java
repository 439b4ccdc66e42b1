package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/**
 * A skeleton with MikuMikuDance's standard and semi-standard bones, in the usual proportions. A VMD file does not hold
 * the rig that it was made on, and its legs are only IK goals, so it is played on this one before it goes to another.
 */
final class StandardMmdRig {
    /** Each row is a name, its parent, and its position. A name with # is one for each side, given for the left. */
    private static final String BONES = """
            全ての親 - 0 0 0
            センター 全ての親 0 8 0
            グルーブ センター 0 8.2 0
            腰 グルーブ 0 12 0.2
            下半身 腰 0 13 -0.4
            上半身 腰 0 13 -0.4
            上半身2 上半身 0 14.2 -0.4
            首 上半身2 0 16.3 -0.1
            頭 首 0 17.1 -0.1
            両目 頭 0 20 -0.6
            #目 頭 0.4 17.8 -0.6
            #肩P 上半身2 0.25 15.9 -0.1
            #肩 #肩P 0.25 15.9 -0.1
            #肩C #肩 1.3 15.6 -0.1
            #腕 #肩C 1.3 15.6 -0.1
            #腕捩 #腕 2.42 14.8 -0.1
            #ひじ #腕捩 3.54 14 -0.1
            #手捩 #ひじ 4.52 13.3 -0.1
            #手首 #手捩 5.5 12.6 -0.1
            #親指０ #手首 5.6 12.4 -0.35
            #親指１ #親指０ 5.8 12.15 -0.55
            #親指２ #親指１ 6 11.95 -0.7
            #人指１ #手首 6.2 12.1 -0.3
            #人指２ #人指１ 6.48 11.9 -0.3
            #人指３ #人指２ 6.69 11.75 -0.3
            #中指１ #手首 6.2 12.1 -0.1
            #中指２ #中指１ 6.48 11.9 -0.1
            #中指３ #中指２ 6.69 11.75 -0.1
            #薬指１ #手首 6.2 12.1 0.1
            #薬指２ #薬指１ 6.48 11.9 0.1
            #薬指３ #薬指２ 6.69 11.75 0.1
            #小指１ #手首 6.2 12.1 0.3
            #小指２ #小指１ 6.41 11.95 0.3
            #小指３ #小指２ 6.55 11.85 0.3
            腰キャンセル# 下半身 0.85 10.76 -0.1
            #足 腰キャンセル# 0.85 10.76 -0.1
            #ひざ #足 0.85 6.05 -0.22
            #足首 #ひざ 0.85 1.35 0
            #つま先 #足首 0.85 0 -1.9
            #足先EX #足首 0.85 0.45 -1.2
            #足IK親 全ての親 0.85 0 0
            #足ＩＫ #足IK親 0.85 1.35 0
            #つま先ＩＫ #足ＩＫ 0.85 0 -1.9
            """;

    private static final List<String> SIDES = List.of("左", "右");

    static final CharacterModel MODEL = new StandardMmdRig().build();

    private final CharacterModel.Builder model = CharacterModel.builder().name("standard");
    private final List<String> names = new ArrayList<>();

    private StandardMmdRig() {}

    private CharacterModel build() {
        for (String row : BONES.strip().split("\n", -1)) {
            for (String side : row.contains("#") ? SIDES : SIDES.subList(0, 1)) {
                add(row.replace("#", side).split(" ", -1), side);
            }
        }
        for (String side : SIDES) {
            model.ikChain(IkChain.builder(bone(side + "足ＩＫ"), bone(side + "足首"))
                    .iterations(40)
                    .stepLimit(2)
                    .link(bone(side + "ひざ"), new Vector3f((float) -Math.PI, 0, 0), new Vector3f(-0.0087f, 0, 0))
                    .link(bone(side + "足"))
                    .build());
            model.ikChain(IkChain.builder(bone(side + "つま先ＩＫ"), bone(side + "つま先"))
                    .iterations(3)
                    .stepLimit(4)
                    .link(bone(side + "足首"))
                    .build());
        }
        for (String morph : List.of("あ", "い", "う", "え", "お", "まばたき", "ウィンク２", "ｳｨﾝｸ２右")) {
            model.morph(Morph.builder(morph, Morph.Kind.VERTEX).build());
        }
        return model.build();
    }

    private void add(String[] cells, String side) {
        String name = cells[0];
        float outwards = side.equals("左") ? 1 : -1;
        Bone.Builder bone = Bone.builder(name)
                .parent(bone(cells[1]))
                .position(
                        outwards * Float.parseFloat(cells[2]), Float.parseFloat(cells[3]), Float.parseFloat(cells[4]));
        if (name.endsWith("捩")) {
            bone.fixedAxis(outwards * 7, -5, 0);
        } else if (name.equals(side + "目")) {
            bone.append(bone("両目"), 1, true, false);
        } else if (name.endsWith("肩C")) {
            bone.append(bone(side + "肩P"), -1, true, false);
        } else if (name.startsWith("腰キャンセル")) {
            bone.append(bone("腰"), -1, true, false);
        }
        names.add(name);
        model.bone(bone.build());
    }

    private int bone(String name) {
        return names.indexOf(name);
    }
}

package dev.karakuri.animation.internal.naming;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Finds a model's bones and morphs across letter widths, case, separators and the standard English names. */
final class LooseNames {
    private final NameTable table;
    private final Map<String, Integer> bones = new HashMap<>();
    private final Map<String, Integer> morphs = new HashMap<>();

    /** Own names win over English ones. Among equals the first bone wins, and the last morph. */
    LooseNames(
            List<String> boneNames,
            List<String> englishBoneNames,
            List<String> morphNames,
            List<String> englishMorphNames) {
        table = NameTable.of(boneNames);
        for (List<String> names : List.of(boneNames, englishBoneNames)) {
            NameTable own = NameTable.of(names);
            for (int bone = 0; bone < names.size(); bone++) {
                bones.putIfAbsent(own.key(names.get(bone)), bone);
            }
        }
        for (List<String> names : List.of(englishMorphNames, morphNames)) {
            for (int morph = 0; morph < names.size(); morph++) {
                morphs.put(NameTable.MMD.key(names.get(morph)), morph);
            }
        }
        bones.remove("");
        morphs.remove("");
    }

    /** The bone of a name that stands alone, or -1. "LeftLeg" means what it would in the model's own rig. */
    int bone(String name) {
        boolean likeOwn = name.startsWith("Left") || name.startsWith("Right");
        NameTable own = NameTable.of(List.of(name));
        return bones.getOrDefault((own == NameTable.MMD && likeOwn ? table : own).key(name), -1);
    }

    /** Finds the bones of another rig's names, all by one table. */
    ToIntFunction<String> bonesOf(List<String> rig) {
        NameTable theirs = NameTable.of(rig);
        return theirs == NameTable.MMD ? this::bone : name -> bones.getOrDefault(theirs.key(name), -1);
    }

    /** The morph of a name, or -1. */
    int morph(String name) {
        return morphs.getOrDefault(NameTable.MMD.key(name), -1);
    }
}

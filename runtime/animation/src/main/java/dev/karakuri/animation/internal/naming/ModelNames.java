package dev.karakuri.animation.internal.naming;

import dev.karakuri.animation.internal.check.Require;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Finds one model's bones and morphs by name. Safe to share between threads. */
public final class ModelNames {
    public final List<String> bones;
    public final List<String> morphs;

    private final List<String> englishBones;
    private final List<String> englishMorphs;
    private final Map<String, Integer> boneIndices = new HashMap<>();
    private final Map<String, Integer> morphIndices = new HashMap<>();

    /** Made on first use, since many callers never need it. A race only makes it twice. */
    private volatile @Nullable LooseNames loose;

    public ModelNames(List<String> bones, List<String> englishBones, List<String> morphs, List<String> englishMorphs) {
        this.bones = bones;
        this.englishBones = englishBones;
        this.morphs = morphs;
        this.englishMorphs = englishMorphs;
        for (int i = 0; i < bones.size(); i++) {
            boneIndices.putIfAbsent(bones.get(i), i);
        }
        for (int i = 0; i < morphs.size(); i++) {
            morphIndices.put(morphs.get(i), i);
        }
    }

    /** The first bone of exactly this name, or -1. */
    public int exactBone(String name) {
        return boneIndices.getOrDefault(name, -1);
    }

    /** The last morph of exactly this name, or -1. */
    public int exactMorph(String name) {
        return morphIndices.getOrDefault(name, -1);
    }

    /** The bone of this name, or else of a name that means the same, or -1. */
    public int bone(String name) {
        int bone = exactBone(Objects.requireNonNull(name, "name"));
        return bone >= 0 ? bone : loose().bone(name);
    }

    /** The morph of this name, or else of a name that means the same, or -1. */
    public int morph(String name) {
        int morph = exactMorph(Objects.requireNonNull(name, "name"));
        return morph >= 0 ? morph : loose().morph(name);
    }

    /** Finds the bones that another rig's names mean, all by one table. */
    public ToIntFunction<String> bonesOf(List<String> rig) {
        return loose().bonesOf(rig);
    }

    public int requireBone(String name) {
        return require(bone(name), "bone", name, bones);
    }

    public int requireMorph(String name) {
        return require(morph(name), "morph", name, morphs);
    }

    /** Returns {@code found} unless it is -1, and then says which of the known names are nearest. */
    private static int require(int found, String kind, String name, List<String> known) {
        if (found < 0) {
            List<String> nearest = NearestNames.of(name, known);
            String hint = nearest.isEmpty() ? "" : ", such as " + String.join(" or ", nearest);
            throw Require.broken(kind, '"' + name + '"', "a " + kind + " of the model" + hint);
        }
        return found;
    }

    private LooseNames loose() {
        LooseNames names = loose;
        if (names == null) {
            names = new LooseNames(bones, englishBones, morphs, englishMorphs);
            loose = names;
        }
        return names;
    }
}

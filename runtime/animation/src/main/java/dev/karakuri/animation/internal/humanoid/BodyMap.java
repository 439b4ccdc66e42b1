package dev.karakuri.animation.internal.humanoid;

import dev.karakuri.animation.HumanBone;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which bone is each part of a body. Immutable. */
public final class BodyMap {
    /** Every part, each after its parent. Arrays by part go in this order. */
    public static final List<HumanBone> PARTS = List.of(HumanBone.values());

    private final int[] bones;

    public BodyMap(Map<HumanBone, Integer> bones) {
        this.bones =
                PARTS.stream().mapToInt(part -> bones.getOrDefault(part, -1)).toArray();
    }

    @SuppressWarnings("EnumOrdinal") // only for arrays that live in memory
    public static int index(HumanBone part) {
        return part.ordinal();
    }

    /** The twin of a part on the left. */
    public static HumanBone onTheRight(HumanBone left) {
        return HumanBone.valueOf(left.name().replace("LEFT", "RIGHT"));
    }

    /** Or -1. */
    public int bone(HumanBone part) {
        return bones[index(part)];
    }

    public boolean has(HumanBone part) {
        return bone(part) >= 0;
    }

    public boolean isComplete() {
        return PARTS.stream().allMatch(part -> has(part) || !part.isRequired());
    }

    /** The nearest part above that the body has; null for the hips. */
    public @Nullable HumanBone above(HumanBone part) {
        HumanBone above = part.parent();
        return above == null || has(above) ? above : above(above);
    }
}

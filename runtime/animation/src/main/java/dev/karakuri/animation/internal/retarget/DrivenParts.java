package dev.karakuri.animation.internal.retarget;

import static dev.karakuri.animation.HumanBone.HIPS;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import dev.karakuri.animation.internal.naming.HumanoidNames;
import dev.karakuri.animation.internal.sampling.BoundMotion;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Which parts of the body a motion moves, so that one for the arms or the face leaves the rest to the layers below. */
final class DrivenParts {
    private static final Set<HumanBone> BACK = EnumSet.range(HumanBone.SPINE, HumanBone.NECK);
    private static final Set<HumanBone> LEGS = EnumSet.range(HumanBone.LEFT_UPPER_LEG, HumanBone.RIGHT_TOES);

    /** Parts that only make sense together, since rigs share a turn among them differently. */
    private static final List<Set<HumanBone>> GROUPS = List.of(
            BACK,
            EnumSet.range(HumanBone.LEFT_SHOULDER, HumanBone.LEFT_HAND),
            EnumSet.range(HumanBone.RIGHT_SHOULDER, HumanBone.RIGHT_HAND));

    private DrivenParts() {}

    static Set<HumanBone> of(HumanoidRig source, BoundMotion motion) {
        Set<HumanBone> driven = EnumSet.noneOf(HumanBone.class);
        BodyMap body = source.body();
        for (HumanBone part : BodyMap.PARTS) {
            HumanBone above = body.above(part);
            if (drives(source, motion, body.bone(part), above == null ? -1 : body.bone(above))) {
                driven.add(part);
            }
        }
        // A scene graph's clip leaves out what stays at rest, and its rest pose may not be the target's.
        if (motion.channels.nodes.parts.length > 0 && !driven.isEmpty()) {
            return EnumSet.allOf(HumanBone.class);
        }
        if (driven.contains(HIPS)
                || LEGS.stream().anyMatch(driven::contains)
                || drives(source, motion, HumanoidNames.legGoal(source.names(), true), -1)
                || drives(source, motion, HumanoidNames.legGoal(source.names(), false), -1)) {
            driven.add(HIPS);
            driven.addAll(LEGS);
            driven.addAll(BACK);
        }
        if (motion.drives(HumanoidNames.bothEyes(source.names()))) {
            driven.addAll(List.of(HumanBone.LEFT_EYE, HumanBone.RIGHT_EYE));
        }
        GROUPS.stream()
                .filter(group -> group.stream().anyMatch(driven::contains))
                .forEach(driven::addAll);
        return driven;
    }

    /** Whether a track moves the bone, or one above it that does not also carry {@code beside}. */
    private static boolean drives(HumanoidRig source, BoundMotion motion, int bone, int beside) {
        for (int at = bone; at >= 0 && !source.skeleton().isAtOrBelow(beside, at); at = source.skeleton().parents[at]) {
            if (motion.drives(at)) {
                return true;
            }
        }
        return false;
    }
}

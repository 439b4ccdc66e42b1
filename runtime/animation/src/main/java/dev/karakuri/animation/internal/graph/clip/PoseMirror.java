package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.IkChain;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Pose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Swaps a pose's left and right. Every bone departs from rest in the model's axes, so no bone's own axes matter. Doing it
 * twice gives the pose back. Immutable.
 */
final class PoseMirror {
    private static final Pattern SIDE =
            Pattern.compile("[左右]|(?:Left|Right)(?![a-z])|(?<![A-Za-z])(?:left|right|[lrLR])(?![a-z])");

    /** Each is followed or preceded by its opposite. */
    private static final List<String> SIDES = List.of("左", "右", "Left", "Right", "left", "right", "L", "R", "l", "r");

    private final int[] bones;
    private final int[] morphs;
    private final int[] chains;

    /** Each is -1 if it is the axis from side to side, and otherwise 1. */
    private final float signX;

    private final float signZ;

    PoseMirror(CharacterModel model, boolean acrossX) {
        signX = acrossX ? -1 : 1;
        signZ = -signX;
        bones = partners(model.bones().stream().map(Bone::name).toList());
        morphs = partners(model.morphs().stream().map(Morph::name).toList());
        for (HumanBone part : HumanBone.values()) {
            int one = model.humanoid().bone(part);
            int other = model.humanoid().bone(Objects.requireNonNull(HumanBone.ofVrmName(opposite(part.vrmName()))));
            if (one >= 0 && other >= 0) {
                pair(bones, one, other);
            }
        }
        List<IkChain> ik = model.ikChains();
        chains = unpaired(ik.size());
        for (int one = 0; one < chains.length; one++) {
            for (int other = 0; other < one; other++) {
                int goal = ik.get(one).goal();
                if (bones[goal] != goal && bones[goal] == ik.get(other).goal()) {
                    pair(chains, one, other);
                }
            }
        }
    }

    /** A name with each word for one side replaced by that for the other. */
    static String opposite(String name) {
        StringBuilder swapped = new StringBuilder();
        int end = 0;
        for (Matcher side = SIDE.matcher(name); side.find(); end = side.end()) {
            swapped.append(name, end, side.start()).append(SIDES.get(SIDES.indexOf(side.group()) ^ 1));
        }
        return swapped.append(name, end, name.length()).toString();
    }

    /** The last four are scratch space. */
    void apply(Pose pose, Vector3f vector, Vector3f otherVector, Quaternionf turn, Quaternionf otherTurn) {
        for (int bone = 0; bone < bones.length; bone++) {
            int other = bones[bone];
            if (other >= bone) {
                pose.localOffset(bone, vector).mul(signX, 1, signZ);
                pose.localOffset(other, otherVector).mul(signX, 1, signZ);
                pose.setLocalOffset(other, vector).setLocalOffset(bone, otherVector);
                reflect(pose.localRotation(bone, turn));
                reflect(pose.localRotation(other, otherTurn));
                pose.setLocalRotation(other, turn).setLocalRotation(bone, otherTurn);
            }
            if (other > bone && pose.hasScale()) {
                pose.localScale(bone, vector);
                pose.setLocalScale(bone, pose.localScale(other, otherVector)).setLocalScale(other, vector);
            }
        }
        for (int morph = 0; morph < morphs.length; morph++) {
            if (morphs[morph] > morph) {
                float weight = pose.morphWeight(morph);
                pose.setMorphWeight(morph, pose.morphWeight(morphs[morph])).setMorphWeight(morphs[morph], weight);
            }
        }
        for (int chain = 0; chain < chains.length; chain++) {
            if (chains[chain] > chain) {
                float weight = pose.ikWeight(chain);
                pose.setIkWeight(chain, pose.ikWeight(chains[chain])).setIkWeight(chains[chain], weight);
            }
        }
    }

    private void reflect(Quaternionf turn) {
        turn.set(-signX * turn.x, -turn.y, -signZ * turn.z, turn.w);
    }

    private static int[] partners(List<String> names) {
        int[] partners = unpaired(names.size());
        Map<String, Integer> waiting = new HashMap<>();
        for (int i = 0; i < partners.length; i++) {
            String opposite = opposite(names.get(i));
            Integer other = opposite.equals(names.get(i)) ? null : waiting.remove(opposite);
            if (other == null) {
                waiting.putIfAbsent(names.get(i), i);
            } else {
                pair(partners, i, other);
            }
        }
        return partners;
    }

    private static int[] unpaired(int count) {
        int[] partners = new int[count];
        for (int i = 0; i < count; i++) {
            partners[i] = i;
        }
        return partners;
    }

    private static void pair(int[] partners, int one, int other) {
        int oneLeaves = partners[one];
        int otherLeaves = partners[other];
        partners[oneLeaves] = oneLeaves;
        partners[otherLeaves] = otherLeaves;
        partners[one] = other;
        partners[other] = one;
    }
}

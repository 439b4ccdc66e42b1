package dev.karakuri.mmd.internal.convert;

import dev.karakuri.mmd.PmdIkChain;
import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.PmdSections;
import dev.karakuri.mmd.internal.sections.PmxSections;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves PMD's list of IK chains onto bones. PMD solves its chains in the order of the list, and PMX as it reaches their
 * goals by layer and index; so a goal that would come too early, and all below it, is put in a later layer.
 */
public final class PmdIkOrder {
    private final List<PmxBone> bones;
    private final List<Integer> goals;
    private final Map<Integer, Integer> turnOfGoal = new HashMap<>();
    /** The bones that wait, by the bone that they wait for. */
    private final Map<Integer, List<Integer>> waiting = new HashMap<>();

    private final boolean[] placed;
    private int layer;
    private int previous = -1;

    private PmdIkOrder(List<PmxBone> bones, List<Integer> goals) {
        this.bones = bones;
        this.goals = goals;
        this.placed = new boolean[bones.size()];
        goals.forEach(goal -> turnOfGoal.put(goal, turnOfGoal.size()));
    }

    public static void addChains(PmdSections pmd, PmxSections pmx, RepairLog repairs) {
        List<Integer> goals = new ArrayList<>();
        for (PmdIkChain chain : PmdConverter.ownedChains(pmd, repairs)) {
            int goal = chain.goal;
            PmxBone owner = pmx.bones.get(goal);
            if (owner.has(PmxBone.IK)) {
                repairs.numbers("bone", goal, owner.name)
                        .note(
                                "lossy-conversion",
                                "PMX gives a bone one IK chain; each further one went to a new child, named with a +,"
                                        + " which a motion's IK switches do not reach");
                PmxBone child = new PmxBone(owner.name + "+");
                child.parent = goal;
                child.position.set(owner.position);
                child.flags &= ~PmxBone.VISIBLE;
                goal = pmx.bones.size();
                pmx.bones.add(child);
            }
            PmdConverter.setIk(pmd, chain, pmx.bones.get(goal));
            goals.add(goal);
        }
        if (!goals.equals(goals.stream().sorted().toList())) {
            new PmdIkOrder(pmx.bones, goals).assignLayers(pmd.bones.size());
        }
    }

    private void assignLayers(int originalBones) {
        // A new child takes its turn as early as it can, not at its index at the end.
        for (int bone = originalBones; bone < bones.size(); bone++) {
            visit(bone);
        }
        for (int bone = 0; bone < originalBones; bone++) {
            visit(bone);
        }
        for (int bone = 0; bone < bones.size(); bone++) {
            if (!placed[bone]) {
                bones.get(bone).layer = layer + 1;
            }
        }
    }

    private void visit(int first) {
        Deque<Integer> ready = new ArrayDeque<>(List.of(first));
        while (!ready.isEmpty()) {
            int bone = ready.removeFirst();
            int awaited = awaitedBy(bone);
            if (awaited >= 0) {
                waiting.computeIfAbsent(awaited, unused -> new ArrayList<>()).add(bone);
                continue;
            }
            layer += bone < previous ? 1 : 0;
            previous = bone;
            bones.get(bone).layer = layer;
            placed[bone] = true;
            ready.addAll(waiting.getOrDefault(bone, List.of()));
        }
    }

    /** The bone that must be placed before this one and is not yet, or -1. */
    private int awaitedBy(int bone) {
        int parent = bones.get(bone).parent;
        if (parent >= 0 && parent < placed.length && !placed[parent]) {
            return parent;
        }
        int turn = turnOfGoal.getOrDefault(bone, 0);
        return turn > 0 && !placed[goals.get(turn - 1)] ? goals.get(turn - 1) : -1;
    }
}

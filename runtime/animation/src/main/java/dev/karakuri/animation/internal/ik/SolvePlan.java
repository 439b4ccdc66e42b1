package dev.karakuri.animation.internal.ik;

import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order in which a model's appends, IK chains and constraints are worked out. */
public final class SolvePlan {
    public final PackedChain[] chains;
    public final int[] chainGoals;

    /** The work of a pose in order: a bone's index to apply its append, or ~index to solve a chain. */
    public final int[] steps;

    final int firstStepAfterPhysics;

    /** They follow the steps before physics, each after those that it reads. */
    final NodeConstraint[] constraints;

    private final PackedSkeleton rig;

    /** The {@code constraints} go by bone, with null for a bone that has none. */
    public SolvePlan(
            PackedSkeleton rig, List<ChainSpec> specs, boolean inListOrder, @Nullable ConstraintSpec[] constraints) {
        this.rig = rig;
        chains =
                specs.stream().map(chain -> new PackedChain(chain, rig.parents)).toArray(PackedChain[]::new);
        chainGoals = specs.stream().mapToInt(ChainSpec::goal).toArray();
        this.constraints = NodeConstraint.inOrder(rig, constraints);

        List<List<Integer>> chainsAtVisit = chainsAtEachVisit(inListOrder);
        List<Integer> work = new ArrayList<>();
        boolean[] visited = new boolean[rig.boneCount];
        int physicsAt = -1;
        for (int visit = 0; visit < rig.boneCount; visit++) {
            if (physicsAt < 0 && rig.bones[rig.order[visit]].afterPhysics()) {
                physicsAt = work.size();
            }
            visit(rig.order[visit], visited, work);
            for (int chain : chainsAtVisit.get(visit)) {
                int[] links = chains[chain].links;
                for (int link = links.length - 1; link >= 0; link--) {
                    visit(links[link], visited, work);
                }
                visit(chains[chain].effector, visited, work);
                work.add(~chain);
            }
        }
        steps = work.stream().mapToInt(Integer::intValue).toArray();
        firstStepAfterPhysics = physicsAt < 0 ? steps.length : physicsAt;
    }

    /** Whether anything is left to solve after physics. */
    public boolean hasStepsAfterPhysics() {
        return firstStepAfterPhysics < steps.length;
    }

    /** Whether it leaves every pose as it is. */
    public boolean isEmpty() {
        return steps.length == 0 && constraints.length == 0;
    }

    private void visit(int bone, boolean[] visited, List<Integer> work) {
        int source = rig.bones[bone].append().source();
        if (!visited[bone] && source >= 0 && source != bone) {
            work.add(bone);
        }
        visited[bone] = true;
    }

    private List<List<Integer>> chainsAtEachVisit(boolean inListOrder) {
        int[] visitOf = new int[rig.boneCount];
        List<List<Integer>> result = new ArrayList<>();
        for (int visit = 0; visit < rig.boneCount; visit++) {
            visitOf[rig.order[visit]] = visit;
            result.add(new ArrayList<>());
        }
        int previous = 0;
        for (int chain = 0; chain < chains.length; chain++) {
            previous = Math.max(visitOf[chains[chain].goal], inListOrder ? previous : 0);
            result.get(previous).add(chain);
        }
        return result;
    }
}

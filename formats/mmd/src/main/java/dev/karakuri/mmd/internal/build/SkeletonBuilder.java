package dev.karakuri.mmd.internal.build;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.IkChain;
import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.internal.check.RepairLog;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;

/** Repairs and packs a document's bones and IK chains. Every bone keeps its index. */
final class SkeletonBuilder {
    /** Ratios multiply along a chain of appends, so they are held to far less than other numbers. */
    private static final float LARGEST_RATIO = 1e4f;

    private final List<PmxBone> bones;
    private final RepairLog repairs;
    private final CharacterModel.Builder dest;

    SkeletonBuilder(List<PmxBone> bones, RepairLog repairs, CharacterModel.Builder dest) {
        this.bones = bones;
        this.repairs = repairs;
        this.dest = dest;
    }

    void addBones() {
        int[] parents = parents();
        Set<String> names = new HashSet<>();
        for (int i = 0; i < bones.size(); i++) {
            PmxBone bone = bones.get(i);
            RepairLog.Numbers part = part(i);
            if (!names.add(bone.name) && !bone.name.isEmpty()) {
                part.note("duplicate-name", "an earlier bone has the same name; tracks drive that one");
            }
            Vector3f position = part.sane(bone.position);
            Bone.Builder out = Bone.builder(bone.name)
                    .englishName(bone.englishName)
                    .parent(parents[i])
                    .position(position.x, position.y, position.z)
                    .layer(bone.layer)
                    .afterPhysics(bone.has(PmxBone.AFTER_PHYSICS));
            if (bone.has(PmxBone.FIXED_AXIS)) {
                Vector3f axis = part.sane(bone.fixedAxis);
                if (axis.lengthSquared() > 0) {
                    out.fixedAxis(axis.x, axis.y, axis.z);
                } else {
                    part.note("bad-bone", "the fixed axis has no direction; let it turn freely");
                }
            }
            if (bone.has(PmxBone.APPEND_ROTATION | PmxBone.APPEND_TRANSLATION) && bone.appendSource != -1) {
                setAppend(i, part, out);
            }
            dest.bone(out.build());
            if (bone.has(PmxBone.IK)) {
                addChain(i, bone);
            }
        }
    }

    /** Adds the chain that the IK fields of {@code settings} describe, with the bone {@code goal} as its goal. */
    void addChain(int goal, PmxBone settings) {
        RepairLog.Numbers part = part(goal);
        if (!isBone(settings.ikEffector)) {
            part.note("bad-ik", "the IK target is not a bone; dropped the chain");
            return;
        }
        IkChain.Builder chain = IkChain.builder(goal, settings.ikEffector)
                .iterations(settings.ikIterations < 0 ? (int) part.replaced(0) : settings.ikIterations)
                .stepLimit(Math.abs(part.sane(settings.ikStepLimit, 1)));
        for (PmxBone.IkLink link : settings.ikLinks) {
            if (!isBone(link.bone)) {
                part.note("bad-ik", "an IK link is not a bone; dropped the link");
            } else if (link.limited) {
                chain.link(link.bone, part.sane(link.lower), part.sane(link.upper));
            } else {
                chain.link(link.bone);
            }
        }
        dest.ikChain(chain.build());
    }

    private void setAppend(int index, RepairLog.Numbers part, Bone.Builder out) {
        PmxBone bone = bones.get(index);
        if (!isBone(bone.appendSource) || bone.appendSource == index) {
            part.note("bad-bone", "it appends from itself or from no bone; dropped the append");
            return;
        }
        float ratio = Math.abs(bone.appendRatio) <= LARGEST_RATIO ? bone.appendRatio : part.replaced(0);
        out.append(bone.appendSource, ratio, bone.has(PmxBone.APPEND_ROTATION), bone.has(PmxBone.APPEND_TRANSLATION))
                .appendsLocally(bone.has(PmxBone.APPEND_LOCAL));
    }

    private int[] parents() {
        int[] parents = new int[bones.size()];
        for (int i = 0; i < parents.length; i++) {
            parents[i] = bones.get(i).parent;
            if (parents[i] != -1 && !isBone(parents[i])) {
                part(i).note("bad-bone", "the parent is not a bone; made it a root");
                parents[i] = -1;
            }
        }
        int[] reachedFrom = new int[parents.length];
        for (int start = 0; start < parents.length; start++) {
            int bone = start;
            while (bone >= 0 && reachedFrom[bone] == 0) {
                reachedFrom[bone] = start + 1;
                bone = parents[bone];
            }
            if (bone >= 0 && reachedFrom[bone] == start + 1) {
                breakLoop(bone, parents);
            }
        }
        return parents;
    }

    /** Parents usually precede their children, so the first bone of a loop is the one whose parent is wrong. */
    private void breakLoop(int member, int[] parents) {
        int first = member;
        for (int bone = parents[member]; bone != member; bone = parents[bone]) {
            first = Math.min(first, bone);
        }
        parents[first] = -1;
        part(first).note("parent-loop", "it is its own ancestor; made it a root");
    }

    private RepairLog.Numbers part(int bone) {
        return repairs.numbers("bone", bone, bones.get(bone).name);
    }

    private boolean isBone(int index) {
        return index >= 0 && index < bones.size();
    }
}

package dev.karakuri.content.internal.cat;

import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.PmxBone.IkLink;
import dev.karakuri.mmd.PmxDocument;

/** Writes the {@link Bone}s into a document, with their IK and the bones that follow others. */
final class Rig {
    private Rig() {}

    static void addTo(PmxDocument document) {
        for (Bone.Sided sided : Bone.ALL) {
            PmxBone bone = new PmxBone(sided.name());
            bone.englishName = sided.englishName();
            sided.position().copyTo(bone.position);
            Bone parent = sided.bone().parent;
            bone.parent = parent == null ? -1 : parent.index(sided.side());
            drive(bone, sided.bone(), sided.side());
            document.bones.add(bone);
        }
        // An editor draws each bone towards its first child that lies elsewhere.
        for (int index = document.bones.size() - 1; index > 0; index--) {
            PmxBone child = document.bones.get(index);
            PmxBone parent = document.bones.get(child.parent);
            if (!child.position.equals(parent.position)) {
                parent.flags |= PmxBone.TAIL_IS_BONE;
                parent.tailBone = index;
            }
        }
    }

    private static void drive(PmxBone bone, Bone kind, Side side) {
        switch (kind) {
            case ROOT, CENTER, GROOVE -> bone.flags |= PmxBone.MOVABLE;
            case EYE -> bone.setAppendRotation(Bone.EYES.index(), 1);
            case ARM_EASE -> bone.setAppendRotation(Bone.ARM.index(side), Bone.ARM_SHARE - 1);
            case ELBOW_EASE -> bone.setAppendRotation(Bone.ELBOW.index(side), Bone.ELBOW_SHARE - 1);
            case ARM_HALF -> bone.setAppendRotation(Bone.ARM.index(side), Bone.ARM_SHARE / 2);
            case ELBOW_HALF -> bone.setAppendRotation(Bone.ELBOW.index(side), Bone.ELBOW_SHARE / 2);
            case LEG_HALF -> followHalfway(bone, Bone.LEG.index(side));
            case KNEE_HALF -> followHalfway(bone, Bone.KNEE.index(side));
            case ARM_TWIST, WRIST_TWIST -> {
                bone.flags |= PmxBone.FIXED_AXIS;
                side.place(Anatomy.ALONG_ARM).copyTo(bone.fixedAxis);
            }
            case LEG_IK ->
                bone.setIk(
                        Bone.ANKLE.index(side),
                        40,
                        2,
                        IkLink.knee(Bone.KNEE.index(side)),
                        new IkLink(Bone.LEG.index(side)));
            case TOE_IK -> bone.setIk(Bone.TOE.index(side), 3, 4, new IkLink(Bone.ANKLE.index(side)));
            default -> {}
        }
    }

    /** In a later layer, so that IK has turned the joint by then. */
    private static void followHalfway(PmxBone bone, int joint) {
        bone.setAppendRotation(joint, 0.5f).layer = 1;
    }
}

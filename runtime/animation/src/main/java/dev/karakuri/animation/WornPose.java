package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.function.ToIntFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Gives the bones and morphs of clothes the pose that those of the same names have in their wearer. */
final class WornPose implements PoseModifier {
    /** Rest transforms this near to each other are the same. */
    private static final float SAME = 1e-4f;

    private final Puppet wearer;

    /** The clothes' bones that the wearer has, each after its parent. */
    private final int[] bones;

    /** For each of the clothes' bones and morphs, the wearer's, or -1. */
    private final int[] theirBones;

    private final int[] theirMorphs;

    /** For each bone, what turns its rest axes into the wearer's; null where its local transform can be copied. */
    private final @Nullable Quaternionf[] corrections;

    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    WornPose(Puppet wearer, CharacterModel clothes) {
        this.wearer = wearer;
        CharacterModel body = wearer.model();
        ToIntFunction<String> loosely = body.names.bonesOf(clothes.names.bones);
        theirBones = clothes.names.bones.stream()
                .mapToInt(name -> body.findBone(name) >= 0 ? body.findBone(name) : loosely.applyAsInt(name))
                .toArray();
        theirMorphs = clothes.names.morphs.stream().mapToInt(body::findMorph).toArray();
        bones = clothes.rig.inOrder(bone -> theirBones[bone] >= 0);
        if (bones.length == 0) {
            throw Require.broken("clothes", clothes, "a model with bones of the same names as " + body);
        }
        corrections = new Quaternionf[theirBones.length];
        for (int bone : bones) {
            int parent = clothes.rig.parents[bone];
            int theirParent = body.rig.parents[theirBones[bone]];
            boolean hangsAlike = parent < 0
                    ? theirParent < 0
                    : theirParent >= 0 && theirBones[parent] == theirParent && restsAlike(clothes, parent);
            corrections[bone] = hangsAlike && restsAlike(clothes, bone) ? null : correction(clothes, bone);
        }
    }

    @Override
    public void modify(double seconds, Pose pose) {
        PoseEvaluator shown = wearer.posed();
        PosedSkeleton theirs = shown.skeleton;
        PoseBuffer own = pose.buffer;
        for (int bone : bones) {
            int at = theirBones[bone] * SIZE;
            Quaternionf correction = corrections[bone];
            if (correction == null) {
                Transforms.copy(theirs.local, at, own.bones, bone * SIZE);
            } else {
                own.setModelPosition(bone, Transforms.position(theirs.world, at, position));
                own.setModelRotation(
                        bone, Transforms.rotation(theirs.world, at, rotation).mul(correction));
            }
            if (theirs.scales != null) {
                System.arraycopy(theirs.scales, 3 * theirBones[bone], own.scales(), 3 * bone, 3);
            }
        }
        for (int morph = 0; morph < theirMorphs.length; morph++) {
            if (theirMorphs[morph] >= 0) {
                own.morphs[morph] = shown.expandedMorphs[theirMorphs[morph]];
            }
        }
        own.visibility = Math.min(own.visibility, shown.pose.visibility);
    }

    private boolean restsAlike(CharacterModel clothes, int bone) {
        Quaternionf turn = correction(clothes, bone);
        Vector3fc theirs = wearer.model().bones().get(theirBones[bone]).position();
        return clothes.bones().get(bone).position().distance(theirs) < SAME
                && Vector3f.length(turn.x, turn.y, turn.z) < SAME;
    }

    /** Axes can be compared only between nodes; other bones are taken to rest in the same pose. */
    private Quaternionf correction(CharacterModel clothes, int bone) {
        Bone own = clothes.bones().get(bone);
        Bone theirs = wearer.model().bones().get(theirBones[bone]);
        if (own.spec.node() == null || theirs.spec.node() == null) {
            return new Quaternionf();
        }
        return own.restRotation().conjugate(new Quaternionf()).premul(theirs.restRotation());
    }
}

package dev.karakuri.bake.internal.keyframes;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Puppet;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finds the keys that give a puppet's pose on a player without IK or physics. Such a player still applies appends, bone
 * morphs and fixed axes, so the pose's own local transforms would count those twice. A second puppet plays the keys, and
 * what it misses by is taken out of them, which needs no second copy of the skeleton's rules.
 */
final class KeySolver implements AutoCloseable {
    /** Each pass settles one more link of a chain of appends. */
    private static final int MOST_PASSES = 32;

    private static final float SETTLED = 1e-5f;

    /** In model units or half radians: a tenth of a millimetre, or a tenth of a degree. */
    private static final float VISIBLE = 1e-3f;

    final Vector3f[] offsets;
    final Quaternionf[] rotations;

    /** The bones that have missed their place in some pose. */
    final BitSet missed = new BitSet();

    private final Puppet source;
    private final Puppet replay;
    private final List<Bone> bones;
    private final BitSet keyedBones;
    private final BitSet keyedMorphs;
    private final Quaternionf[] morphTurns;

    /** The same bones and morphs without appends, which shows what the morphs alone do. */
    private final Puppet morphsAlone;

    private final Vector3f offset = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** Only the bones and morphs of these two sets can have keys. */
    KeySolver(Puppet source, BitSet keyedBones, BitSet keyedMorphs) {
        this.source = source;
        this.keyedBones = keyedBones;
        this.keyedMorphs = keyedMorphs;
        replay = Puppet.builder(source.model()).solveIk(false).build();
        bones = source.model().bones();
        offsets = Stream.generate(Vector3f::new).limit(bones.size()).toArray(Vector3f[]::new);
        rotations = Stream.generate(Quaternionf::new).limit(bones.size()).toArray(Quaternionf[]::new);
        morphTurns = Stream.generate(Quaternionf::new).limit(bones.size()).toArray(Quaternionf[]::new);
        morphsAlone = Puppet.of(boneMorphsOf(source.model()));
    }

    private static CharacterModel boneMorphsOf(CharacterModel model) {
        CharacterModel.Builder bare = CharacterModel.builder();
        model.bones().forEach(bone -> bare.bone(Bone.builder(bone.name()).build()));
        model.morphs()
                .forEach(morph -> bare.morph(
                        morph.kind() == Morph.Kind.BONE
                                ? morph
                                : Morph.builder(morph.name(), Morph.Kind.BONE).build()));
        return bare.build();
    }

    /** Fills {@link #offsets} and {@link #rotations} for the pose that the source has now. */
    void solve() {
        keyedMorphs.stream()
                .forEach(morph ->
                        replay.morph(morph).setWeight(source.morph(morph).weight()));
        for (int morph = 0; morph < source.model().morphs().size(); morph++) {
            morphsAlone.morph(morph).setWeight(replay.morph(morph).effectiveWeight());
        }
        keyedBones.stream().forEach(bone -> {
            morphsAlone.bone(bone).localRotation(morphTurns[bone]);
            source.bone(bone).localOffset(offsets[bone]);
            keepOnAxis(bone, source.bone(bone).localRotation(rotations[bone]));
        });
        boolean changed = true;
        for (int pass = 0; changed && pass < MOST_PASSES; pass++) {
            keyedBones.stream()
                    .forEach(bone -> replay.bone(bone)
                            .setLocalOffset(offsets[bone].x, offsets[bone].y, offsets[bone].z)
                            .setLocalRotation(rotations[bone]));
            changed = false;
            for (int bone = keyedBones.nextSetBit(0); bone >= 0; bone = keyedBones.nextSetBit(bone + 1)) {
                changed |= correct(bone);
            }
        }
        for (int bone = 0; bone < bones.size(); bone++) {
            aim(bone);
            if (!offset.equals(replay.bone(bone).localOffset(new Vector3f()), VISIBLE)
                    || !isSame(rotation, replay.bone(bone).localRotation(new Quaternionf()), VISIBLE)) {
                missed.set(bone);
            }
        }
    }

    /** Moves a bone's key by what the replay misses, and returns whether that changed it. */
    private boolean correct(int bone) {
        aim(bone);
        offset.sub(replay.bone(bone).localOffset(new Vector3f())).add(offsets[bone]);
        // A bone turns by morph, key and append, in that order, and the first is known.
        Quaternionf undone = replay.bone(bone).localRotation(new Quaternionf()).conjugate();
        rotation.mul(undone)
                .mul(morphTurns[bone])
                .mul(rotations[bone])
                .premul(morphTurns[bone].conjugate(new Quaternionf()));
        keepOnAxis(bone, rotation.normalize());
        if (offset.equals(offsets[bone], SETTLED) && isSame(rotation, rotations[bone], SETTLED)) {
            return false;
        }
        offsets[bone].set(offset);
        rotations[bone].set(rotation);
        return true;
    }

    /** Sets the scratch transform to the bone's goal, which makes up for a parent that cannot follow its own. */
    private void aim(int bone) {
        int parent = bones.get(bone).parent();
        if (parent < 0 || (keyedBones.get(parent) && bones.get(parent).fixedAxis() == null)) {
            source.bone(bone).localOffset(offset);
            source.bone(bone).localRotation(rotation);
            return;
        }
        Quaternionf toParent =
                replay.bone(parent).modelRotation(new Quaternionf()).conjugate();
        source.bone(bone)
                .modelPosition(offset)
                .sub(replay.bone(parent).modelPosition(new Vector3f()))
                .rotate(toParent)
                .sub(bones.get(bone).position())
                .add(bones.get(parent).position());
        source.bone(bone).modelRotation(rotation).premul(toParent);
    }

    /** Leaves the twist about the bone's fixed axis, if it has one, which is all that a key can do there. */
    private void keepOnAxis(int bone, Quaternionf key) {
        Vector3fc axis = bones.get(bone).fixedAxis();
        if (axis != null) {
            float sine = axis.dot(key.x, key.y, key.z);
            key.rotationAxis(2 * (float) StrictMath.atan2(sine, key.w), axis);
        }
    }

    static boolean isSame(Quaternionf a, Quaternionf b, float within) {
        return a.equals(b, within) || a.equals(new Quaternionf(-b.x, -b.y, -b.z, -b.w), within);
    }

    @Override
    public void close() {
        replay.close();
        morphsAlone.close();
    }
}

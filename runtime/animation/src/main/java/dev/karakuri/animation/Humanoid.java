package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import dev.karakuri.animation.internal.humanoid.HumanoidFinder;
import dev.karakuri.animation.internal.humanoid.TPose;
import dev.karakuri.animation.internal.ik.PackedChain;
import dev.karakuri.animation.internal.ik.SolvePlan;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.naming.HumanoidNames;
import dev.karakuri.animation.internal.naming.ModelNames;
import dev.karakuri.animation.internal.retarget.HumanoidRig;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skinning.BindPose;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Which of a model's bones are which parts of a human body. Every model has one, which may lack some parts or all; retargeting, look-at,
 * foot planting and limb IK find their bones through it. To correct one:
 *
 * <pre>{@code
 * model = model.withHumanoid(model.humanoid().toBuilder().bone(HumanBone.HEAD, "Skull").build());
 * }</pre>
 *
 * <p>Immutable, and safe to share between threads.
 */
public final class Humanoid {
    private final ModelNames names;
    private final PackedSkeleton rig;
    private final SolvePlan plan;
    private final BindPose bindPose;
    private final Map<HumanBone, Integer> bones;

    /** Made on first use. A race only makes it twice. */
    private volatile @Nullable HumanoidRig packed;

    private Humanoid(Builder builder) {
        names = builder.names;
        rig = builder.rig;
        plan = builder.plan;
        bindPose = builder.bindPose;
        bones = new EnumMap<>(builder.bones);
    }

    /** Starts a humanoid for a model, with no parts. */
    public static Builder builder(CharacterModel model) {
        return new Builder(model.names, model.rig, model.solvePlan, model.bindPose);
    }

    /** The parts that a model's names or shape give away. */
    static Humanoid detect(CharacterModel model) {
        Builder builder = builder(model);
        if (model.rig.hasNodes && model.findBone("上半身") < 0) {
            HumanoidFinder.find(model.rig, model.names.bones).forEach(builder::bone);
        } else {
            Map<String, Integer> found = HumanoidNames.find(model.names);
            for (HumanBone part : HumanBone.values()) {
                builder.bone(part, found.getOrDefault(part.vrmName(), -1));
            }
        }
        return builder.build();
    }

    /** Starts a changed copy. */
    public Builder toBuilder() {
        Builder builder = new Builder(names, rig, plan, bindPose);
        builder.bones.putAll(bones);
        return builder;
    }

    /** The index of the bone that is a part, or -1 if the model lacks it. */
    public int bone(HumanBone part) {
        return bones.getOrDefault(Objects.requireNonNull(part, "part"), -1);
    }

    /** Whether it has every {@linkplain HumanBone#isRequired() required} part. */
    public boolean isComplete() {
        return missingBones().isEmpty();
    }

    /** The required parts that it lacks. */
    public List<HumanBone> missingBones() {
        return Stream.of(HumanBone.values())
                .filter(part -> part.isRequired() && bone(part) < 0)
                .toList();
    }

    /**
     * The bone that carries trunk and legs together, but not the legs' IK goals, or -1: MikuMikuDance's centre, and in
     * most other rigs the hips.
     */
    public int center() {
        int hips = bone(HumanBone.HIPS);
        int named = HumanoidNames.center(names);
        if (hips < 0 || rig.isAtOrBelow(hips, named)) {
            return named;
        }
        int center = hips;
        for (HumanBone part : List.of(HumanBone.SPINE, HumanBone.LEFT_UPPER_LEG, HumanBone.RIGHT_UPPER_LEG)) {
            while (bone(part) >= 0 && rig.parents[center] >= 0 && !rig.isAtOrBelow(bone(part), center)) {
                center = rig.parents[center];
            }
        }
        return center;
    }

    /** The index of the model's IK chain that places a foot or a hand, or -1. MikuMikuDance's legs have one. */
    public int ikChain(HumanBone tip) {
        boolean foot = tip == HumanBone.LEFT_FOOT || tip == HumanBone.RIGHT_FOOT;
        int goal = foot ? HumanoidNames.legGoal(names, tip == HumanBone.LEFT_FOOT) : -1;
        int reaching = -1;
        for (int chain = 0; chain < plan.chains.length; chain++) {
            PackedChain ik = plan.chains[chain];
            if (ik.goal == goal && ik.links.length > 0) {
                return chain;
            }
            if (reaching < 0 && ik.effector == bone(tip) && ik.links.length > 1) {
                reaching = chain;
            }
        }
        return reaching;
    }

    /**
     * The turn about Y, in world space and in whole quarters, from +Z to the way that the body faces at rest, by where
     * its limbs are. Nearly every model faces +Z; some glTF characters face -Z.
     */
    public Quaternionf facing(Quaternionf dest) {
        boolean legs = bone(HumanBone.LEFT_UPPER_LEG) >= 0 && bone(HumanBone.RIGHT_UPPER_LEG) >= 0;
        HumanBone left = legs ? HumanBone.LEFT_UPPER_LEG : HumanBone.LEFT_UPPER_ARM;
        HumanBone right = legs ? HumanBone.RIGHT_UPPER_LEG : HumanBone.RIGHT_UPPER_ARM;
        if (bone(left) < 0 || bone(right) < 0) {
            return dest.identity();
        }
        Vector3f across = rest(left).sub(rest(right));
        boolean alongX = Math.abs(across.x) >= Math.abs(across.z);
        return Rotations.about(new Vector3f(0, 1, 0), alongX ? across.x : 0, alongX ? 0 : across.z, dest);
    }

    /**
     * The turn that takes a part from the model's rest pose to a T pose: upright, with the arms level, the palms down and
     * the legs straight. It is a rotation in world space, for an unturned root. Trunk, thumbs and feet keep their shape.
     */
    public Quaternionf toTPose(HumanBone part, Quaternionf dest) {
        Objects.requireNonNull(part, "part");
        Quaternionf turn = new Quaternionf(rig().tPose().rotation(part));
        return facing(dest).mul(ModelSpace.mirror(turn));
    }

    /** Whether it is whole, with legs to measure by. */
    boolean canRetarget() {
        return isComplete() && legLength(HumanBone.LEFT_FOOT) > 1e-6f && legLength(HumanBone.LEFT_FOOT) < 1e9f;
    }

    HumanoidRig rig() {
        HumanoidRig made = packed;
        if (made == null) {
            BodyMap body = new BodyMap(bones);
            TPose tPose = new TPose(
                    rig,
                    body,
                    bindPose,
                    ModelSpace.mirror(facing(new Quaternionf())).conjugate());
            made = new HumanoidRig(names, rig, plan, body, tPose, center());
            packed = made;
        }
        return made;
    }

    /** The bone that is a part; throws if there is none. */
    int require(HumanBone part) {
        if (bone(part) < 0) {
            throw new IllegalArgumentException("the model has no bone that is known to be its " + part.vrmName()
                    + "; name one with CharacterModel.withHumanoid");
        }
        return bone(part);
    }

    /** The length of a leg from hip to ankle, in model space, or 0. */
    float legLength(HumanBone foot) {
        HumanBone shin = Objects.requireNonNull(foot.parent());
        HumanBone thigh = Objects.requireNonNull(shin.parent());
        if (bone(foot) < 0 || bone(shin) < 0 || bone(thigh) < 0) {
            return 0;
        }
        return rest(shin).distance(rest(thigh)) + rest(shin).distance(rest(foot));
    }

    /** Whether it was made for these bones, or for the first of them. */
    boolean fits(CharacterModel model) {
        List<String> theirs = model.names.bones;
        return theirs.size() >= rig.boneCount
                && theirs.subList(0, rig.boneCount).equals(names.bones);
    }

    /** The same parts in a model of the same bones. */
    Humanoid on(CharacterModel model) {
        Builder builder = builder(model);
        builder.bones.putAll(bones);
        return builder.build();
    }

    private Vector3f rest(HumanBone part) {
        return Transforms.position(rig.restPositions, 3 * bone(part), new Vector3f());
    }

    /** Collects the parts. For one thread. */
    public static final class Builder {
        private final ModelNames names;
        private final PackedSkeleton rig;
        private final SolvePlan plan;
        private final BindPose bindPose;
        private final Map<HumanBone, Integer> bones = new EnumMap<>(HumanBone.class);

        private Builder(ModelNames names, PackedSkeleton rig, SolvePlan plan, BindPose bindPose) {
            this.names = names;
            this.rig = rig;
            this.plan = plan;
            this.bindPose = bindPose;
        }

        /** Makes a bone a part. Its name is matched as {@link Puppet#bone(String)} does. */
        public Builder bone(HumanBone part, String name) {
            return bone(part, names.requireBone(name));
        }

        /** Makes a bone a part, and no longer any other, or with -1 leaves the part out. */
        public Builder bone(HumanBone part, int index) {
            Objects.requireNonNull(part, "part");
            if (Require.within("index", index, -1, rig.boneCount - 1) < 0) {
                bones.remove(part);
            } else {
                bones.values().remove(index);
                bones.put(part, index);
            }
            return this;
        }

        /** The parts so far. */
        public Humanoid build() {
            return new Humanoid(this);
        }
    }
}

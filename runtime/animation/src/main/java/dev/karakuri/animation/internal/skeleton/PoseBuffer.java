package dev.karakuri.animation.internal.skeleton;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.ShortSlerp;
import dev.karakuri.animation.internal.math.Transforms;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What motions say about a model at one time, before appends and IK. This is what gets blended. */
public final class PoseBuffer {
    /** Each bone's offset from its rest position and its rotation, relative to its parent. */
    public final float[] bones;

    public final float[] morphs;

    /** For each IK chain, 1 where it is on. */
    public final float[] ikWeights;

    /** For each bone, 1 where physics may move it, and 0 where it follows its keys. */
    public final float[] physicsWeights;

    /** False only if all of {@link #physicsWeights} are 1, as they are under nearly every motion. */
    public boolean switchesPhysics = true;

    public float visibility;

    /**
     * For each IK chain, a transform whose x says how exactly the chain is to end on its goal, from 0 to 1, and whose
     * rotation is that of a planted foot in model space. They are not blended.
     */
    public final float[] footholds;

    /** Bones that nobody will look at, which need not be sampled; usually null. */
    public boolean @Nullable [] skipped;

    /** Where the model stands. */
    public RootPlacement placement = new RootPlacement();

    private final PackedSkeleton rig;
    private final int[] chainGoals;
    private final float[] restMorphs;
    private final float[] scratch = new float[SIZE];
    private final Vector3f vector = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Matrix3f linear = new Matrix3f();
    private final ShortSlerp slerp = new ShortSlerp();
    private final Matrix3f product = new Matrix3f();

    /** Three factors a bone on its rest scale, which count only while {@link #scaled}. */
    private float[] scales = {};

    private boolean scaled;

    public PoseBuffer(PackedSkeleton rig, int[] chainGoals, float[] restMorphs) {
        this.rig = rig;
        this.chainGoals = chainGoals;
        this.restMorphs = restMorphs;
        bones = new float[rig.boneCount * SIZE];
        morphs = new float[restMorphs.length];
        ikWeights = new float[chainGoals.length];
        footholds = new float[chainGoals.length * SIZE];
        physicsWeights = new float[rig.boneCount];
        reset();
    }

    /** The scales, or null if all are 1. */
    public float @Nullable [] scalesIfAny() {
        return scaled ? scales : null;
    }

    /** The scales, for writing. Until the next reset the pose takes the slower, affine passes. */
    public float[] scales() {
        if (!scaled) {
            if (scales.length == 0) {
                scales = new float[3 * rig.boneCount];
            }
            Arrays.fill(scales, 1);
            scaled = true;
        }
        return scales;
    }

    public void reset() {
        System.arraycopy(rig.restPose, 0, bones, 0, bones.length);
        System.arraycopy(restMorphs, 0, morphs, 0, morphs.length);
        Arrays.fill(footholds, 0);
        setScales(rig.restScales);
        Arrays.fill(ikWeights, 1);
        if (switchesPhysics) {
            Arrays.fill(physicsWeights, 1);
            switchesPhysics = false;
        }
        skipped = null;
        visibility = 1;
    }

    public void set(PoseBuffer other) {
        System.arraycopy(other.bones, 0, bones, 0, bones.length);
        System.arraycopy(other.morphs, 0, morphs, 0, morphs.length);
        System.arraycopy(other.ikWeights, 0, ikWeights, 0, ikWeights.length);
        if (switchesPhysics || other.switchesPhysics) {
            System.arraycopy(other.physicsWeights, 0, physicsWeights, 0, physicsWeights.length);
            switchesPhysics = other.switchesPhysics;
        }
        setScales(other.scalesIfAny());
        skipped = other.skipped;
        visibility = other.visibility;
    }

    /** Moves {@code share} of the way to another pose, times a mask's weight for each bone and that for morphs. */
    public void mix(PoseBuffer other, float share, float @Nullable [] mask, float morphMask) {
        for (int bone = 0; bone < rig.boneCount; bone++) {
            float boneShare = mask == null ? share : share * mask[bone];
            int at = bone * SIZE;
            if (boneShare >= 1) {
                Transforms.copy(other.bones, at, bones, at);
            } else if (boneShare > 0) {
                Transforms.mix(bones, at, other.bones, at, boneShare, bones, at);
            }
        }
        mixAllButTransforms(other, share, mask, morphMask);
    }

    /** As {@link #mix}, but for the last bits, which a layer's fade has to keep. */
    public void mixQuickly(PoseBuffer other, float share, float @Nullable [] mask, float morphMask) {
        float[] to = other.bones;
        slerp.setShare(share);
        for (int bone = 0; bone < rig.boneCount; bone++) {
            float boneShare = mask == null ? share : share * mask[bone];
            int at = bone * SIZE;
            if (boneShare >= 1) {
                Transforms.copy(to, at, bones, at);
            } else if (boneShare > 0) {
                if (boneShare != slerp.share()) {
                    slerp.setShare(boneShare);
                }
                bones[at] += boneShare * (to[at] - bones[at]);
                bones[at + 1] += boneShare * (to[at + 1] - bones[at + 1]);
                bones[at + 2] += boneShare * (to[at + 2] - bones[at + 2]);
                // Many bones rest in both.
                if (bones[at + 3] != to[at + 3]
                        || bones[at + 4] != to[at + 4]
                        || bones[at + 5] != to[at + 5]
                        || bones[at + 6] != to[at + 6]) {
                    slerp.mix(bones, at + Transforms.ROTATION, to, at + Transforms.ROTATION, bones, at);
                }
            }
        }
        mixAllButTransforms(other, share, mask, morphMask);
    }

    private void mixAllButTransforms(PoseBuffer other, float share, float @Nullable [] mask, float morphMask) {
        if (scaled || other.scaled) {
            float[] own = scales();
            for (int at = 0; at < own.length; at++) {
                own[at] += (mask == null ? share : share * mask[at / 3])
                        * ((other.scaled ? other.scales[at] : 1) - own[at]);
            }
        }
        float morphShare = share * morphMask;
        for (int morph = 0; morph < morphs.length; morph++) {
            morphs[morph] += morphShare * (other.morphs[morph] - morphs[morph]);
        }
        for (int chain = 0; chain < ikWeights.length; chain++) {
            float chainShare = mask == null ? share : share * mask[chainGoals[chain]];
            ikWeights[chain] += chainShare * (other.ikWeights[chain] - ikWeights[chain]);
        }
        switchesPhysics |= other.switchesPhysics;
        for (int bone = 0; switchesPhysics && bone < rig.boneCount; bone++) {
            float boneShare = mask == null ? share : share * mask[bone];
            physicsWeights[bone] += boneShare * (other.physicsWeights[bone] - physicsWeights[bone]);
        }
        if (mask == null) {
            visibility += share * (other.visibility - visibility);
        }
    }

    /** Adds another pose's departure from rest, in each bone's own axes. */
    public void add(PoseBuffer other) {
        for (int at = 0; at < bones.length; at += SIZE) {
            bones[at] += other.bones[at];
            bones[at + 1] += other.bones[at + 1];
            bones[at + 2] += other.bones[at + 2];
            Transforms.multiplyRotations(bones, at, other.bones, at, bones, at);
        }
        for (int morph = 0; morph < morphs.length; morph++) {
            morphs[morph] += other.morphs[morph] - restMorphs[morph];
        }
        if (other.scaled) {
            float[] own = scales();
            float[] rest = rig.restScales;
            for (int at = 0; at < own.length; at++) {
                own[at] = rest == null || rest[at] == 1 ? own[at] * other.scales[at] : own[at] + other.scales[at];
            }
        }
    }

    /** Gives a bone its rest transform. */
    public void rest(int bone) {
        Transforms.copy(Transforms.IDENTITY, 0, bones, bone * SIZE);
    }

    /** Copies scales, or with null makes all 1. */
    public void setScales(float @Nullable [] from) {
        if (from == null) {
            scaled = false;
        } else {
            System.arraycopy(from, 0, scales(), 0, from.length);
        }
    }

    /** Sets {@code dest} to a bone's transform in model space by the keys alone, and to the identity for bone -1. */
    public void inModelSpace(int bone, float[] dest) {
        dest[0] = dest[1] = dest[2] = 0;
        Transforms.setRotation(0, 0, 0, 1, dest, 0);
        for (int above = bone; above >= 0; above = rig.parents[above]) {
            if (scaled) {
                localLinear(above).transform(Transforms.position(dest, 0, vector));
                Transforms.multiplyRotations(bones, above * SIZE, dest, 0, dest, 0);
                Transforms.setPosition(
                        vector.add(bones[above * SIZE], bones[above * SIZE + 1], bones[above * SIZE + 2]), dest, 0);
            } else {
                Transforms.multiply(bones, above * SIZE, dest, 0, dest, 0);
            }
            for (int axis = 0; axis < 3; axis++) {
                dest[axis] += rig.restOffsets[3 * above + axis];
            }
        }
    }

    public Vector3f modelPosition(int bone, Vector3f dest) {
        inModelSpace(bone, scratch);
        return Transforms.position(scratch, 0, dest);
    }

    public Quaternionf modelRotation(int bone, Quaternionf dest) {
        Transforms.setRotation(0, 0, 0, 1, scratch, 0);
        for (int above = bone; above >= 0; above = rig.parents[above]) {
            Transforms.multiplyRotations(bones, above * SIZE, scratch, 0, scratch, 0);
        }
        return Transforms.rotation(scratch, 0, dest);
    }

    /** Sets a bone's offset so that it lies at a point of model space, unless a scale of 0 above it rules that out. */
    public void setModelPosition(int bone, Vector3fc point) {
        inModelSpace(rig.parents[bone], scratch);
        point.sub(scratch[0], scratch[1], scratch[2], vector);
        if (scaled) {
            product.identity();
            for (int above = rig.parents[bone]; above >= 0; above = rig.parents[above]) {
                product.mulLocal(localLinear(above));
            }
            product.invert().transform(vector);
        } else {
            Transforms.rotation(scratch, 0, rotation).transformInverse(vector);
        }
        vector.sub(rig.restOffsets[3 * bone], rig.restOffsets[3 * bone + 1], rig.restOffsets[3 * bone + 2]);
        if (vector.isFinite()) {
            Transforms.setPosition(vector, bones, bone * SIZE);
        }
    }

    /** Sets a bone's rotation so that it is a unit rotation in model space. */
    public void setModelRotation(int bone, Quaternionfc wanted) {
        Transforms.setRotation(
                modelRotation(rig.parents[bone], rotation).conjugate().mul(wanted), bones, bone * SIZE);
    }

    private Matrix3f localLinear(int bone) {
        return rig.frames().localLinear(bone, Transforms.rotation(bones, bone * SIZE, rotation), scales, linear);
    }
}

package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.dynamics.SettledHair;
import dev.karakuri.animation.internal.ik.ConstraintSpec;
import dev.karakuri.animation.internal.ik.SolvePlan;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.morph.MorphGraph;
import dev.karakuri.animation.internal.naming.ModelNames;
import dev.karakuri.animation.internal.naming.NearestNames;
import dev.karakuri.animation.internal.sampling.MotionBinder;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.RestFrames;
import dev.karakuri.animation.internal.skinning.BindPose;
import dev.karakuri.animation.internal.skinning.BoneBounds;
import dev.karakuri.animation.internal.skinning.SkinPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A character or a stage: its mesh, materials, skeleton, morphs and physics, in model space. Parts refer to each other
 * by their index in these lists, and to images by name. Immutable: any number of puppets, on any threads, share one.
 */
public final class CharacterModel {
    /** Metres in one unit of model space. */
    public static final float METRES_PER_UNIT = 0.08f;

    final ModelNames names;
    final PackedSkeleton rig;
    final SolvePlan solvePlan;
    final MorphGraph morphGraph;
    final BindPose bindPose;
    final SkinPlan skinPlan;
    final MotionBinder binder;
    final RetargetCache retargeting = new RetargetCache(this);
    final float[] restMorphs;
    final @Nullable EyeRanges eyeRanges;

    /** What it was built from, which no one else holds. */
    private final Builder parts;

    private final SkinnedMesh mesh;
    private final List<SurfaceMaterial> surfaces;
    private final List<ToonMaterial> materials;
    private final List<Bone> bones;
    private final List<IkChain> ikChains;
    private final List<Morph> morphs;
    private final List<RigidBody> rigidBodies;
    private final List<SpringJoint> joints;
    private final List<SpringChain> springChains;
    private final List<Motion> clips;

    // These are made on first use, since many callers never need them. A race only makes one twice.
    volatile List<SettledHair> settledHair = List.of();
    private volatile @Nullable Humanoid humanoid;
    private volatile @Nullable BoneBounds boneBounds;
    private volatile @Nullable List<MaterialState> restMaterials;

    private CharacterModel(Builder builder) {
        parts = new Builder(builder);
        mesh = parts.mesh;
        surfaces = List.copyOf(parts.surfaces);
        materials = surfaces.stream().map(SurfaceMaterial::toon).toList();
        ikChains = List.copyOf(parts.ikChains);
        morphs = List.copyOf(parts.morphs);
        rigidBodies = List.copyOf(parts.rigidBodies);
        joints = List.copyOf(parts.joints);
        springChains = List.copyOf(parts.springChains);
        eyeRanges = parts.eyeRanges;
        ModelChecks.check(this, parts.bones);
        names = new ModelNames(
                parts.bones.stream().map(Bone::name).toList(),
                parts.bones.stream().map(Bone::englishName).toList(),
                morphs.stream().map(Morph::name).toList(),
                morphs.stream().map(Morph::englishName).toList());
        rig = new PackedSkeleton(parts.bones.stream().map(bone -> bone.spec).toList());
        bones = IntStream.range(0, rig.boneCount).mapToObj(this::placed).toList();
        solvePlan = new SolvePlan(
                rig,
                ikChains.stream().map(chain -> chain.spec).toList(),
                parts.ikInListOrder,
                bones.stream()
                        .map(Bone::constraint)
                        .map(rule -> rule == null ? null : rule.spec)
                        .toArray(ConstraintSpec[]::new));
        morphGraph = new MorphGraph(morphs.stream().map(morph -> morph.packed).toList());
        restMorphs = new float[morphs.size()];
        for (int morph = 0; morph < restMorphs.length; morph++) {
            restMorphs[morph] = morphs.get(morph).restWeight();
        }
        bindPose = new BindPose(mesh.packed, rig);
        skinPlan = mesh.plan();
        binder = new MotionBinder(names, rig, solvePlan.chainGoals);
        Humanoid given = parts.humanoid;
        if (given != null && !given.fits(this)) {
            throw Require.broken("humanoid", "for other bones", "one made for a model of the same bones");
        }
        humanoid = given == null ? null : given.on(this);
        float legs = parts.clips.isEmpty() ? 0 : legLength();
        clips = parts.clips.stream().map(clip -> clip.madeOn(this, legs)).toList();
    }

    /** Starts a model with nothing in it. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * MikuMikuDance's standard bones and leg IK, with the names of its vowels and blinks, and no mesh. A VMD motion is
     * solved on it before it goes to another kind of rig, and a motion recorded on it suits any MMD model.
     */
    public static CharacterModel standardMmdSkeleton() {
        return StandardMmdRig.MODEL;
    }

    /** Its author's name for it; may be empty. */
    public String name() {
        return parts.name;
    }

    /** Its author's note, which often holds the terms of use; may be empty. */
    public String comment() {
        return parts.comment;
    }

    /** The triangles at rest. */
    public SkinnedMesh mesh() {
        return mesh;
    }

    /** The materials in full, in the order of the mesh. Each takes the triangles after those of the one before. */
    public List<SurfaceMaterial> surfaces() {
        return surfaces;
    }

    /** The same materials as MikuMikuDance's toon ones, which those of other formats only resemble. */
    public List<ToonMaterial> materials() {
        return materials;
    }

    /** The skeleton. */
    public List<Bone> bones() {
        return bones;
    }

    /** The IK chains. */
    public List<IkChain> ikChains() {
        return ikChains;
    }

    /** The morphs. */
    public List<Morph> morphs() {
        return morphs;
    }

    /** The bodies for physics. */
    public List<RigidBody> rigidBodies() {
        return rigidBodies;
    }

    /** The joints between the bodies. */
    public List<SpringJoint> joints() {
        return joints;
    }

    /** The bones that swing as springs. */
    public List<SpringChain> springChains() {
        return springChains;
    }

    /** The index of the first bone of this name, or -1. */
    public int findBone(String name) {
        return names.exactBone(name);
    }

    /** The index of the last morph of this name, or -1. */
    public int findMorph(String name) {
        return names.exactMorph(name);
    }

    /** The length of its left leg from hip to ankle, in model space, or 0 if its {@link #humanoid()} lacks that. */
    public float legLength() {
        return humanoid().legLength(HumanBone.LEFT_FOOT);
    }

    /** The name of every image that a material uses, in order of first use. */
    public Set<String> textureNames() {
        Set<String> images = new LinkedHashSet<>();
        for (SurfaceMaterial surface : surfaces) {
            ToonMaterial toon = surface.toon();
            Stream.of(toon.texture(), toon.sphereTexture(), toon.toonTexture())
                    .filter(Objects::nonNull)
                    .forEach(images::add);
            Stream.of(SurfaceMaterial.Slot.values())
                    .map(surface::texture)
                    .filter(Objects::nonNull)
                    .forEach(texture -> images.add(texture.image()));
        }
        return images;
    }

    /** Which bones are which parts of a human body: as the model was told, or else as their names or their shape say. */
    public Humanoid humanoid() {
        Humanoid found = humanoid;
        if (found == null) {
            found = Humanoid.detect(this);
            humanoid = found;
        }
        return found;
    }

    /** This model with another humanoid, made for the same bones. The mesh and the keys are shared. */
    public CharacterModel withHumanoid(Humanoid humanoid) {
        return toBuilder().humanoid(humanoid).build();
    }

    /** The motions that came with it, in their file's order. A model with no mesh is a library of them. */
    public List<Motion> clips() {
        return clips;
    }

    /**
     * The first of its clips with a name, in any letter case if none has exactly that.
     *
     * @throws IllegalArgumentException if there is none; the message has the nearest names
     */
    public Motion clip(String name) {
        List<String> known = clips.stream().map(Motion::name).toList();
        int found = known.indexOf(Objects.requireNonNull(name, "name"));
        for (int i = 0; found < 0 && i < known.size(); i++) {
            found = known.get(i).equalsIgnoreCase(name) ? i : -1;
        }
        if (found < 0) {
            List<String> nearest = NearestNames.of(name, known);
            List<String> examples = nearest.isEmpty() ? known.subList(0, Math.min(known.size(), 3)) : nearest;
            String hint = known.isEmpty() ? "which has none" : "such as " + String.join(" or ", examples);
            throw Require.broken("clip", '"' + name + '"', "a clip of the model, " + hint);
        }
        return clips.get(found);
    }

    /** Its authors and what they allow, each under the label that its file gives it, in order; may be empty. */
    public Map<String, String> terms() {
        return Collections.unmodifiableMap(parts.terms);
    }

    /**
     * The matrix that takes a bone's own space to the model's, at rest, both right-handed and in metres. It counts a
     * rest scale of 0 as 1, so a part that is placed by it keeps its shape for when a motion shows it.
     */
    public Matrix4f restTransform(int bone, Matrix4f dest) {
        RestFrames frames = rig.frames();
        dest.set(ModelSpace.mirror(new Matrix3f(frames.axes(Require.index("bone", bone, rig.boneCount)))));
        return dest.setTranslation(ModelSpace.toMetres(new Vector3f(frames.position(bone))));
    }

    /** Starts a copy to add to. */
    public Builder toBuilder() {
        return new Builder(parts);
    }

    BoneBounds boneBounds() {
        BoneBounds bounds = boneBounds;
        if (bounds == null) {
            bounds = new BoneBounds(bindPose, morphGraph);
            boneBounds = bounds;
        }
        return bounds;
    }

    /** The states of its materials where no morph changes them, which all puppets can then share. */
    List<MaterialState> restMaterials() {
        List<MaterialState> states = restMaterials;
        if (states == null) {
            states = MaterialState.of(surfaces);
            restMaterials = states;
        }
        return states;
    }

    private Bone placed(int index) {
        Bone bone = parts.bones.get(index);
        return bone.spec.node() == null
                ? bone
                : new Bone(bone, rig.frames().position(index), rig.frames().rotation(index));
    }

    @Override
    public String toString() {
        return "CharacterModel[" + name() + ", " + mesh.vertexCount() + " vertices, " + bones.size() + " bones]";
    }

    /** Collects parts; the order in which those of a kind are added gives their indices. For one thread. */
    public static final class Builder {
        private final List<SurfaceMaterial> surfaces = new ArrayList<>();
        private final List<Bone> bones = new ArrayList<>();
        private final List<IkChain> ikChains = new ArrayList<>();
        private final List<Morph> morphs = new ArrayList<>();
        private final List<RigidBody> rigidBodies = new ArrayList<>();
        private final List<SpringJoint> joints = new ArrayList<>();
        private final List<SpringChain> springChains = new ArrayList<>();
        private final List<Motion> clips = new ArrayList<>();
        private final Map<String, String> terms = new LinkedHashMap<>();
        private @Nullable Humanoid humanoid;
        private @Nullable EyeRanges eyeRanges;
        private String name = "";
        private String comment = "";
        private SkinnedMesh mesh = SkinnedMesh.builder().build();
        private boolean ikInListOrder;

        private Builder() {}

        private Builder(Builder other) {
            surfaces.addAll(other.surfaces);
            bones.addAll(other.bones);
            ikChains.addAll(other.ikChains);
            morphs.addAll(other.morphs);
            rigidBodies.addAll(other.rigidBodies);
            joints.addAll(other.joints);
            springChains.addAll(other.springChains);
            clips.addAll(other.clips);
            terms.putAll(other.terms);
            humanoid = other.humanoid;
            eyeRanges = other.eyeRanges;
            name = other.name;
            comment = other.comment;
            mesh = other.mesh;
            ikInListOrder = other.ikInListOrder;
        }

        /** Sets the name. */
        public Builder name(String name) {
            this.name = Objects.requireNonNull(name, "name");
            return this;
        }

        /** Sets the author's note. */
        public Builder comment(String comment) {
            this.comment = Objects.requireNonNull(comment, "comment");
            return this;
        }

        /** Sets the mesh; the default is empty. */
        public Builder mesh(SkinnedMesh mesh) {
            this.mesh = Objects.requireNonNull(mesh, "mesh");
            return this;
        }

        /** Adds a material. Triangles beyond the last material's are not drawn. */
        public Builder material(ToonMaterial material) {
            return surface(SurfaceMaterial.of(Objects.requireNonNull(material, "material")));
        }

        /** Adds a material of any kind, as {@link #material} does. */
        public Builder surface(SurfaceMaterial surface) {
            surfaces.add(Objects.requireNonNull(surface, "surface"));
            return this;
        }

        /** Adds a motion that was made on this model's skeleton. */
        public Builder clip(Motion clip) {
            clips.add(Objects.requireNonNull(clip, "clip"));
            return this;
        }

        /** Sets one of its terms of use, such as its authors or whether commercial use is allowed. */
        public Builder term(String label, String value) {
            terms.put(Objects.requireNonNull(label, "label"), Objects.requireNonNull(value, "value"));
            return this;
        }

        /** Says which bones are which parts of the body, by a humanoid made for a model of the same bones. */
        public Builder humanoid(Humanoid humanoid) {
            this.humanoid = Objects.requireNonNull(humanoid, "humanoid");
            return this;
        }

        /** Sets how its eyes follow {@link Puppet#lookAt}. Without this they turn by up to 18° sideways and 10° up. */
        public Builder eyeRanges(EyeRanges ranges) {
            eyeRanges = Objects.requireNonNull(ranges, "ranges");
            return this;
        }

        /** Adds a bone. */
        public Builder bone(Bone bone) {
            bones.add(Objects.requireNonNull(bone, "bone"));
            return this;
        }

        /** Adds an IK chain, which is solved when its goal bone has been posed. One bone may own several. */
        public Builder ikChain(IkChain chain) {
            ikChains.add(Objects.requireNonNull(chain, "chain"));
            return this;
        }

        /** Makes each chain also wait for those added before it, as in a PMD file. */
        public Builder ikInListOrder(boolean inListOrder) {
            ikInListOrder = inListOrder;
            return this;
        }

        /** Adds a morph. */
        public Builder morph(Morph morph) {
            morphs.add(Objects.requireNonNull(morph, "morph"));
            return this;
        }

        /** Adds a body for physics. */
        public Builder rigidBody(RigidBody body) {
            rigidBodies.add(Objects.requireNonNull(body, "body"));
            return this;
        }

        /** Adds a joint between two bodies. */
        public Builder joint(SpringJoint joint) {
            joints.add(Objects.requireNonNull(joint, "joint"));
            return this;
        }

        /** Adds bones that swing as springs. */
        public Builder springChain(SpringChain chain) {
            springChains.add(Objects.requireNonNull(chain, "chain"));
            return this;
        }

        /**
         * Checks and packs the model.
         *
         * @throws IllegalArgumentException if an index names nothing, parents form a loop, or the materials take more
         *     triangles than the mesh has
         */
        public CharacterModel build() {
            return new CharacterModel(this);
        }
    }
}

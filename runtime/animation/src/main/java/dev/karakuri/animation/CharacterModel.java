package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A character or a stage: its mesh, materials, skeleton, morphs and physics, in model space. Parts refer to each other
 * by their index in these lists, and to images by name. Immutable: any number of puppets, on any threads, share one.
 */
public final class CharacterModel {
    /** Metres in one unit of model space. */
    public static final float METRES_PER_UNIT = 0.08f;

    final boolean ikInListOrder;
    final Rig rig;
    final MorphGraph morphGraph;
    final SkinPlan skinPlan;
    private final String name;
    private final String comment;
    private final SkinnedMesh mesh;
    private final List<ToonMaterial> materials;
    private final List<Bone> bones;
    private final List<IkChain> ikChains;
    private final List<Morph> morphs;
    private final List<RigidBody> rigidBodies;
    private final List<SpringJoint> joints;
    private final Map<String, Integer> boneIndices = new HashMap<>();
    private final Map<String, Integer> morphIndices = new HashMap<>();

    /** Made on first use, since most callers never need it. A race only makes it twice. */
    private volatile @Nullable LooseNames looseNames;

    private CharacterModel(Builder builder) {
        name = builder.name;
        comment = builder.comment;
        mesh = builder.mesh;
        materials = List.copyOf(builder.materials);
        bones = List.copyOf(builder.bones);
        ikChains = List.copyOf(builder.ikChains);
        morphs = List.copyOf(builder.morphs);
        rigidBodies = List.copyOf(builder.rigidBodies);
        joints = List.copyOf(builder.joints);
        ikInListOrder = builder.ikInListOrder;
        for (int i = 0; i < bones.size(); i++) {
            boneIndices.putIfAbsent(bones.get(i).name(), i);
        }
        for (int i = 0; i < morphs.size(); i++) {
            morphIndices.put(morphs.get(i).name(), i);
        }
        ModelChecks.check(this);
        rig = new Rig(this);
        morphGraph = new MorphGraph(morphs);
        skinPlan = new SkinPlan(mesh);
    }

    /** Starts a model with nothing in it. */
    public static Builder builder() {
        return new Builder();
    }

    /** Its author's name for it; may be empty. */
    public String name() {
        return name;
    }

    /** Its author's note, which often holds the terms of use; may be empty. */
    public String comment() {
        return comment;
    }

    /** The triangles at rest. */
    public SkinnedMesh mesh() {
        return mesh;
    }

    /** The materials in drawing order. Each takes the triangles after those of the one before. */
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

    /** The index of the first bone of this name, or -1. */
    public int findBone(String name) {
        return boneIndices.getOrDefault(name, -1);
    }

    /** The index of the last morph of this name, or -1. */
    public int findMorph(String name) {
        return morphIndices.getOrDefault(name, -1);
    }

    /** The length of its left leg from hip to ankle, in model space, or 0 if it lacks the standard leg bones. */
    public float legLength() {
        int hip = findBoneLoosely("左足");
        int knee = findBoneLoosely("左ひざ");
        int ankle = findBoneLoosely("左足首");
        if (hip < 0 || knee < 0 || ankle < 0) {
            return 0;
        }
        Vector3fc middle = bones.get(knee).position();
        return middle.distance(bones.get(hip).position())
                + middle.distance(bones.get(ankle).position());
    }

    /** The name of every image that a material uses, in order of first use. */
    public Set<String> textureNames() {
        Set<String> names = new LinkedHashSet<>();
        for (ToonMaterial material : materials) {
            Stream.of(material.texture(), material.sphereTexture(), material.toonTexture())
                    .filter(Objects::nonNull)
                    .forEach(names::add);
        }
        return names;
    }

    LooseNames looseNames() {
        LooseNames names = looseNames;
        if (names == null) {
            names = new LooseNames(
                    bones.stream().map(Bone::name).toList(),
                    bones.stream().map(Bone::englishName).toList(),
                    morphs.stream().map(Morph::name).toList(),
                    morphs.stream().map(Morph::englishName).toList());
            looseNames = names;
        }
        return names;
    }

    /** The bone of this name, or else of a name that means the same, or -1. */
    int findBoneLoosely(String name) {
        int bone = findBone(Objects.requireNonNull(name, "name"));
        return bone >= 0 ? bone : looseNames().bone(name);
    }

    int requireBone(String name) {
        int bone = findBoneLoosely(name);
        if (bone < 0) {
            throw unknown("bone", name, bones.stream().map(Bone::name).toList());
        }
        return bone;
    }

    int requireMorph(String name) {
        int morph = findMorph(Objects.requireNonNull(name, "name"));
        morph = morph >= 0 ? morph : looseNames().morph(name);
        if (morph < 0) {
            throw unknown("morph", name, morphs.stream().map(Morph::name).toList());
        }
        return morph;
    }

    private static IllegalArgumentException unknown(String kind, String name, List<String> known) {
        List<String> nearest = NearestNames.of(name, known);
        String hint = nearest.isEmpty() ? "" : ", such as " + String.join(" or ", nearest);
        return Require.broken(kind, '"' + name + '"', "a " + kind + " of the model" + hint);
    }

    @Override
    public String toString() {
        return "CharacterModel[" + name + ", " + mesh.vertexCount() + " vertices, " + bones.size() + " bones]";
    }

    /** Collects parts; the order in which those of a kind are added gives their indices. For one thread. */
    public static final class Builder {
        private final List<ToonMaterial> materials = new ArrayList<>();
        private final List<Bone> bones = new ArrayList<>();
        private final List<IkChain> ikChains = new ArrayList<>();
        private final List<Morph> morphs = new ArrayList<>();
        private final List<RigidBody> rigidBodies = new ArrayList<>();
        private final List<SpringJoint> joints = new ArrayList<>();
        private String name = "";
        private String comment = "";
        private SkinnedMesh mesh = SkinnedMesh.builder().build();
        private boolean ikInListOrder;

        private Builder() {}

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
            materials.add(Objects.requireNonNull(material, "material"));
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

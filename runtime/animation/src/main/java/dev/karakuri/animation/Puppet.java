package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.dynamics.BodyLinks;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * One character in the world: a shared model, the motions that it plays, and its pose.
 *
 * <pre>{@code
 * Puppet puppet = Puppet.of(model);
 * puppet.play(dance).setLooping(true);
 * // each frame:
 * puppet.update(seconds);
 * float[] vertices = puppet.skin().vertices();
 * }</pre>
 *
 * <p>Every change shows in the next value read, and a warm update allocates nothing. A call with a bad argument throws
 * {@link IllegalArgumentException} and changes nothing. One thread at a time may use a puppet and the objects that it
 * hands out; different puppets can update in parallel, also of one model. It needs closing only if it has physics.
 */
public final class Puppet implements AutoCloseable {
    final PoseEvaluator poser;
    final PuppetUpdater updater;
    final boolean looseNames;
    final boolean fitLegs;

    private final CharacterModel model;
    private final RootTransform root = new RootTransform(this);
    private final MotionLayer baseLayer = new MotionLayer(this, true);
    private final @Nullable PuppetBone[] bones;
    private final @Nullable PuppetMorph[] morphs;
    private final List<Puppet> worn = new ArrayList<>();
    private final List<Puppet> wornView = Collections.unmodifiableList(worn);
    private final HairEnvironment environment = new HairEnvironment();
    private final float[] scratch = new float[Transforms.SIZE];
    private @Nullable DeformedMesh mesh;
    private @Nullable SkinPalette palette;
    private @Nullable Puppet wearer;
    private boolean closed;

    private Puppet(Builder builder) {
        model = builder.model;
        looseNames = builder.looseNames;
        fitLegs = builder.fitLegs;
        poser = new PoseEvaluator(model, builder.solveIk);
        poser.layers.add(baseLayer);
        updater = new PuppetUpdater(model, poser, root, environment);
        bones = new PuppetBone[model.bones().size()];
        morphs = new PuppetMorph[model.morphs().size()];
    }

    /** A puppet at rest at the origin, without physics. */
    public static Puppet of(CharacterModel model) {
        return builder(model).build();
    }

    /** Starts a puppet with options. */
    public static Builder builder(CharacterModel model) {
        return new Builder(model);
    }

    /** The model that it shares. */
    public CharacterModel model() {
        return model;
    }

    /** Where it stands in the world. */
    public RootTransform root() {
        return root;
    }

    /** Plays a motion on the base layer from its start. */
    public Playback play(Motion motion) {
        return baseLayer.play(motion);
    }

    /** Cross-fades the base layer to a motion. */
    public Playback play(Motion motion, double fadeSeconds) {
        return baseLayer.play(motion, fadeSeconds);
    }

    /** The lowest layer, which {@link #play} uses. */
    public MotionLayer baseLayer() {
        return baseLayer;
    }

    /** Adds a layer over all others. Keep it and play on it again; a stopped layer costs nothing. */
    public MotionLayer addLayer() {
        MotionLayer layer = new MotionLayer(this, false);
        poser.layers.add(layer);
        return layer;
    }

    /** Takes a layer away, at once. To fade it out, {@linkplain MotionLayer#stop stop} it first. */
    public void removeLayer(MotionLayer layer) {
        if (layer == baseLayer || !poser.layers.remove(layer)) {
            throw Require.broken(
                    "layer",
                    layer == baseLayer ? "the base layer" : "not one of the puppet's",
                    "one that addLayer gave");
        }
        invalidate();
    }

    /** A new reader of a motion, bound with this puppet's options, as {@link MotionBinding#source()} describes. */
    public PoseSource sourceOf(Motion motion) {
        return MotionBinding.of(model, motion, looseNames).source(fitLegs);
    }

    /** Adds a modifier, after those that its stage has. */
    public void addModifier(PoseModifier.Stage stage, PoseModifier modifier) {
        poser.modifiers(stage).add(Objects.requireNonNull(modifier, "modifier"));
        if (stage == PoseModifier.Stage.EACH_TICK) {
            updater.tickModifiersChanged();
        }
        invalidate();
    }

    /** Takes a modifier out of every stage, and returns whether it was in any. */
    public boolean removeModifier(PoseModifier modifier) {
        boolean ticks = poser.eachTick.contains(modifier);
        boolean removed = false;
        for (PoseModifier.Stage stage : PoseModifier.Stage.values()) {
            removed |= poser.modifiers(stage).removeIf(added -> added == modifier);
        }
        if (ticks) {
            updater.tickModifiersChanged();
        }
        invalidate();
        return removed;
    }

    /** Seconds on its clock: the sum of its updates since it was made or last sought. */
    public double time() {
        return updater.time();
    }

    /**
     * Lets {@code seconds} pass and poses it. So that a hitch does not cause a longer one, physics simulates only the
     * last quarter of a second of an update.
     */
    public void update(double seconds) {
        requireOwnClock();
        updater.advance(seconds, true);
    }

    /** As {@link #update}, but physics simulates all of the time, as rendering and baking need. */
    public void fastForward(double seconds) {
        requireOwnClock();
        updater.advance(seconds, false);
    }

    /**
     * Sets the clock, and puts each layer's motion where it would be had it played from time 0. Fades end, no events
     * are reported, and hair and cloth start afresh, settled into the new pose. Root motion carries the root as far as
     * the motion travels between the old time and the new.
     */
    public void seek(double seconds) {
        requireOwnClock();
        updater.jump(seconds, true);
    }

    /** As {@link #seek}, but the root stays where it is: for a saved game, which restores the place itself. */
    public void seekInPlace(double seconds) {
        requireOwnClock();
        updater.jump(seconds, false);
    }

    /** How much work its pose is worth. */
    public DetailLevel detail() {
        return poser.detail.level;
    }

    /** Sets how much work its pose and those of its clothes are worth; the default is all. Call it as often as you like. */
    public void setDetail(DetailLevel level) {
        if (Objects.requireNonNull(level, "level") != detail()) {
            updater.setDetail(level);
        }
    }

    /**
     * Dresses it in clothes or armour that were skinned to the same skeleton, from a file of their own. Draw the puppet
     * that this returns as any other, and close it to take them off. Its root, its clock, and its bones and morphs of the
     * same names follow this one's; bones of its own can still swing or be played on.
     *
     * @throws IllegalArgumentException if the two models have no bone in common
     */
    public Puppet wear(CharacterModel clothes) {
        requireOpen();
        WornPose following = new WornPose(this, clothes);
        Puppet puppet = builder(clothes).solveIk(false).build();
        puppet.addModifier(PoseModifier.Stage.BEFORE_IK, following);
        if (!clothes.solvePlan.isEmpty()) {
            // The wearer's pose has its appends and constraints in it already.
            puppet.addModifier(PoseModifier.Stage.AFTER_IK, following);
        }
        puppet.wearer = this;
        puppet.environment.set(environment);
        updater.lead(puppet.updater);
        worn.add(puppet);
        return puppet;
    }

    /** What it wears, in the order of dressing. A live view. */
    public List<Puppet> worn() {
        return wornView;
    }

    /** The names of the events that the last update passed: by layer, then in order of time. A live view. */
    public List<String> events() {
        return updater.eventsView;
    }

    /** Morphs and skins the mesh, if the pose has changed, and returns it: always the same object. */
    public DeformedMesh skin() {
        if (mesh == null) {
            mesh = new DeformedMesh(model, root.current);
        }
        mesh.update(palette());
        return mesh;
    }

    /** What a GPU needs to skin it, and its loose bounds: always the same object. */
    public SkinPalette palette() {
        if (palette == null) {
            palette = new SkinPalette(this);
        }
        return palette;
    }

    /** Copies its present pose, with appends, IK and physics, into one of the same model. The root is not copied. */
    public Pose pose(Pose dest) {
        PoseBuffer buffer = dest.bufferFor(model);
        buffer.set(posed().pose);
        buffer.skipped = null;
        System.arraycopy(poser.skeleton.local, 0, buffer.bones, 0, buffer.bones.length);
        return dest;
    }

    /** False while a motion's visibility track hides it. */
    public boolean isVisible() {
        return posed().pose.visibility >= 0.5f;
    }

    /** Whether one of the model's IK chains is switched on now. */
    public boolean isIkOn(int chain) {
        Require.index("chain", chain, model.ikChains().size());
        return posed().pose.ikWeights[chain] > 0;
    }

    /** A bone by its exact name, or else by one that means the same, such as "head" or "wrist_R". Keep the result. */
    public PuppetBone bone(String name) {
        return bone(model.names.requireBone(name));
    }

    /** The bone that is a part of the body, by the model's {@linkplain CharacterModel#humanoid() humanoid}. */
    public PuppetBone humanBone(HumanBone part) {
        return bone(model.humanoid().require(part));
    }

    /** A bone by its index in the model. */
    public PuppetBone bone(int index) {
        PuppetBone bone = bones[Require.index("bone", index, bones.length)];
        if (bone == null) {
            bone = new PuppetBone(this, index);
            bones[index] = bone;
        }
        return bone;
    }

    /** A morph by its exact name, or else by one that means the same, such as "blink". Keep the result. */
    public PuppetMorph morph(String name) {
        return morph(model.names.requireMorph(name));
    }

    /** A morph by its index in the model. */
    public PuppetMorph morph(int index) {
        PuppetMorph morph = morphs[Require.index("morph", index, morphs.length)];
        if (morph == null) {
            morph = new PuppetMorph(this, index);
            morphs[index] = morph;
        }
        return morph;
    }

    /**
     * Turns neck, head and eyes towards a point in world metres, as far as they can go, until told otherwise. The model
     * needs a head in its {@linkplain CharacterModel#humanoid() humanoid}.
     *
     * @param weight from 0, which gives the head back to the motions, to 1; ramp it for a gentle turn
     */
    public void lookAt(double x, double y, double z, float weight) {
        Require.finite("x", x);
        Require.finite("y", y);
        Require.finite("z", z);
        Require.share("weight", weight);
        if (poser.gaze == null) {
            poser.gaze = new LookAtSolver(model);
        }
        poser.gaze.aim(x, y, z, weight);
        invalidate();
    }

    /**
     * Stands it on uneven ground, or with null takes it off again, as for a jump. The root then keeps to the ground's
     * height, and the feet are planted on it if it {@linkplain #canPlantFeet() has any}. A foot lets go of ground that
     * is beyond its reach. Once the puppet has been updated, a change is eased over a fifth of a second.
     */
    public void setGround(@Nullable HeightField ground) {
        root.setGround(ground);
        plantFeet(ground == null ? null : (x, y, z) -> ground.heightAt(x, z));
    }

    /**
     * As {@link #setGround}, for ground that lies above other ground: stairs, floors and bridges. The root keeps to
     * ground within half a leg of its height; elsewhere it stays in the air, for the game to let it fall.
     */
    public void setGroundProbe(@Nullable GroundProbe probe) {
        root.setProbe(probe);
        plantFeet(probe);
    }

    /** Whether its {@linkplain CharacterModel#humanoid() humanoid} has a leg to plant. If not, only the root follows a ground. */
    public boolean canPlantFeet() {
        return feet().hasLegs();
    }

    /**
     * Makes its hair and cloth swing, or with null stops them. It frees those that it had. They start as they hang on
     * the model at rest, which the first such puppet works out for all; {@link #seek} settles them in the very pose.
     */
    public void setPhysics(@Nullable PhysicsEngine engine) {
        requireOpen();
        updater.setPhysics(engine);
    }

    /** Sets the wind's mean velocity, in metres a second in world space. It gusts, and only physics feels it. */
    public void setWind(float x, float y, float z) {
        Require.finite("wind", x, y, z);
        environment.wind.set(x, y, z);
        for (int i = 0; i < worn.size(); i++) {
            worn.get(i).setWind(x, y, z);
        }
    }

    /** Makes hair and cloth keep out of a shape, as they do of the ground. Each costs a little in every tick. */
    public void addObstacle(Obstacle obstacle) {
        environment.add(Objects.requireNonNull(obstacle, "obstacle"));
        worn.forEach(clothes -> clothes.addObstacle(obstacle));
    }

    /** Takes an obstacle away, and returns whether it had it. */
    public boolean removeObstacle(Obstacle obstacle) {
        worn.forEach(clothes -> clothes.removeObstacle(obstacle));
        return environment.remove(obstacle);
    }

    /**
     * Throws hair and cloth away from a point in world metres. Only physics feels it.
     *
     * @param speed metres a second at the point itself, of which joints bear up to 8
     * @param radius metres at which it has faded to nothing
     */
    public void blast(double x, double y, double z, float speed, float radius) {
        Require.finite("x", x);
        Require.finite("y", y);
        Require.finite("z", z);
        Require.notNegative("speed", speed);
        Require.positive("radius", radius);
        updater.blast(x, y, z, speed, radius);
        for (int i = 0; i < worn.size(); i++) {
            worn.get(i).blast(x, y, z, speed, radius);
        }
    }

    /**
     * The matrix that takes a rigid body's own axes and model units to model space, as its bone holds it. For debug
     * views.
     */
    public Matrix4f rigidBodyToModel(int index, Matrix4f dest) {
        int bone = model.rigidBodies()
                .get(Require.index("index", index, model.rigidBodies().size()))
                .bone();
        BodyLinks.offsetFromBone(model.rig, model.rigidBodies().get(index), scratch, 0);
        if (bone >= 0) {
            Transforms.multiply(posed().skeleton.world, bone * Transforms.SIZE, scratch, 0, scratch, 0);
        }
        return Transforms.matrix(scratch, 0, dest);
    }

    /** Frees its physics, and closes what it wears. It cannot be updated or sought afterwards. Closing again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            setPhysics(null);
            List.copyOf(worn).forEach(Puppet::close);
            if (wearer != null) {
                wearer.worn.remove(this);
                wearer.updater.release(updater);
            }
            closed = true;
        }
    }

    /** Tells it that one of its sources or modifiers would give another pose, though no time has passed. */
    public void invalidate() {
        updater.invalidate();
    }

    /** The poser, with the current pose in it. */
    PoseEvaluator posed() {
        return updater.posed();
    }

    /** Throws whatever {@link #update} would refuse with. */
    void checkUpdate(double seconds) {
        requireOwnClock();
        PuppetUpdater.requireTime(seconds, time());
    }

    private void setHairGround(@Nullable GroundProbe ground) {
        environment.ground = ground;
        for (int i = 0; i < worn.size(); i++) {
            worn.get(i).setHairGround(ground);
        }
    }

    private void plantFeet(@Nullable GroundProbe ground) {
        setHairGround(ground);
        if (ground != null || poser.feet != null) {
            feet().setGround(ground, time());
        }
        invalidate();
    }

    private FootPlanter feet() {
        FootPlanter feet = poser.feet;
        if (feet == null) {
            feet = new FootPlanter(model);
            feet.setEasing(updater.isRunning());
            poser.feet = feet;
        }
        return feet;
    }

    private void requireOwnClock() {
        requireOpen();
        if (wearer != null) {
            throw new IllegalStateException("the puppet is worn, and keeps its wearer's time; update or seek that");
        }
    }

    private void requireOpen() {
        poser.requireIdle();
        if (closed) {
            throw new IllegalStateException("the puppet is closed");
        }
    }

    /** Collects a puppet's options. For one thread. */
    public static final class Builder {
        private final CharacterModel model;
        private boolean looseNames;
        private boolean fitLegs;
        private boolean solveIk = true;

        private Builder(CharacterModel model) {
            this.model = Objects.requireNonNull(model, "model");
        }

        /** Sets whether tracks also bind across letter widths and the standard English names. Off by default. */
        public Builder looseNames(boolean looseNames) {
            this.looseNames = looseNames;
            return this;
        }

        /**
         * Sets whether a motion's translations are scaled by {@link CharacterModel#legLength()} over {@link
         * Motion#legLength()}, so that feet reach their footholds and do not slide. Off by default.
         */
        public Builder fitLegs(boolean fitLegs) {
            this.fitLegs = fitLegs;
            return this;
        }

        /** Sets whether IK chains are solved at all. On by default. */
        public Builder solveIk(boolean solveIk) {
            this.solveIk = solveIk;
            return this;
        }

        /** A new puppet at rest at the origin, without physics. */
        public Puppet build() {
            return new Puppet(this);
        }
    }
}

package dev.karakuri.scene;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.Playback;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A model in a scene: a character with its motions, or a stage with none. Immutable. */
public final class Performer {
    private final Builder values;

    private Performer(Builder values) {
        this.values = new Builder(values);
    }

    /** Starts one that stands at rest at the origin, facing +Z. */
    public static Builder builder(Loaded<CharacterModel> model) {
        return new Builder(model);
    }

    /** Starts a changed copy. */
    public Builder toBuilder() {
        return new Builder(values);
    }

    /** The model with its images. */
    public Loaded<CharacterModel> model() {
        return values.model;
    }

    /** The motions, which play together, each on a layer over those before it. */
    public List<Motion> motions() {
        return values.motions;
    }

    /** Where it stands, in world metres, with y measured from the ground. */
    public Vector3fc position() {
        return values.position;
    }

    /** Its size, where 1 is the model's own. */
    public float scale() {
        return values.scale;
    }

    /** Seconds until its longest motion ends for the first time. */
    double duration() {
        return values.motions.stream().mapToDouble(Motion::duration).max().orElse(0);
    }

    /** A puppet that plays this part from its clock's zero. */
    Puppet puppet(Landscape landscape, @Nullable PhysicsEngine physics) {
        Puppet puppet = Puppet.builder(values.model.asset())
                .looseNames(values.looseNames)
                .fitLegs(values.fitLegs)
                .build();
        Vector3fc at = values.position;
        puppet.root()
                .setScale(values.scale)
                .setYaw(values.yaw)
                .teleport(at.x(), landscape.height(at.x(), at.z()) + at.y(), at.z());
        Ground ground = SceneryParts.of(landscape.scenery()).ground();
        boolean onHills =
                ground != null && ground.relief() > 0 && (values.rootMotion || landscape.height(at.x(), at.z()) != 0);
        if (onHills && at.y() == 0 && !values.motions.isEmpty()) {
            puppet.setGround(landscape::height);
        }
        for (int i = 0; i < values.motions.size(); i++) {
            Motion motion = values.motions.get(i);
            Playback playback = i == 0
                    ? puppet.play(motion).setRootMotion(values.rootMotion)
                    : puppet.addLayer().play(motion);
            playback.setLooping(values.looping);
        }
        puppet.setPhysics(physics);
        return puppet;
    }

    /** Collects a performer's values. For one thread. */
    public static final class Builder {
        private Loaded<CharacterModel> model;
        private List<Motion> motions = List.of();
        private Vector3fc position = new Vector3f();
        private float yaw;
        private float scale = 1;
        private boolean looping;
        private boolean rootMotion;
        private boolean looseNames;
        private boolean fitLegs;

        private Builder(Loaded<CharacterModel> model) {
            this.model = model;
        }

        private Builder(Builder from) {
            model = from.model;
            motions = from.motions;
            position = from.position;
            yaw = from.yaw;
            scale = from.scale;
            looping = from.looping;
            rootMotion = from.rootMotion;
            looseNames = from.looseNames;
            fitLegs = from.fitLegs;
        }

        /** Replaces the model. */
        public Builder model(Loaded<CharacterModel> model) {
            this.model = model;
            return this;
        }

        /** Replaces the motions: a dance, say, and then a face motion over it. The list is copied. */
        public Builder motions(List<Motion> motions) {
            this.motions = List.copyOf(motions);
            return this;
        }

        /** Sets where it stands, in world metres, with y measured from the ground. */
        public Builder position(float x, float y, float z) {
            position = Require.finite("position", new Vector3f(x, y, z));
            return this;
        }

        /** Turns it about Y, so that it faces (sin, 0, cos) of this angle. */
        public Builder yaw(float radians) {
            yaw = (float) Require.within("radians", radians, -1e6, 1e6);
            return this;
        }

        /** Sets its size, from 0.001 to 1000 times the model's own. */
        public Builder scale(float scale) {
            this.scale = (float) Require.within("scale", scale, 0.001f, 1000);
            return this;
        }

        /** Sets whether its motions start again at their ends. By default they hold their last pose. */
        public Builder looping(boolean looping) {
            this.looping = looping;
            return this;
        }

        /** Sets whether the first motion's travel carries it over the ground, as a looping walk should. */
        public Builder rootMotion(boolean rootMotion) {
            this.rootMotion = rootMotion;
            return this;
        }

        /** As {@link Puppet.Builder#looseNames}. */
        public Builder looseNames(boolean looseNames) {
            this.looseNames = looseNames;
            return this;
        }

        /** As {@link Puppet.Builder#fitLegs}. */
        public Builder fitLegs(boolean fitLegs) {
            this.fitLegs = fitLegs;
            return this;
        }

        /** The values so far. */
        public Performer build() {
            return new Performer(this);
        }
    }
}

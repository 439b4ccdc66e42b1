package dev.karakuri.scene;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HeightField;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scene.internal.lod.ModelProps;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.Species;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.joml.Matrix4d;

/**
 * A game's own model as a kind of plant: how it stands on its disc, and what is drawn in its place far away. The model
 * is taken at rest, with its foot at its origin, and is scaled until it fills the disc. Immutable, and safe to share.
 */
public final class PlantModel {
    final Species species;

    private PlantModel(Species species) {
        this.species = species;
    }

    /** An upright plant with a random turn, whose simpler levels are made for it. */
    public static PlantModel of(Loaded<CharacterModel> model) {
        return builder(model).build();
    }

    /** Starts from the same. */
    public static Builder builder(Loaded<CharacterModel> model) {
        return new Builder(model);
    }

    /**
     * Returns {@code dest}, set to where the plant of a disc stands: from the model, in metres with Y up, to the world.
     * It is not finite where the terrain has no ground.
     */
    public Matrix4d transform(Discs discs, int index, HeightField terrain, Matrix4d dest) {
        species.place(discs, index, terrain, dest);
        return dest;
    }

    /** Collects a plant's values. For one thread. */
    public static final class Builder {
        private static final int MOST_LEVELS = 8;

        private final Loaded<CharacterModel> model;
        private final SortedMap<Float, Loaded<CharacterModel>> simpler = new TreeMap<>();
        private float impostor = Float.POSITIVE_INFINITY;
        private double leastSize = 1;
        private double mostSize = 1;
        private double turn = 2 * Math.PI;
        private double tilt;
        private double align;
        private double sink;
        private List<Integer> tints = List.of(0xFFFFFF);

        private Builder(Loaded<CharacterModel> model) {
            this.model = drawable(model);
        }

        private static Loaded<CharacterModel> drawable(Loaded<CharacterModel> model) {
            if (model.asset().mesh().triangleCount() == 0) {
                throw new IllegalArgumentException("model is " + model.asset() + "; need one with triangles");
            }
            return model;
        }

        /** Draws each at a random multiple of its disc's width, from 0.01 to 100. Above 1, crowns may overlap. */
        public Builder size(double least, double most) {
            mostSize = Require.within("most", most, Require.within("least", least, 0.01, 100), 100);
            leastSize = least;
            return this;
        }

        /** Turns each at random within this angle, centred on the model's own direction; by default the whole 2π. */
        public Builder turn(double radians) {
            turn = Require.within("radians", radians, 0, 2 * Math.PI);
            return this;
        }

        /** Tilts each in a random direction by up to this angle, which is at most π; by default 0. */
        public Builder tilt(double radians) {
            tilt = Require.within("radians", radians, 0, Math.PI);
            return this;
        }

        /** Sets how far it follows the slope: 0, the default, stands upright like a tree, and 1 lies on it like a rock. */
        public Builder align(double share) {
            align = Require.within("share", share, 0, 1);
            return this;
        }

        /** Buries this share of its height, so that its foot does not float on a slope; by default 0. */
        public Builder sink(double share) {
            sink = Require.within("share", share, 0, 1);
            return this;
        }

        /** Multiplies each by a random colour from along this ramp of 0xRRGGBB colours. */
        public Builder tints(int first, int... more) {
            List<Integer> ramp = new ArrayList<>(List.of(Require.rgb("a tint", first)));
            for (int tint : more) {
                ramp.add(Require.rgb("a tint", tint));
            }
            tints = List.copyOf(ramp);
            return this;
        }

        /** Draws another model, of the same size and origin, from this distance on. Up to 8 replace the levels that are made. */
        public Builder simpler(double metres, Loaded<CharacterModel> model) {
            Require.within("the number of simpler models", simpler.size() + 1, 1, MOST_LEVELS);
            simpler.put((float) Require.within("metres", metres, 0, Vegetation.FARTHEST), drawable(model));
            return this;
        }

        /** Draws a picture of it, on at most 32 triangles and still lit, from this distance on. It is baked from 17 sides. */
        public Builder impostor(double metres) {
            impostor = (float) Require.within("metres", metres, 0, Vegetation.FARTHEST);
            return this;
        }

        /** Makes the levels and the impostor, which needs no GL and may be done on any thread. */
        public PlantModel build() {
            SortedMap<Float, Prop> levels = new TreeMap<>();
            simpler.forEach((metres, other) -> levels.put(metres, ModelProps.of(other, true)));
            Prop prop = ModelProps.withLevels(ModelProps.of(model, true), levels, impostor);
            return new PlantModel(new Species(prop, leastSize, mostSize, turn, tilt, align, sink, tints));
        }
    }
}

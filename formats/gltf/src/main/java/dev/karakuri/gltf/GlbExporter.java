package dev.karakuri.gltf;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.rig.MorphTargets;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import dev.karakuri.gltf.internal.export.sample.Sampling;
import dev.karakuri.gltf.internal.export.source.SourceWriter;
import dev.karakuri.gltf.internal.export.write.GlbWriter;
import dev.karakuri.gltf.internal.export.write.Losses;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes one GLB file of a model and any number of animations. An animation is recorded from a puppet, so whatever moves the
 * puppet (IK, appends, layers, physics) ends as plain keys that any engine plays.
 *
 * <pre>{@code
 * GlbExporter glb = GlbExporter.of(model);
 * Puppet puppet = Puppet.of(model.asset());
 * puppet.play(dance);
 * glb.addAnimation("dance").record(puppet, dance.duration());
 * glb.write(Path.of("dance.glb"));
 * }</pre>
 *
 * <p>It holds nothing that needs closing. One thread at a time may use it and its animations.
 */
public final class GlbExporter {
    /** The most samples in a second. */
    public static final int HIGHEST_SAMPLE_RATE = 240;

    private final Loaded<CharacterModel> model;
    private final @Nullable SourceWriter source;
    private final GlbWriter writer;
    private final Sampling sampling;
    private final boolean zoom;
    private final Armature armature;
    private final MorphTargets targets;
    private final List<GlbAnimation> animations = new ArrayList<>();

    private GlbExporter(Builder builder) {
        model = builder.model;
        sampling = new Sampling(builder.sampleRate, builder.tolerance);
        zoom = builder.zoom;
        armature = new Armature(model.asset(), builder.source != null);
        targets = new MorphTargets(model.asset());
        writer = new GlbWriter(model, armature, targets, builder.unlit, zoom, builder.maxMorphs);
        source = builder.source == null ? null : new SourceWriter(builder.source.file, writer, builder.keepClips);
    }

    /** An exporter with the default options, and no animations yet. */
    public static GlbExporter of(Loaded<CharacterModel> model) {
        return builder(model).build();
    }

    /** Starts an exporter with options. */
    public static Builder builder(Loaded<CharacterModel> model) {
        return new Builder(model);
    }

    /** How many times a second a puppet or a camera is sampled. */
    public int sampleRate() {
        return sampling.rate();
    }

    /** Adds an empty animation, to be recorded; one that never is stays out of the file. A name that is empty or taken gets a number in the file. */
    public GlbAnimation addAnimation(String name) {
        GlbAnimation animation = new GlbAnimation(Objects.requireNonNull(name, "name"), armature, targets, sampling);
        animations.add(animation);
        return animation;
    }

    /** What the model and the animations so far use that glTF cannot carry, and what the file has instead. */
    public List<Problem> warnings() {
        List<Problem> warnings = new ArrayList<>(source != null ? source.losses(clips()) : writer.losses(clips()));
        warnings.addAll(Losses.ofClips(clips(), zoom));
        return List.copyOf(warnings);
    }

    /** Writes the file. If that fails, an older file of the name stays as it was. */
    public void write(Path file) throws IOException {
        AtomicFile.write(file, this::write);
    }

    /** Writes the file's bytes to a stream, which it leaves open. The same recordings give the same bytes. */
    public void write(OutputStream out) throws IOException {
        if (source != null) {
            source.write(clips(), out);
        } else {
            writer.write(clips(), out);
        }
    }

    private List<RecordedClip> clips() {
        return animations.stream().map(GlbAnimation::clip).toList();
    }

    /** Collects an exporter's options. For one thread. */
    public static final class Builder {
        private final Loaded<CharacterModel> model;
        private int sampleRate = PhysicsStep.TICKS_PER_SECOND;
        private float tolerance = 0.0008f;
        private @Nullable GltfDocument source;
        private boolean keepClips = true;
        private int maxMorphs = Integer.MAX_VALUE;
        private boolean unlit;
        private boolean zoom;

        private Builder(Loaded<CharacterModel> model) {
            this.model = Objects.requireNonNull(model, "model");
        }

        /** Sets how many times a second a puppet or a camera is sampled, from 1 to 240. The default is 120, the rate of physics. */
        public Builder sampleRate(int perSecond) {
            if (perSecond < 1 || perSecond > HIGHEST_SAMPLE_RATE) {
                throw new IllegalArgumentException("sampleRate is " + perSecond + "; need 1 to " + HIGHEST_SAMPLE_RATE);
            }
            sampleRate = perSecond;
            return this;
        }

        /**
         * Sets how far, in metres, dropping keys may move any joint or skinned vertex at a sample. It bounds the error in the
         * world, summed down the skeleton. Morph weights get as much again. The default is 0.8 mm.
         */
        public Builder tolerance(float metres) {
            if (!(metres >= 0 && Float.isFinite(metres))) {
                throw new IllegalArgumentException("tolerance is " + metres + "; need finite, >= 0");
            }
            tolerance = metres;
            return this;
        }

        /** Sets whether materials show their colours whatever the light, as a drawing does. By default they are lit. */
        public Builder unlit(boolean unlit) {
            this.unlit = unlit;
            return this;
        }

        /**
         * Sets whether a camera's field of view is animated, through {@code KHR_animation_pointer}. By default it keeps its
         * first value, since some readers fail on an animation that uses the extension.
         */
        public Builder zoom(boolean zoom) {
            this.zoom = zoom;
            return this;
        }

        /**
         * Names the glTF file that the model was built from. The export is then that file, with its own nodes, meshes, skins,
         * materials, images and VRM data, and the recorded animations before its own.
         */
        public Builder source(GltfDocument document) {
            source = Objects.requireNonNull(document, "document");
            return this;
        }

        /** Sets whether the {@link #source}'s own animations stay, as they do by default. */
        public Builder keepClips(boolean keep) {
            keepClips = keep;
            return this;
        }

        /** Keeps in each mesh only this many morph targets, those that the animations use most. By default all stay. */
        public Builder maxMorphs(int count) {
            if (count < 0) {
                throw new IllegalArgumentException("maxMorphs is " + count + "; need >= 0");
            }
            maxMorphs = count;
            return this;
        }

        /**
         * A new exporter with no animations.
         *
         * @throws IllegalArgumentException if the model has more than the 65,535 bones that glTF can index, or was
         *     not built from the source
         */
        public GlbExporter build() {
            return new GlbExporter(this);
        }
    }
}

package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.sampling.FrameKeys;
import dev.karakuri.animation.internal.sampling.MotionTracks;
import dev.karakuri.animation.internal.sampling.TimedKeysCollector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Keyed movement: tracks for bones, morphs, IK and physics switches, visibility, a camera and a light, and marked
 * events. Keys lie on frames, as in MikuMikuDance, or at any times, as in glTF. Tracks find their bones and morphs by
 * name, so a motion can play on any model. Before its first key and after its last, a track holds that key. Immutable,
 * and safe to share between threads.
 */
public final class Motion {
    /** Key frames in a second. */
    public static final int FRAMES_PER_SECOND = 30;

    /** From hip to ankle in the standard Miku model, for which most motions are made. */
    private static final float STANDARD_LEG_LENGTH = 9.42f;

    /** A time in a float may lie this share of a frame past the frame that it stands for. */
    private static final double FRAME_SLACK = 1e-2;

    record Mark(double seconds, String name) {}

    final MotionTracks tracks;
    final List<Mark> marks;
    private final FrameKeys camera;
    private final FrameKeys light;
    private final String name;
    private final int lastFrame;
    private final double duration;
    private final float legLength;
    private final @Nullable CharacterModel sourceModel;

    private Motion(Builder builder) {
        name = builder.name;
        tracks = new MotionTracks(
                tracks(builder.bones),
                tracks(builder.morphs),
                tracks(builder.ikSwitches),
                tracks(builder.physicsSwitches),
                builder.visibility.build(),
                builder.timed.nodes(),
                builder.timed.weights());
        camera = builder.camera.build();
        light = builder.light.build();
        marks = sorted(builder.marks);
        int last = Math.max(tracks.lastFrame(), Math.max(camera.lastFrame(), light.lastFrame()));
        duration = Math.max((double) last / FRAMES_PER_SECOND, builder.timed.end());
        lastFrame = Math.max(last, (int) Math.ceil(builder.timed.end() * FRAMES_PER_SECOND - FRAME_SLACK));
        legLength = STANDARD_LEG_LENGTH;
        sourceModel = null;
    }

    private Motion(Motion other, String name, List<Mark> marks, float legLength, @Nullable CharacterModel sourceModel) {
        this.name = name;
        this.marks = sorted(marks);
        this.legLength = legLength;
        this.sourceModel = sourceModel;
        tracks = other.tracks;
        camera = other.camera;
        light = other.light;
        lastFrame = other.lastFrame;
        duration = other.duration;
    }

    /** Starts a motion with no tracks. */
    public static Builder builder() {
        return new Builder();
    }

    /** A label for messages; may be empty. */
    public String name() {
        return name;
    }

    /** The frame of the last key of any track, or the next frame if that key lies between two. */
    public int lastFrame() {
        return lastFrame;
    }

    /** Seconds up to the last key; 0 for a single pose. */
    public double duration() {
        return duration;
    }

    /** Whether it has a bone, morph, IK, physics or visibility track. A camera file has none. */
    public boolean movesCharacter() {
        return !tracks.isEmpty();
    }

    /** The number of its bones' keys; a scene graph's translations, rotations and scales each count. */
    public int boneKeyCount() {
        return tracks.bones.stream().mapToInt(track -> track.keys().count()).sum()
                + tracks.nodes.stream()
                        .flatMap(track -> track.keys().channels().stream())
                        .mapToInt(keys -> keys.times().length)
                        .sum();
    }

    /** Whether it has camera keys. */
    public boolean hasCamera() {
        return camera.count() > 0;
    }

    /** Whether it has light keys. */
    public boolean hasLight() {
        return light.count() > 0;
    }

    /** This motion with one more event, {@code seconds} from its start. The keys are shared, not copied. */
    public Motion withEvent(double seconds, String name) {
        if (!(seconds >= 0 && seconds <= duration())) {
            throw Require.broken("seconds", seconds, "0 to the motion's duration, " + duration());
        }
        List<Mark> more = new ArrayList<>(marks);
        more.add(new Mark(seconds, Objects.requireNonNull(name, "name")));
        return new Motion(this, this.name, more, legLength, sourceModel);
    }

    /**
     * The length from hip to ankle, in model space, of the legs that it was made for. The default is a standard
     * model's.
     */
    public float legLength() {
        return legLength;
    }

    /**
     * This motion, marked as made for legs of another length, which is what fitting scales from. The keys are shared.
     */
    public Motion withLegLength(float legLength) {
        return new Motion(this, name, marks, Require.positive("legLength", legLength), sourceModel);
    }

    /** This motion under another label. The keys are shared. */
    public Motion withName(String name) {
        return new Motion(this, Objects.requireNonNull(name, "name"), marks, legLength, sourceModel);
    }

    /** The model whose skeleton it was made on, if it is one of a model's {@linkplain CharacterModel#clips() clips}. */
    public @Nullable CharacterModel sourceModel() {
        return sourceModel;
    }

    /** The number of its events. */
    public int eventCount() {
        return marks.size();
    }

    /** The name of an event. They count in order of time. */
    public String eventName(int event) {
        return marks.get(Require.index("event", event, marks.size())).name();
    }

    /** Seconds from the start to an event. */
    public double eventSeconds(int event) {
        return marks.get(Require.index("event", event, marks.size())).seconds();
    }

    /** This motion as a clip of a model, whose legs are that long, or 0. */
    Motion madeOn(CharacterModel model, float legs) {
        return new Motion(this, name, marks, legs > 0 ? legs : legLength, model);
    }

    /**
     * The camera, {@code seconds} from the start.
     *
     * @throws IllegalStateException if it has no camera keys
     */
    public CameraSample camera(double seconds, CameraSample dest) {
        if (!hasCamera()) {
            throw new IllegalStateException(this + " has no camera keys");
        }
        dest.sample(camera, FrameKeys.frameAt(Require.finite("seconds", seconds)));
        return dest;
    }

    /**
     * The light, {@code seconds} from the start.
     *
     * @throws IllegalStateException if it has no light keys
     */
    public LightSample light(double seconds, LightSample dest) {
        if (!hasLight()) {
            throw new IllegalStateException(this + " has no light keys");
        }
        dest.sample(light, FrameKeys.frameAt(Require.finite("seconds", seconds)));
        return dest;
    }

    @Override
    public String toString() {
        return "Motion[" + name + ", " + lastFrame + " frames]";
    }

    private static List<Mark> sorted(List<Mark> marks) {
        return marks.stream().sorted(Comparator.comparingDouble(Mark::seconds)).toList();
    }

    private static List<MotionTracks.Track<FrameKeys>> tracks(Map<TrackName, FrameKeys.Collector> collectors) {
        List<MotionTracks.Track<FrameKeys>> tracks = new ArrayList<>();
        collectors.forEach((name, collector) -> {
            FrameKeys keys = collector.build();
            if (keys.count() > 0) {
                tracks.add(new MotionTracks.Track<>(name.name, keys));
            }
        });
        return List.copyOf(tracks);
    }

    /**
     * Collects keys in any order; of several on one frame of a track, the last given wins. Values on frames are in
     * model space, and those of {@link #node} as in glTF. All are copied. For one thread.
     */
    public static final class Builder {
        private final Map<TrackName, FrameKeys.Collector> bones = new LinkedHashMap<>();
        private final Map<TrackName, FrameKeys.Collector> morphs = new LinkedHashMap<>();
        private final Map<TrackName, FrameKeys.Collector> ikSwitches = new LinkedHashMap<>();
        private final Map<TrackName, FrameKeys.Collector> physicsSwitches = new LinkedHashMap<>();
        private final FrameKeys.Collector visibility = new FrameKeys.Collector(1, 0);
        private final FrameKeys.Collector camera = new FrameKeys.Collector(CameraKeys.VALUES, CameraKeys.EASINGS);
        private final FrameKeys.Collector light = new FrameKeys.Collector(6, 0);
        private final List<Mark> marks = new ArrayList<>();
        private final TimedKeysCollector timed = new TimedKeysCollector();
        private String name = "";

        private Builder() {}

        /** Sets the label. */
        public Builder name(String name) {
            this.name = Objects.requireNonNull(name, "name");
            return this;
        }

        /** The track of a bone, made on first use. */
        public BoneKeys bone(String name) {
            return bone(TrackName.of(name));
        }

        /** The track of a bone whose name may have been cut. */
        public BoneKeys bone(TrackName name) {
            return new BoneKeys(bones.computeIfAbsent(
                    Objects.requireNonNull(name, "name"),
                    unused -> new FrameKeys.Collector(BoneKeys.VALUES, BoneKeys.EASINGS)));
        }

        /** The channels of a bone whose keys are a scene graph's: at any times, and each on its own. */
        public NodeChannels node(String bone) {
            return new NodeChannels(timed, Objects.requireNonNull(bone, "bone"));
        }

        /** Sets a morph's weights at any times, one for each of {@code seconds}, as for {@link NodeChannels}. */
        public Builder morphWeights(String morph, KeyInterpolation interpolation, float[] seconds, float[] weights) {
            timed.weights(Objects.requireNonNull(morph, "morph"), timed.keys(interpolation.curve, seconds, weights, 1));
            return this;
        }

        /** The track of a morph, made on first use. */
        public MorphKeys morph(String name) {
            return morph(TrackName.of(name));
        }

        /** The track of a morph whose name may have been cut. */
        public MorphKeys morph(TrackName name) {
            return new MorphKeys(morphs.computeIfAbsent(
                    Objects.requireNonNull(name, "name"), unused -> new FrameKeys.Collector(1, 0)));
        }

        /** The track that switches the IK chains of a goal bone on and off. Without one they are on. */
        public SwitchKeys ik(String goalBone) {
            return ik(TrackName.of(goalBone));
        }

        /** The IK track of a goal bone whose name may have been cut. */
        public SwitchKeys ik(TrackName goalBone) {
            return new SwitchKeys(ikSwitches.computeIfAbsent(
                    Objects.requireNonNull(goalBone, "goalBone"), unused -> new FrameKeys.Collector(1, 0)));
        }

        /** The track that switches a bone's physics. While that is off, a hair or cloth bone follows its keys. */
        public SwitchKeys physics(String bone) {
            return physics(TrackName.of(bone));
        }

        /** The physics track of a bone whose name may have been cut. */
        public SwitchKeys physics(TrackName bone) {
            return new SwitchKeys(physicsSwitches.computeIfAbsent(
                    Objects.requireNonNull(bone, "bone"), unused -> new FrameKeys.Collector(1, 0)));
        }

        /** The track that shows and hides the character. */
        public SwitchKeys visibility() {
            return new SwitchKeys(visibility);
        }

        /** The camera's track. */
        public CameraKeys camera() {
            return new CameraKeys(camera);
        }

        /** Adds a light key: its colour, from 0 to 1, and the direction in which it travels. */
        public Builder light(int frame, Vector3fc color, Vector3fc direction) {
            Require.finite("color", color);
            Require.finite("direction", direction);
            light.add(frame);
            light.set(0, color.x(), color.y(), color.z());
            light.set(3, direction.x(), direction.y(), direction.z());
            return this;
        }

        /** Marks an event, such as a footstep, {@code seconds} from the start and no later than the last key. */
        public Builder event(double seconds, String name) {
            marks.add(new Mark(Require.notNegative("seconds", seconds), Objects.requireNonNull(name, "name")));
            return this;
        }

        /** Sorts and packs the keys. */
        public Motion build() {
            Motion motion = new Motion(this);
            for (Mark mark : marks) {
                if (mark.seconds() > motion.duration()) {
                    throw Require.broken(
                            "the time of event " + mark.name(), mark.seconds(), "at most " + motion.duration());
                }
            }
            return motion;
        }
    }

    /** Adds keys to one bone's track. */
    public static final class BoneKeys {
        static final int VALUES = 7;
        static final int EASINGS = FrameKeys.BONE_EASINGS;

        private final FrameKeys.Collector keys;

        private BoneKeys(FrameKeys.Collector keys) {
            this.keys = keys;
        }

        /**
         * Adds a key: an offset from the rest position and a rotation (it is normalised), both relative to the parent.
         */
        public BoneKeys key(int frame, Vector3fc offset, Quaternionfc rotation) {
            Require.finite("offset", offset);
            float scale = Require.rotation("rotation", rotation);
            keys.add(frame);
            keys.set(0, offset.x(), offset.y(), offset.z());
            keys.set(3, rotation.x() * scale, rotation.y() * scale, rotation.z() * scale);
            keys.set(6, rotation.w() * scale);
            return this;
        }

        /** Sets how each channel arrives at the key just added. The default is linear. */
        public BoneKeys easing(Easing x, Easing y, Easing z, Easing rotation) {
            keys.ease(0, x.packed);
            keys.ease(1, y.packed);
            keys.ease(2, z.packed);
            keys.ease(3, rotation.packed);
            return this;
        }
    }

    /** Adds keys to one morph's track. */
    public static final class MorphKeys {
        private final FrameKeys.Collector keys;

        private MorphKeys(FrameKeys.Collector keys) {
            this.keys = keys;
        }

        /** Adds a key. Weights change linearly between keys. */
        public MorphKeys key(int frame, float weight) {
            Require.finite("weight", weight);
            keys.add(frame);
            keys.set(0, weight);
            return this;
        }
    }

    /** Adds keys to a track that is either on or off. */
    public static final class SwitchKeys {
        private final FrameKeys.Collector keys;

        private SwitchKeys(FrameKeys.Collector keys) {
            this.keys = keys;
        }

        /** Adds a key, which holds until the next. */
        public SwitchKeys key(int frame, boolean on) {
            keys.add(frame);
            keys.set(0, on ? 1 : 0);
            return this;
        }
    }

    /** Adds keys to the camera's track. Keys one frame apart are a cut. */
    public static final class CameraKeys {
        static final int VALUES = 9;
        static final int EASINGS = 6;

        private final FrameKeys.Collector keys;

        private CameraKeys(FrameKeys.Collector keys) {
            this.keys = keys;
        }

        /**
         * Adds a key, with signs as motion files store them.
         *
         * @param angles radians about X, Y and Z; the camera's rotation is Ry(-y) · Rx(-x) · Rz(-z)
         * @param distance from the target to the eye along the line of sight, so usually negative
         * @param fovDegrees the vertical field of view
         */
        public CameraKeys key(
                int frame, Vector3fc target, Vector3fc angles, float distance, float fovDegrees, boolean perspective) {
            Require.finite("target", target);
            Require.finite("angles", angles);
            Require.finite("distance", distance);
            Require.finite("fovDegrees", fovDegrees);
            keys.add(frame);
            keys.set(0, target.x(), target.y(), target.z());
            keys.set(3, angles.x(), angles.y(), angles.z());
            keys.set(6, distance, fovDegrees, perspective ? 1 : 0);
            return this;
        }

        /** Sets how each channel arrives at the key just added. The default is linear. */
        public CameraKeys easing(Easing x, Easing y, Easing z, Easing angles, Easing distance, Easing fov) {
            keys.ease(0, x.packed);
            keys.ease(1, y.packed);
            keys.ease(2, z.packed);
            keys.ease(3, angles.packed);
            keys.ease(4, distance.packed);
            keys.ease(5, fov.packed);
            return this;
        }
    }
}

package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Keyed movement: tracks for bones, morphs, IK and physics switches, visibility, a camera and a light, and marked
 * events. Tracks find their bones and morphs by name, so a motion belongs to no model. Before its first key and after its last, a
 * track holds that key. Immutable, and safe to share between threads.
 */
public final class Motion {
    /** Key frames in a second. */
    public static final int FRAMES_PER_SECOND = 30;

    /** From hip to ankle in the standard Miku model, for which most motions are made. */
    private static final float STANDARD_LEG_LENGTH = 9.42f;

    record Track(TrackName name, Keys keys) {}

    record Mark(double seconds, String name) {}

    final List<Track> bones;
    final List<Track> morphs;
    final List<Track> ikSwitches;
    final List<Track> physicsSwitches;
    final Keys visibility;
    final Keys camera;
    final Keys light;
    final List<Mark> marks;
    private final String name;
    private final int lastFrame;
    private final float legLength;

    private Motion(Builder builder) {
        name = builder.name;
        bones = tracks(builder.bones);
        morphs = tracks(builder.morphs);
        ikSwitches = tracks(builder.ikSwitches);
        physicsSwitches = tracks(builder.physicsSwitches);
        visibility = builder.visibility.build();
        camera = builder.camera.build();
        light = builder.light.build();
        marks = sorted(builder.marks);
        int last = Math.max(visibility.lastFrame(), Math.max(camera.lastFrame(), light.lastFrame()));
        for (List<Track> tracks : List.of(bones, morphs, ikSwitches, physicsSwitches)) {
            for (Track track : tracks) {
                last = Math.max(last, track.keys().lastFrame());
            }
        }
        lastFrame = last;
        legLength = STANDARD_LEG_LENGTH;
    }

    private Motion(Motion other, List<Mark> marks, float legLength) {
        this.legLength = legLength;
        name = other.name;
        bones = other.bones;
        morphs = other.morphs;
        ikSwitches = other.ikSwitches;
        physicsSwitches = other.physicsSwitches;
        visibility = other.visibility;
        camera = other.camera;
        light = other.light;
        lastFrame = other.lastFrame;
        this.marks = sorted(marks);
    }

    /** Starts a motion with no tracks. */
    public static Builder builder() {
        return new Builder();
    }

    /** A label for messages; may be empty. */
    public String name() {
        return name;
    }

    /** The frame of the last key of any track. */
    public int lastFrame() {
        return lastFrame;
    }

    /** Seconds up to the last key; 0 for a single pose. */
    public double duration() {
        return (double) lastFrame / FRAMES_PER_SECOND;
    }

    /** Whether it has a bone, morph, IK, physics or visibility track. A camera file has none. */
    public boolean movesCharacter() {
        return !bones.isEmpty()
                || !morphs.isEmpty()
                || !ikSwitches.isEmpty()
                || !physicsSwitches.isEmpty()
                || visibility.count() > 0;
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
        return new Motion(this, more, legLength);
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
        return new Motion(this, marks, Require.positive("legLength", legLength));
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
        dest.sample(camera, frameAt(Require.finite("seconds", seconds)));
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
        dest.sample(light, frameAt(Require.finite("seconds", seconds)));
        return dest;
    }

    /** Snaps to a whole frame, so that rounding in a sum of times cannot fall just short of a cut or a switch. */
    static double frameAt(double seconds) {
        double frame = seconds * FRAMES_PER_SECOND;
        double whole = Math.rint(frame);
        return Math.abs(frame - whole) < 1e-6 ? whole : frame;
    }

    @Override
    public String toString() {
        return "Motion[" + name + ", " + lastFrame + " frames]";
    }

    private static List<Mark> sorted(List<Mark> marks) {
        return marks.stream().sorted(Comparator.comparingDouble(Mark::seconds)).toList();
    }

    private static List<Track> tracks(Map<TrackName, Keys.Collector> collectors) {
        List<Track> tracks = new ArrayList<>();
        collectors.forEach((name, collector) -> {
            Keys keys = collector.build();
            if (keys.count() > 0) {
                tracks.add(new Track(name, keys));
            }
        });
        return List.copyOf(tracks);
    }

    /**
     * Collects keys in any order; of several on one frame of a track, the last given wins. Values are in model space,
     * and are copied. For one thread.
     */
    public static final class Builder {
        private final Map<TrackName, Keys.Collector> bones = new LinkedHashMap<>();
        private final Map<TrackName, Keys.Collector> morphs = new LinkedHashMap<>();
        private final Map<TrackName, Keys.Collector> ikSwitches = new LinkedHashMap<>();
        private final Map<TrackName, Keys.Collector> physicsSwitches = new LinkedHashMap<>();
        private final Keys.Collector visibility = new Keys.Collector(1, 0);
        private final Keys.Collector camera = new Keys.Collector(CameraKeys.VALUES, CameraKeys.EASINGS);
        private final Keys.Collector light = new Keys.Collector(6, 0);
        private final List<Mark> marks = new ArrayList<>();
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
            return new BoneKeys(
                    bones.computeIfAbsent(name, unused -> new Keys.Collector(BoneKeys.VALUES, BoneKeys.EASINGS)));
        }

        /** The track of a morph, made on first use. */
        public MorphKeys morph(String name) {
            return morph(TrackName.of(name));
        }

        /** The track of a morph whose name may have been cut. */
        public MorphKeys morph(TrackName name) {
            return new MorphKeys(morphs.computeIfAbsent(name, unused -> new Keys.Collector(1, 0)));
        }

        /** The track that switches the IK chains of a goal bone on and off. Without one they are on. */
        public SwitchKeys ik(String goalBone) {
            return ik(TrackName.of(goalBone));
        }

        /** The IK track of a goal bone whose name may have been cut. */
        public SwitchKeys ik(TrackName goalBone) {
            return new SwitchKeys(ikSwitches.computeIfAbsent(goalBone, unused -> new Keys.Collector(1, 0)));
        }

        /** The track that switches a bone's physics. While that is off, a hair or cloth bone follows its keys. */
        public SwitchKeys physics(String bone) {
            return physics(TrackName.of(bone));
        }

        /** The physics track of a bone whose name may have been cut. */
        public SwitchKeys physics(TrackName bone) {
            return new SwitchKeys(physicsSwitches.computeIfAbsent(bone, unused -> new Keys.Collector(1, 0)));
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
        static final int EASINGS = 4;

        private final Keys.Collector keys;

        private BoneKeys(Keys.Collector keys) {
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
            keys.ease(0, x);
            keys.ease(1, y);
            keys.ease(2, z);
            keys.ease(3, rotation);
            return this;
        }
    }

    /** Adds keys to one morph's track. */
    public static final class MorphKeys {
        private final Keys.Collector keys;

        private MorphKeys(Keys.Collector keys) {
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
        private final Keys.Collector keys;

        private SwitchKeys(Keys.Collector keys) {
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

        private final Keys.Collector keys;

        private CameraKeys(Keys.Collector keys) {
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
            keys.ease(0, x);
            keys.ease(1, y);
            keys.ease(2, z);
            keys.ease(3, angles);
            keys.ease(4, distance);
            keys.ease(5, fov);
            return this;
        }
    }
}

package dev.karakuri.bake;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.bake.internal.draw.BakeContext;
import dev.karakuri.bake.internal.draw.FrameRenderer;
import dev.karakuri.bake.internal.encode.ClipFormat;
import dev.karakuri.bake.internal.encode.FrameSink;
import dev.karakuri.bake.internal.encode.FrameSinks;
import dev.karakuri.bake.internal.framing.CameraFitter;
import dev.karakuri.bake.internal.framing.StudioChooser;
import dev.karakuri.bake.internal.framing.SubjectOutline;
import dev.karakuri.bake.internal.playback.ScenePlayers;
import dev.karakuri.bake.spi.BakeLimits;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.bake.spi.OutputKind;
import dev.karakuri.bake.spi.SampleTimes;
import dev.karakuri.gdx.Skinning;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws a scene to an MP4, a GIF or PNG pictures, with no window or GPU. A scene without a camera is framed so that its
 * subject stays in view. Immutable.
 *
 * <pre>{@code
 * VideoBaker.builder(scene).size(640, 360).range(0, 5).build().write(Path.of("dance.mp4"));
 * }</pre>
 *
 * <p>Each call opens an OpenGL 3.3 context of its own and closes it. libGDX allows a process one, so bake on one thread
 * at a time, and not while a libGDX application runs.
 */
public final class VideoBaker {
    /** The length of a clip of something that does not move. */
    private static final double STILL_SECONDS = 1;

    private final Scene scene;
    private final int width;
    private final int height;
    private final double fps;
    private final @Nullable FrameRange range;
    private final @Nullable Double stillFrame;
    private final boolean physics;
    private final boolean shadows;
    private final Skinning skinning;
    private final boolean showBones;
    private final @Nullable Integer background;
    private final @Nullable Float fovDegrees;
    private final @Nullable Path audio;
    private final Consumer<String> warnings;
    private final BakeProgress progress;

    private VideoBaker(Builder builder) {
        scene = builder.scene;
        width = builder.width;
        height = builder.height;
        fps = builder.fps;
        range = builder.range;
        stillFrame = builder.stillFrame;
        physics = builder.physics;
        shadows = builder.shadows;
        skinning = builder.skinning;
        showBones = builder.showBones;
        background = builder.background;
        fovDegrees = builder.fovDegrees;
        audio = builder.audio;
        warnings = builder.warnings;
        progress = builder.progress;
    }

    /** Starts the options for a scene. */
    public static Builder builder(Scene scene) {
        return new Builder(scene);
    }

    /**
     * Writes the kind of file that the name asks for: {@code .mp4}, {@code .gif}, a numbered {@code frame-%04d.png}, or
     * one {@code .png}, which holds {@link #picture()}. It appears whole or not at all.
     *
     * @throws IOException if it cannot be written, or there is no OpenGL; the message says what to install
     * @throws IllegalArgumentException if the name has another ending, or such a file cannot hold the audio or the range
     */
    public void write(Path file) throws IOException {
        OutputKind kind = OutputKind.of(file)
                .orElseThrow(
                        () -> new IllegalArgumentException(file + ": need a name that ends in .png, .gif or .mp4"));
        if (audio != null && kind != OutputKind.MP4) {
            throw new IllegalArgumentException(file + " cannot hold audio; need an .mp4");
        }
        double rate = Math.min(fps, FrameSinks.highestFps(kind));
        if (rate < fps) {
            warnings.accept("a GIF plays at most " + Math.round(rate) + " pictures a second, so that is its rate");
        }
        boolean single = kind == OutputKind.PNG;
        SampleTimes times = times(single, rate);
        boolean transparent = background != null && background == 0;
        ClipFormat format = new ClipFormat(width, height, rate, times.seconds(0), times.count(), transparent);
        try (FrameSink sink = FrameSinks.open(kind, file, format, audio, warnings)) {
            draw(times, single, sink::write);
            sink.commit();
        }
    }

    /**
     * Draws one picture: at the time given to {@link Builder#still}, or else at 0 or, for an effect alone, which is empty
     * then, when it shows most.
     *
     * @throws IOException if there is no OpenGL; the message says what to install
     * @throws IllegalArgumentException if a range of several pictures was set
     */
    public ArgbImage picture() throws IOException {
        List<ArgbImage> pictures = new ArrayList<>();
        draw(times(true, fps), true, pictures::add);
        return pictures.get(0);
    }

    private SampleTimes times(boolean single, double rate) {
        if (stillFrame != null) {
            return SampleTimes.at(stillFrame, rate);
        }
        if (range == null) {
            return single
                    ? SampleTimes.at(SubjectOutline.tellingFrame(scene), rate)
                    : SampleTimes.from(wholeClip(), rate);
        }
        SampleTimes times = SampleTimes.within(range, rate);
        if (single && times.count() > 1) {
            throw new IllegalArgumentException("the range holds " + times.count()
                    + " pictures; need a still, or a numbered name such as frame-%04d.png");
        }
        return times;
    }

    private FrameRange wholeClip() {
        return FrameRange.ofSeconds(scene.duration() > 0 ? scene.duration() : STILL_SECONDS);
    }

    private interface Frames {
        void add(ArgbImage frame) throws IOException;
    }

    private void draw(SampleTimes times, boolean single, Frames dest) throws IOException {
        FrameRenderer.Look look = new FrameRenderer.Look(
                background != null ? background : StudioChooser.backdrop(scene),
                fovDegrees,
                shadows,
                showBones,
                skinning);
        try (Offscreen gl = BakeContext.open();
                OffscreenTarget target = gl.newTarget(width, height, FrameRenderer.SAMPLES);
                FrameRenderer renderer = new FrameRenderer(
                        look, ScenePlayers.start(framed(times, single), times.seconds(0), physics, warnings))) {
            progress.reached(0, times.count());
            for (int i = 0; i < times.count(); i++) {
                dest.add(renderer.take(times.seconds(i), target));
                progress.reached(i + 1L, times.count());
            }
        }
    }

    /**
     * A still is framed by itself. Any part of a clip is framed as the whole is, so that parts baked apart join; that
     * rehearsal leaves physics out, which every part would otherwise simulate to the clip's end.
     */
    private Scene framed(SampleTimes times, boolean single) {
        Scene.Builder shown = scene.toBuilder();
        if (scene.camera() == null) {
            boolean still = stillFrame != null || (range == null && single);
            FrameRange withLastKey = new FrameRange(0, wholeClip().end() + 1);
            shown.camera(CameraFitter.fit(
                    scene,
                    still && physics,
                    still ? times : SampleTimes.from(withLastKey, Motion.FRAMES_PER_SECOND),
                    fovDegrees != null ? fovDegrees : CameraFitter.USUAL_FOV,
                    width / (float) height));
        }
        if (background != null) {
            shown.scenery(Scenery.none());
        }
        return shown.build();
    }

    /** The options of a {@link VideoBaker}. */
    public static final class Builder {
        private final Scene scene;
        private int width = 1280;
        private int height = 720;
        private double fps = 30;
        private @Nullable FrameRange range;
        private @Nullable Double stillFrame;
        private boolean physics = true;
        private boolean shadows = true;
        private Skinning skinning = Skinning.AUTO;
        private boolean showBones;
        private @Nullable Integer background;
        private @Nullable Float fovDegrees;
        private @Nullable Path audio;
        private Consumer<String> warnings = warning -> {};
        private BakeProgress progress = (done, total) -> {};

        private Builder(Scene scene) {
            this.scene = Objects.requireNonNull(scene, "scene");
        }

        /** Sets the size in pixels, each side from 1 to 16384. The default is 1280 by 720. */
        public Builder size(int width, int height) {
            BakeLimits.require("width", width, 1, BakeLimits.LONGEST_PICTURE_SIDE);
            BakeLimits.require("height", height, 1, BakeLimits.LONGEST_PICTURE_SIDE);
            this.width = width;
            this.height = height;
            return this;
        }

        /** Sets the pictures a second, from 0.01 to 1000. The default is 30, and a GIF has at most 50. */
        public Builder framesPerSecond(double fps) {
            this.fps = BakeLimits.require("fps", fps, BakeLimits.LOWEST_FPS, BakeLimits.HIGHEST_FPS);
            return this;
        }

        /** Bakes from one time up to, not including, another, in place of the whole scene or a still. */
        public Builder range(double startSeconds, double endSeconds) {
            range = FrameRange.between(startSeconds, endSeconds);
            stillFrame = null;
            return this;
        }

        /** Bakes one picture, framed by itself, in place of the whole scene or a range. */
        public Builder still(double seconds) {
            stillFrame = FrameRange.frameAt(seconds);
            range = null;
            return this;
        }

        /** Sets whether hair and cloth swing, as they do by default. Physics runs from time 0, so ranges baked apart join. */
        public Builder physics(boolean physics) {
            this.physics = physics;
            return this;
        }

        /** Sets where characters are skinned. By default the driver's name decides. */
        public Builder skinning(Skinning skinning) {
            this.skinning = Objects.requireNonNull(skinning, "skinning");
            return this;
        }

        /** Sets whether shadows are drawn, as they are by default. */
        public Builder shadows(boolean shadows) {
            this.shadows = shadows;
            return this;
        }

        /** Sets whether each character's skeleton and IK goals are drawn over it. */
        public Builder showBones(boolean showBones) {
            this.showBones = showBones;
            return this;
        }

        /** Puts a plain colour in place of the floor, sky and landscape: an opaque 0xFFRRGGBB, or 0 for transparency. */
        public Builder background(int argb) {
            if (argb != 0 && argb >>> 24 != 0xFF) {
                throw new IllegalArgumentException(
                        "argb is 0x" + Integer.toHexString(argb) + "; need an opaque 0xFFRRGGBB, or 0");
            }
            background = argb;
            return this;
        }

        /** Sets the vertical field of view, from 0.1 to 179 degrees, in place of the camera's own or of 30. */
        public Builder fieldOfView(float degrees) {
            fovDegrees = (float) BakeLimits.require("degrees", degrees, 0.1, 179);
            return this;
        }

        /** Gives an MP4 music, which starts at time 0 of the scene. It needs {@code ffmpeg} on the PATH. */
        public Builder audio(Path file) {
            audio = Objects.requireNonNull(file, "file");
            return this;
        }

        /** Sets who is told, in a sentence, of each thing that the result will lack. By default nobody is. */
        public Builder onWarning(Consumer<String> warnings) {
            this.warnings = Objects.requireNonNull(warnings, "warnings");
            return this;
        }

        /** Sets who is told how far the work has come. */
        public Builder onProgress(BakeProgress progress) {
            this.progress = Objects.requireNonNull(progress, "progress");
            return this;
        }

        /** The baker, which later changes to this builder do not reach. */
        public VideoBaker build() {
            return new VideoBaker(this);
        }
    }
}

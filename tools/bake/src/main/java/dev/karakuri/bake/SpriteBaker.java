package dev.karakuri.bake;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.bake.internal.atlas.AtlasWriter;
import dev.karakuri.bake.internal.draw.BakeContext;
import dev.karakuri.bake.internal.draw.SpriteRenderer;
import dev.karakuri.bake.internal.framing.SpriteCameras;
import dev.karakuri.bake.internal.framing.SubjectOutline;
import dev.karakuri.bake.internal.playback.ScenePlayers;
import dev.karakuri.bake.internal.playback.SpriteClip;
import dev.karakuri.bake.spi.BakeLimits;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.bake.spi.StagedFiles;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws characters from several directions, or effects, to a libGDX texture atlas, with no window or GPU. Every sprite
 * has the same scale and pivot, a walk stays on the spot, and a motion that ends as it starts loops without a seam.
 * Immutable.
 *
 * <pre>{@code
 * SpriteBaker.builder().clip("walk", walking).clip("idle", standing).directions(4).build().write(Path.of("cat.atlas"));
 * }</pre>
 *
 * <p>It gets its OpenGL context as a {@link VideoBaker} does.
 */
public final class SpriteBaker {
    private static final int USUAL_DIRECTIONS = 8;
    private static final float USUAL_PITCH = 10;
    private static final int MOST_SPRITES = 100_000;

    private final List<SpriteClip> clips = new ArrayList<>();
    private final int directions;
    private final float pitch;
    private final long sprites;
    private final int width;
    private final int height;
    private final boolean physics;
    private final boolean shadows;
    private final Consumer<String> warnings;
    private final BakeProgress progress;

    private SpriteBaker(Builder builder) {
        width = builder.width;
        height = builder.height;
        physics = builder.physics;
        shadows = builder.shadows;
        warnings = builder.warnings;
        progress = builder.progress;
        builder.scenes.forEach((name, scene) -> clips.add(SpriteClip.of(name, scene, builder.range, builder.fps)));
        Scene first = clips.get(0).scene();
        directions = Objects.requireNonNullElse(
                builder.directions, first.performers().isEmpty() ? 1 : USUAL_DIRECTIONS);
        pitch = Objects.requireNonNullElse(builder.pitch, SubjectOutline.isFlat(first) ? 0 : USUAL_PITCH);
        sprites = clips.stream().mapToLong(clip -> clip.times().count()).sum() * directions;
        if (sprites > MOST_SPRITES) {
            throw new IllegalArgumentException("that makes " + sprites + " sprites, and a sheet holds " + MOST_SPRITES);
        }
    }

    /** Starts a sheet with no clips. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Writes the atlas and, beside it, its PNG pages; all appear, or none. A page replaces only a page of the older atlas.
     *
     * @throws IOException if they cannot be written, or there is no OpenGL; the message says what to install
     * @throws IllegalArgumentException if the name does not end in {@code .atlas}
     */
    public void write(Path atlas) throws IOException {
        if (!Bytes.nameOf(atlas).toLowerCase(Locale.ROOT).endsWith(".atlas")) {
            throw new IllegalArgumentException(atlas + ": need a name that ends in .atlas");
        }
        InputGuard.checkOutput(atlas);
        try (StagedFiles staged = StagedFiles.beside(atlas)) {
            SpriteCameras cameras = new SpriteCameras(width, height, directions, pitch);
            clips.forEach(clip -> SubjectOutline.trace(clip.scene(), physics, clip.times(), true, cameras::include));
            draw(cameras).writeTo(staged, atlas);
            staged.commit();
        }
    }

    private AtlasWriter draw(SpriteCameras cameras) throws IOException {
        AtlasWriter atlas = new AtlasWriter(width, height, cameras.pivotX(), cameras.pivotY());
        try (Offscreen gl = BakeContext.open();
                SpriteRenderer renderer = new SpriteRenderer(gl, width, height, cameras, shadows)) {
            long done = 0;
            progress.reached(done, sprites);
            for (SpriteClip clip : clips) {
                renderer.add(clip.scene());
                try (ScenePlayer player =
                        ScenePlayers.start(clip.scene(), clip.times().seconds(0), physics, warnings)) {
                    for (int index = 0; index < clip.times().count(); index++) {
                        player.playTo(clip.times().seconds(index));
                        for (int direction = 0; direction < directions; direction++) {
                            String name = directions == 1 ? clip.name() : clip.name() + "-" + direction;
                            atlas.add(name, index, renderer.take(player, direction));
                            progress.reached(++done, sprites);
                        }
                    }
                }
            }
        }
        return atlas;
    }

    /** The clips and options of a {@link SpriteBaker}. */
    public static final class Builder {
        private final Map<String, Scene> scenes = new LinkedHashMap<>();
        private int width = 128;
        private int height = 128;
        private double fps = 12;
        private @Nullable FrameRange range;
        private @Nullable Integer directions;
        private @Nullable Float pitch;
        private boolean physics = true;
        private boolean shadows = true;
        private Consumer<String> warnings = warning -> {};
        private BakeProgress progress = (done, total) -> {};

        private Builder() {}

        /**
         * Adds an animation of a scene's characters and effects; its scenery and camera are left out. The regions are called
         * {@code name-0}, {@code name-1} and so on by direction, or just {@code name} if there is one, and indexed by frame. A
         * name that is taken gets a number, and a character that an atlas cannot hold becomes an underscore.
         */
        public Builder clip(String name, Scene scene) {
            Objects.requireNonNull(scene, "scene");
            String free = AtlasWriter.safeName(name);
            for (int copy = 2; scenes.containsKey(free); copy++) {
                free = AtlasWriter.safeName(name + copy);
            }
            scenes.put(free, scene);
            return this;
        }

        /** Sets the size of a sprite before trimming, each side from 1 to 4092 pixels. The default is 128 by 128. */
        public Builder size(int width, int height) {
            BakeLimits.require("width", width, 1, BakeLimits.LONGEST_SPRITE_SIDE);
            BakeLimits.require("height", height, 1, BakeLimits.LONGEST_SPRITE_SIDE);
            this.width = width;
            this.height = height;
            return this;
        }

        /** Sets the sprites a second, from 0.01 to 1000. The default is 12. */
        public Builder framesPerSecond(double fps) {
            this.fps = BakeLimits.require("fps", fps, BakeLimits.LOWEST_FPS, BakeLimits.HIGHEST_FPS);
            return this;
        }

        /** Bakes each clip from one time up to, not including, another, in place of all of it. */
        public Builder range(double startSeconds, double endSeconds) {
            range = FrameRange.between(startSeconds, endSeconds);
            return this;
        }

        /** Sets how many directions there are, from 1 to 360, evenly spaced from facing the viewer towards facing right. The default is 8, or 1 for an effect. */
        public Builder directions(int count) {
            BakeLimits.require("count", count, 1, BakeLimits.MOST_DIRECTIONS);
            directions = count;
            return this;
        }

        /** Sets how far the view looks down, from -90 to 90 degrees. The default is 10, or 0 for a 2D effect. */
        public Builder pitch(float degrees) {
            pitch = (float) BakeLimits.require("degrees", degrees, -90, 90);
            return this;
        }

        /** Sets whether hair and cloth swing, as they do by default. Physics runs from time 0, so ranges baked apart join. */
        public Builder physics(boolean physics) {
            this.physics = physics;
            return this;
        }

        /** Sets whether shadows are drawn, as they are by default. */
        public Builder shadows(boolean shadows) {
            this.shadows = shadows;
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

        /**
         * The baker, which later changes to this builder do not reach.
         *
         * @throws IllegalArgumentException if there is no clip, or the sheet would have more than 100,000 sprites
         */
        public SpriteBaker build() {
            if (scenes.isEmpty()) {
                throw new IllegalArgumentException("the sheet has no clip; need one or more");
            }
            return new SpriteBaker(this);
        }
    }
}

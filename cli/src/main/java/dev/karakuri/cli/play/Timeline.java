package dev.karakuri.cli.play;

import dev.karakuri.animation.Motion;
import dev.karakuri.bake.spi.FrameRange;

/** Where in a clip the viewer is, in MMD frames, and whether that moves. The frame never leaves the range. */
final class Timeline {
    /** Frames by which a time that was reached by adding may miss a whole number. */
    private static final double SLACK = 1e-6;

    private FrameRange range;
    private double frame;
    private boolean playing = true;
    private boolean looping = true;
    private boolean held;

    Timeline(FrameRange range) {
        this.range = range;
        frame = range.start();
    }

    /** Changes the range, and keeps the frame as far as that allows. */
    void setRange(FrameRange range) {
        this.range = range;
        seek(frame);
    }

    FrameRange range() {
        return range;
    }

    /** The last whole frame that was reached. */
    long wholeFrame() {
        return (long) Math.floor(frame + SLACK);
    }

    double seconds() {
        return frame / Motion.FRAMES_PER_SECOND;
    }

    /** How much of the range lies behind, from 0 to 1. */
    double progress() {
        return (frame - range.start()) / length();
    }

    boolean isPlaying() {
        return playing;
    }

    /** Whether {@link #update} moves it. */
    boolean isRunning() {
        return playing && !held;
    }

    /** Plays or pauses. Playing from the end starts again. */
    void setPlaying(boolean playing) {
        this.playing = playing;
        if (playing && frame == range.end()) {
            frame = range.start();
        }
    }

    boolean isLooping() {
        return looping;
    }

    void setLooping(boolean looping) {
        this.looping = looping;
    }

    /** Stops it for as long as the mouse holds it, without pausing. */
    void setHeld(boolean held) {
        this.held = held;
    }

    void update(double seconds) {
        if (!isRunning()) {
            return;
        }
        frame += seconds * Motion.FRAMES_PER_SECOND;
        if (frame >= range.end()) {
            frame = looping ? range.start() + (frame - range.start()) % length() : range.end();
            playing = looping;
        }
    }

    void seek(double frame) {
        this.frame = Math.max(range.start(), Math.min(range.end(), frame));
    }

    /** Goes to the whole frame nearest to a share of the range. */
    void scrub(double progress) {
        seek(Math.rint(range.start() + progress * length()));
    }

    /** Pauses, and moves by whole frames from the one that is shown. */
    void step(int frames) {
        playing = false;
        seek((double) wholeFrame() + frames);
    }

    private double length() {
        return range.end() - range.start();
    }
}

package dev.karakuri.cli.play;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.bake.spi.OrbitCamera;
import dev.karakuri.cli.console.Failures;
import dev.karakuri.cli.console.Warnings;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** All that the viewer knows, whatever window shows it: the stage, the time, the camera and the toggles. */
final class ViewerState implements AutoCloseable {
    private static final int LONG_STEP = 30;

    private final CommandLine command;
    private final HotReloader reloader;
    private final Timeline timeline;
    /** The toggles that are on. */
    private final Set<KeyCommand> on = EnumSet.of(KeyCommand.CAMERA, KeyCommand.BARS, KeyCommand.CLIPS);

    private ScenePlayback stage;
    private @Nullable OrbitCamera orbit;
    private @Nullable Toast notice;
    private @Nullable Toast error;
    private double noticeAge;
    private boolean loading;

    /** Starts on the reloader's first version, playing, or paused at {@code frame}. For the GL thread only. */
    ViewerState(HotReloader reloader, FramedSceneLoader flags, @Nullable Double frame) {
        this.reloader = reloader;
        command = flags.command();
        FramedScene show = ((HotReloader.Ready) Objects.requireNonNull(reloader.next())).show();
        timeline = new Timeline(show.range());
        if (frame != null) {
            timeline.setPlaying(false);
            timeline.seek(frame);
        }
        set(KeyCommand.BONES, show.shot().showsBones());
        set(KeyCommand.SHADOWS, flags.options().shadows());
        set(KeyCommand.PHYSICS, flags.options().physics());
        stage = new ScenePlayback(show, timeline.seconds());
        if (show.firstView() != null) {
            orbit = stage.orbitFrom(show.firstView());
            on.remove(KeyCommand.CAMERA);
        }
        announce("Press H for help", show.warnings());
        applyPhysics();
    }

    ScenePlayback stage() {
        return stage;
    }

    Timeline timeline() {
        return timeline;
    }

    boolean isLoading() {
        return loading;
    }

    /** The passing message, or null. */
    @Nullable
    Toast notice() {
        return notice;
    }

    /** Why the files no longer load, or null. */
    @Nullable
    Toast error() {
        return error;
    }

    boolean isOn(KeyCommand toggle) {
        return switch (toggle) {
            case PLAY -> timeline.isPlaying();
            case LOOP -> timeline.isLooping();
            default -> on.contains(toggle);
        };
    }

    void set(KeyCommand toggle, boolean value) {
        if (value) {
            on.add(toggle);
        } else {
            on.remove(toggle);
        }
    }

    void perform(KeyCommand action, boolean shift) {
        int step = shift ? LONG_STEP : 1;
        switch (action) {
            case PLAY -> timeline.setPlaying(!timeline.isPlaying());
            case LOOP -> timeline.setLooping(!timeline.isLooping());
            case BACK -> timeline.step(-step);
            case FORWARD -> timeline.step(step);
            case START -> timeline.seek(timeline.range().start());
            case END -> {
                timeline.setPlaying(false);
                timeline.seek(timeline.range().end());
            }
            case BONES, BODIES, SHADOWS, CLIPS, TUNE, BARS, HELP -> set(action, !isOn(action));
            case PHYSICS -> {
                set(action, !isOn(action));
                applyPhysics();
            }
            case CAMERA -> {
                if (orbit == null) {
                    takeCamera();
                } else {
                    set(action, !isOn(action));
                }
            }
            case RESET_VIEW -> {
                resetView();
                if (stage.show().framing() != null) {
                    reloader.reframe();
                }
            }
            case PREVIOUS_MODEL -> reloader.browse(-1);
            case NEXT_MODEL -> reloader.browse(1);
            case QUIT -> on.add(action);
            case SCREENSHOT, PREVIOUS_CLIP, NEXT_CLIP, UNDO, REDO, SAVE -> {
                // It changes nothing here.
            }
        }
    }

    /** The user's camera, which takes over from the show's where that is now. */
    OrbitCamera takeCamera() {
        catchUp();
        if (on.remove(KeyCommand.CAMERA) || orbit == null) {
            orbit = stage.orbitFrom(null);
        }
        return orbit;
    }

    void aim(PerspectiveCamera dest) {
        stage.aim(dest);
        if (orbit != null && !isOn(KeyCommand.CAMERA)) {
            orbit.aim(dest);
        }
    }

    /** Lets time pass, and takes up what was loaded. Returns whether there is anything new to draw. */
    boolean update(double seconds) {
        boolean changed = timeline.isRunning();
        timeline.update(seconds);
        catchUp();
        noticeAge += seconds;
        if (notice != null && noticeAge > notice.kind().seconds) {
            notice = null;
            changed = true;
        }
        for (HotReloader.News news = reloader.next(); news != null; news = reloader.next()) {
            changed = true;
            loading = news instanceof HotReloader.Loading;
            if (news instanceof HotReloader.Ready ready) {
                replaceStage(ready.show(), ready.sameFiles());
            } else if (news instanceof HotReloader.Failed failed) {
                fail(failed.sameFiles() ? Toast.Kind.ERROR : Toast.Kind.REFUSAL, failed.message());
            }
        }
        return changed;
    }

    /** Brings the stage to the timeline's time. The user's camera goes along with a lead that walks. */
    private void catchUp() {
        Vector3dc travel = stage.goTo(timeline.seconds());
        if (orbit != null) {
            orbit.carry(travel);
        }
    }

    void tell(Toast.Kind kind, String text) {
        notice = new Toast(kind, text);
        noticeAge = 0;
    }

    /** Shows a warning, and prints it. */
    void warn(String message) {
        Warnings.to(command).accept(message);
        tell(Toast.Kind.WARNING, message);
    }

    /** Goes on from the same time with another version, and returns whether that could be done. */
    boolean swapStage(FramedScene show) {
        ScenePlayback old = stage;
        try {
            stage = new ScenePlayback(show, timeline.seconds());
        } catch (RuntimeException | OutOfMemoryError e) {
            fail(Toast.Kind.ERROR, show.title() + ": " + Failures.describe(e));
            return false;
        }
        old.close();
        timeline.setRange(show.range());
        applyPhysics();
        return true;
    }

    private void replaceStage(FramedScene show, boolean sameFiles) {
        if (!swapStage(show)) {
            return;
        }
        if (!sameFiles) {
            timeline.seek(show.range().start());
            resetView();
        }
        stage.goTo(timeline.seconds());
        error = null;
        command.getErr().println(Text.printable((sameFiles ? "reloaded " : "loaded ") + show.title()));
        announce(sameFiles ? "Reloaded" : "Loaded " + show.title(), show.warnings());
    }

    private void announce(String allIsWell, List<String> warnings) {
        if (warnings.isEmpty()) {
            tell(Toast.Kind.NOTE, allIsWell);
        } else {
            String more = warnings.size() == 1 ? "" : " (" + (warnings.size() - 1) + " more in the terminal)";
            tell(Toast.Kind.WARNING, warnings.get(0) + more);
        }
    }

    private void fail(Toast.Kind kind, String message) {
        command.getErr().println("karakuri: " + Text.printable(message));
        if (kind == Toast.Kind.ERROR) {
            error = new Toast(kind, message);
            notice = null;
        } else {
            tell(kind, message);
        }
    }

    private void resetView() {
        orbit = null;
        on.add(KeyCommand.CAMERA);
    }

    private void applyPhysics() {
        try {
            stage.setPhysics(isOn(KeyCommand.PHYSICS));
        } catch (IllegalStateException e) {
            on.remove(KeyCommand.PHYSICS);
            warn("hair and cloth will not swing: " + e.getMessage());
        }
    }

    @Override
    public void close() {
        stage.close();
    }
}

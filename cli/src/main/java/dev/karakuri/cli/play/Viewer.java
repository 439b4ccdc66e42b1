package dev.karakuri.cli.play;

import dev.karakuri.cli.console.Failures;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Joins a window to a session: it turns events into changes, and draws whenever something has changed. */
final class Viewer implements Window.Listener, AutoCloseable {
    /** Seconds that a still window waits for events before it looks for news of its files. */
    private static final double IDLE_WAIT = 0.05;
    /** Seconds; it matters where the driver does not wait for the screen. */
    private static final double SHORTEST_FRAME = 1 / 250.0;
    /** The most seconds of a clip that one frame passes over. */
    private static final double LONGEST_FRAME = 1;
    /** Seconds for which a frame time stays, so that it can be read. */
    private static final double FRAME_TIME_SPAN = 0.4;

    private enum Drag {
        NONE,
        ORBIT,
        PAN,
        SCRUB
    }

    private final Window window;
    private final ViewerState session;
    private final HotReloader reloader;
    private final PrintWriter out;
    private final VectorCanvas pen;
    private final ViewportRenderer painter;
    private final Hud hud;
    private final TuningPanel tuning;
    private final ClipPanel clips;
    private WindowLayout layout;
    private WindowLayout.@Nullable Button hovered;
    private Drag drag = Drag.NONE;
    private double mouseX;
    private double mouseY;
    private boolean pictureIsStale = true;
    private boolean barsAreStale = true;
    private String title = "";
    private double frameSeconds;
    private double busySeconds;
    private int busyFrames;

    /** A viewer that prints the names of its screenshots to {@code out}. */
    Viewer(Window window, Offscreen gl, ViewerState session, HotReloader reloader, TuningPanel tuning, PrintWriter out)
            throws IOException {
        this.window = window;
        this.session = session;
        this.reloader = reloader;
        this.out = out;
        pen = new VectorCanvas();
        painter = new ViewportRenderer(gl, pen);
        this.tuning = tuning;
        clips = new ClipPanel(session);
        hud = new Hud(pen, session, tuning, clips);
        layout = window.layout(true);
    }

    /** Returns when the user leaves. */
    void run() throws IOException {
        nameWindow();
        window.open(this);
        double last = now();
        boolean wasRunning = false;
        while (!session.isOn(KeyCommand.QUIT) && !window.shouldClose()) {
            double start = now();
            // The wait before Space was pressed is not part of the clip.
            boolean justStarted = !wasRunning && session.timeline().isRunning();
            pictureIsStale |= session.update(justStarted ? 0 : Math.min(LONGEST_FRAME, start - last));
            pictureIsStale |= tuning.update();
            pictureIsStale |= clips.update();
            last = start;
            wasRunning = session.timeline().isRunning();
            if ((pictureIsStale || barsAreStale) && window.hasPixels()) {
                draw(start);
            }
            window.waitForEvents(wasRunning && window.hasPixels() ? start + SHORTEST_FRAME - now() : IDLE_WAIT);
        }
    }

    private void draw(double start) throws IOException {
        boolean painted = pictureIsStale;
        if (painted) {
            painter.paint(session, layout, session.timeline().isRunning() || drag != Drag.NONE);
        }
        painter.present(layout);
        hud.draw(layout, hovered, frameSeconds > 0 ? frameSeconds : now() - start);
        window.swap();
        pictureIsStale = false;
        barsAreStale = false;
        if (painted) {
            countFrame(now() - start);
        }
        nameWindow();
    }

    private void nameWindow() {
        String files = session.stage().show().title();
        if (!title.equals(files)) {
            title = files;
            window.setTitle(title);
        }
    }

    private void countFrame(double seconds) {
        busySeconds += seconds;
        busyFrames++;
        if (busySeconds >= FRAME_TIME_SPAN || !session.timeline().isRunning()) {
            frameSeconds = busySeconds / busyFrames;
            busySeconds = 0;
            busyFrames = 0;
        }
    }

    /** It draws at once, so the picture shows every event before the key and none after it. */
    private void saveScreenshot() {
        session.update(0);
        tuning.update();
        clips.update();
        boolean transparent = session.stage().show().shot().backdrop() == 0;
        try {
            painter.paint(session, layout, false);
            Path file = Screenshots.save(
                    painter.read(), transparent, session.timeline().wholeFrame(), Path.of(""));
            out.println(file);
            out.flush();
            session.tell(Toast.Kind.NOTE, "Saved " + file);
        } catch (IOException e) {
            session.warn("the screenshot was not saved: " + Failures.describe(e));
        }
    }

    @Override
    public void act(KeyCommand action, boolean shift) {
        clips.perform(action, shift);
        if (tuning.perform(action)) {
            session.perform(action, shift);
        }
        if (action == KeyCommand.BARS) {
            resized();
        } else if (action == KeyCommand.SCREENSHOT) {
            saveScreenshot();
        }
        pictureIsStale = true;
    }

    @Override
    public void pressed(boolean mainButton, boolean shift) {
        if (tuning.contains(mouseX, mouseY)) {
            tuning.pressed(mouseX, mouseY, mainButton, shift);
        } else if (clips.contains(mouseX, mouseY)) {
            clips.pressed(mouseX, mouseY, shift || !mainButton);
        } else if (!mainButton || (shift && layout.picture.contains(mouseX, mouseY))) {
            drag = Drag.PAN;
        } else if (hovered != null) {
            act(hovered.action(), shift);
        } else if (layout.isOnTrack(mouseX, mouseY)) {
            drag = Drag.SCRUB;
            moved(mouseX, mouseY);
        } else if (layout.picture.contains(mouseX, mouseY)) {
            drag = Drag.ORBIT;
            session.set(KeyCommand.HELP, false);
            barsAreStale = true;
        }
        session.timeline().setHeld(drag == Drag.SCRUB);
    }

    @Override
    public void released() {
        tuning.released();
        clips.released();
        pictureIsStale |= drag != Drag.NONE;
        drag = Drag.NONE;
        session.timeline().setHeld(false);
    }

    @Override
    public void moved(double x, double y) {
        double right = (x - mouseX) / layout.picture.height();
        double down = (y - mouseY) / layout.picture.height();
        mouseX = x;
        mouseY = y;
        if (tuning.moved(x, y) || clips.moved(x)) {
            return;
        }
        if (drag == Drag.SCRUB && layout.hasBars) {
            session.timeline().scrub((x - layout.track.x()) / layout.track.width());
        } else if (drag == Drag.ORBIT && (right != 0 || down != 0)) {
            session.takeCamera().turn(right, down);
        } else if (drag == Drag.PAN && (right != 0 || down != 0)) {
            session.takeCamera().pan(right, down);
        }
        pictureIsStale |= drag != Drag.NONE;
        WindowLayout.Button under = drag == Drag.NONE ? layout.buttonAt(x, y) : null;
        barsAreStale |= !Objects.equals(under, hovered);
        hovered = under;
    }

    @Override
    public void scrolled(double notches) {
        if (tuning.contains(mouseX, mouseY)) {
            tuning.scrolled(notches);
        } else if (clips.contains(mouseX, mouseY)) {
            clips.scrolled(notches);
        } else {
            session.takeCamera().zoom(notches);
        }
        pictureIsStale = true;
    }

    @Override
    public void dropped(List<String> files) {
        reloader.drop(files);
    }

    @Override
    public void resized() {
        if (window.hasPixels()) {
            layout = window.layout(session.isOn(KeyCommand.BARS));
            reloader.setSize(layout.pictureSize());
            tuning.place(layout.picture);
            clips.place(layout.picture);
            hovered = null;
            pictureIsStale = true;
        }
    }

    private static double now() {
        return System.nanoTime() / 1e9;
    }

    @Override
    public void close() {
        painter.close();
        pen.close();
    }
}

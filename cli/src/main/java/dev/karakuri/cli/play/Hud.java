package dev.karakuri.cli.play;

import dev.karakuri.assets.spi.Text;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Draws the bars, the messages and the help around and over the picture. */
final class Hud {
    private static final float RADIUS = 5;
    private static final float KNOB = 12;
    private static final float WIDEST_MESSAGE = 720;

    private final VectorCanvas pen;
    private final ViewerState session;
    private final TuningPanel tuning;
    private final ClipPanel clips;

    Hud(VectorCanvas pen, ViewerState session, TuningPanel tuning, ClipPanel clips) {
        this.clips = clips;
        this.tuning = tuning;
        this.pen = pen;
        this.session = session;
    }

    void draw(WindowLayout layout, WindowLayout.@Nullable Button hovered, double frameSeconds) {
        pen.begin(layout.width, layout.height, layout.scale);
        if (layout.hasBars) {
            String title = (session.isLoading() ? "Loading…  " : "")
                    + session.stage().show().title();
            String fitted = pen.fit(Text.printable(title), layout.title.width());
            pen.text(fitted, layout.title.x(), layout.title.middleY(), VectorCanvas.LEFT, HudColors.TEXT);
            for (WindowLayout.Button button : layout.buttons) {
                drawButton(button, button.equals(hovered));
            }
            drawTimeline(layout.track, layout.counter);
            String frameTime =
                    String.format(Locale.ROOT, frameSeconds < 0.1 ? "%.1f ms" : "%.0f ms", 1000 * frameSeconds);
            pen.text(
                    frameTime,
                    layout.frameTime.right(),
                    layout.frameTime.middleY(),
                    VectorCanvas.RIGHT,
                    HudColors.QUIET_TEXT);
        }
        clips.draw(pen);
        tuning.draw(pen);
        drawMessage(
                session.notice(),
                layout.picture,
                drawMessage(session.error(), layout.picture, layout.picture.bottom()));
        if (session.isOn(KeyCommand.HELP)) {
            HelpPanel.draw(pen, layout.picture);
        }
        pen.end();
    }

    private void drawButton(WindowLayout.Button button, boolean hovered) {
        ScreenRect box = button.box();
        boolean on = session.isOn(button.action());
        if (hovered) {
            pen.box(box, RADIUS, HudColors.HOVER);
        }
        float x = box.middleX();
        float y = box.middleY();
        if (!button.label().isEmpty()) {
            if (on) {
                pen.box(box, RADIUS, HudColors.ACCENT_WASH);
            }
            pen.text(button.label(), x, y, VectorCanvas.CENTRE, on ? HudColors.ACCENT : HudColors.QUIET_TEXT);
        } else if (button.action() != KeyCommand.PLAY) {
            float way = button.action() == KeyCommand.FORWARD ? 1 : -1;
            pen.arrow(x - 5 * way, x + 3 * way, y, 5, HudColors.QUIET_TEXT);
            pen.box(x + 4 * way - 1, y - 5, 2, 10, 0, HudColors.QUIET_TEXT);
        } else if (on) {
            pen.box(x - 6, y - 7, 4, 14, 1, HudColors.TEXT);
            pen.box(x + 2, y - 7, 4, 14, 1, HudColors.TEXT);
        } else {
            pen.arrow(x - 5, x + 8, y, 8, HudColors.TEXT);
        }
    }

    private void drawTimeline(ScreenRect track, ScreenRect counter) {
        Timeline timeline = session.timeline();
        float y = track.middleY();
        float played = (float) timeline.progress() * track.width();
        pen.box(track.x(), y - 2, track.width(), 4, 2, HudColors.RAISED);
        pen.box(track.x(), y - 2, played, 4, 2, HudColors.ACCENT);
        pen.box(track.x() + played - KNOB / 2, y - KNOB / 2, KNOB, KNOB, KNOB / 2, HudColors.TEXT);
        // The slash stands still while the digits change.
        float slash = counter.middleX() - 4;
        pen.text(Long.toString(timeline.wholeFrame()), slash - 4, y, VectorCanvas.RIGHT, HudColors.TEXT);
        pen.text("/ " + (long) (timeline.range().end() + 1e-6), slash, y, VectorCanvas.LEFT, HudColors.QUIET_TEXT);
    }

    /** Draws a message above {@code bottom}, and returns its top. */
    private float drawMessage(@Nullable Toast notice, ScreenRect picture, float bottom) {
        if (notice == null) {
            return bottom;
        }
        float pad = WindowLayout.MARGIN;
        String footnote = notice.kind() == Toast.Kind.ERROR ? "Showing the last good version" : "";
        float wanted = Math.max(pen.widthOf(notice.text()), pen.widthOf(footnote)) + 2;
        float width = Math.max(pad, Math.min(wanted, Math.min(WIDEST_MESSAGE, picture.width() - 5 * pad)));
        float height = (float) Math.ceil(pen.heightOf(notice.text(), width)) + (footnote.isEmpty() ? 0 : 20);
        float top = Math.max(picture.y(), bottom - height - 20 - pad);
        ScreenRect panel = new ScreenRect(pad, top, width + 3 * pad, height + 20);
        int stripe = switch (notice.kind()) {
            case NOTE -> HudColors.QUIET_TEXT;
            case WARNING -> HudColors.ACCENT;
            case REFUSAL, ERROR -> HudColors.ERROR;
        };
        pen.box(panel, RADIUS, HudColors.PANEL);
        pen.box(panel.x() + 9, top + 9, 3, panel.height() - 18, 1.5f, stripe);
        pen.paragraph(notice.text(), 3 * pad - 2, top + 10, width, HudColors.TEXT);
        pen.text(footnote, 3 * pad - 2, panel.bottom() - 16, VectorCanvas.LEFT, HudColors.QUIET_TEXT);
        return top;
    }
}

package dev.karakuri.cli.play;

import dev.karakuri.assets.spi.Text;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Draws the bars, the messages and the help around and over the picture. */
final class Hud {
    private static final float RADIUS = 5;
    private static final float KNOB = 12;
    private static final float WIDEST_MESSAGE = 720;

    private final Pen pen;
    private final Session session;

    Hud(Pen pen, Session session) {
        this.pen = pen;
        this.session = session;
    }

    void draw(Layout layout, Layout.@Nullable Button hovered, double frameSeconds) {
        pen.begin(layout.width, layout.height, layout.scale);
        if (layout.hasBars) {
            String title = (session.isLoading() ? "Loading…  " : "")
                    + session.stage().show().title();
            String fitted = pen.fit(Text.printable(title), layout.title.width());
            pen.text(fitted, layout.title.x(), layout.title.middleY(), Pen.LEFT, Palette.TEXT);
            for (Layout.Button button : layout.buttons) {
                drawButton(button, button.equals(hovered));
            }
            drawTimeline(layout.track, layout.counter);
            String frameTime =
                    String.format(Locale.ROOT, frameSeconds < 0.1 ? "%.1f ms" : "%.0f ms", 1000 * frameSeconds);
            pen.text(frameTime, layout.frameTime.right(), layout.frameTime.middleY(), Pen.RIGHT, Palette.QUIET_TEXT);
        }
        drawMessage(
                session.notice(),
                layout.picture,
                drawMessage(session.error(), layout.picture, layout.picture.bottom()));
        if (session.isOn(Action.HELP)) {
            HelpPanel.draw(pen, layout.picture);
        }
        pen.end();
    }

    private void drawButton(Layout.Button button, boolean hovered) {
        Box box = button.box();
        boolean on = session.isOn(button.action());
        if (hovered) {
            pen.box(box, RADIUS, Palette.HOVER);
        }
        float x = box.middleX();
        float y = box.middleY();
        if (!button.label().isEmpty()) {
            if (on) {
                pen.box(box, RADIUS, Palette.ACCENT_WASH);
            }
            pen.text(button.label(), x, y, Pen.CENTRE, on ? Palette.ACCENT : Palette.QUIET_TEXT);
        } else if (button.action() != Action.PLAY) {
            float way = button.action() == Action.FORWARD ? 1 : -1;
            pen.arrow(x - 5 * way, x + 3 * way, y, 5, Palette.QUIET_TEXT);
            pen.box(x + 4 * way - 1, y - 5, 2, 10, 0, Palette.QUIET_TEXT);
        } else if (on) {
            pen.box(x - 6, y - 7, 4, 14, 1, Palette.TEXT);
            pen.box(x + 2, y - 7, 4, 14, 1, Palette.TEXT);
        } else {
            pen.arrow(x - 5, x + 8, y, 8, Palette.TEXT);
        }
    }

    private void drawTimeline(Box track, Box counter) {
        Timeline timeline = session.timeline();
        float y = track.middleY();
        float played = (float) timeline.progress() * track.width();
        pen.box(track.x(), y - 2, track.width(), 4, 2, Palette.RAISED);
        pen.box(track.x(), y - 2, played, 4, 2, Palette.ACCENT);
        pen.box(track.x() + played - KNOB / 2, y - KNOB / 2, KNOB, KNOB, KNOB / 2, Palette.TEXT);
        // The slash stands still while the digits change.
        float slash = counter.middleX() - 4;
        pen.text(Long.toString(timeline.wholeFrame()), slash - 4, y, Pen.RIGHT, Palette.TEXT);
        pen.text("/ " + (long) (timeline.range().end() + 1e-6), slash, y, Pen.LEFT, Palette.QUIET_TEXT);
    }

    /** Draws a message above {@code bottom}, and returns its top. */
    private float drawMessage(@Nullable Notice notice, Box picture, float bottom) {
        if (notice == null) {
            return bottom;
        }
        float pad = Layout.MARGIN;
        String footnote = notice.kind() == Notice.Kind.ERROR ? "Showing the last good version" : "";
        float wanted = Math.max(pen.widthOf(notice.text()), pen.widthOf(footnote)) + 2;
        float width = Math.max(pad, Math.min(wanted, Math.min(WIDEST_MESSAGE, picture.width() - 5 * pad)));
        float height = (float) Math.ceil(pen.heightOf(notice.text(), width)) + (footnote.isEmpty() ? 0 : 20);
        float top = Math.max(picture.y(), bottom - height - 20 - pad);
        Box panel = new Box(pad, top, width + 3 * pad, height + 20);
        int stripe = switch (notice.kind()) {
            case NOTE -> Palette.QUIET_TEXT;
            case WARNING -> Palette.ACCENT;
            case REFUSAL, ERROR -> Palette.ERROR;
        };
        pen.box(panel, RADIUS, Palette.PANEL);
        pen.box(panel.x() + 9, top + 9, 3, panel.height() - 18, 1.5f, stripe);
        pen.paragraph(notice.text(), 3 * pad - 2, top + 10, width, Palette.TEXT);
        pen.text(footnote, 3 * pad - 2, panel.bottom() - 16, Pen.LEFT, Palette.QUIET_TEXT);
        return top;
    }
}

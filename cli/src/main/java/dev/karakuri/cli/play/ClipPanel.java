package dev.karakuri.cli.play;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.spi.Text;
import java.util.List;
import java.util.Locale;

/** The list of a model's clips, at the left of the picture, over a slider that blends two of them. */
final class ClipPanel {
    private static final float ROW = 20;
    private static final float WIDTH = 250;
    private static final float PAD = 10;
    private static final float FOOTER = 30;
    private static final float KNOB = 12;

    /** Room that is left below it for messages. */
    private static final float MESSAGES = 50;

    private static final int PARTNER = 0xFF7CC4FF;

    final ClipChoice choice;

    private final ViewerState session;
    private ScreenRect picture = ScreenRect.NONE;
    private double scroll;
    private boolean sliding;
    private boolean changed;

    ClipPanel(ViewerState session) {
        this.session = session;
        choice = new ClipChoice(session);
    }

    void place(ScreenRect area) {
        picture = area;
    }

    /** Returns whether there is anything new to draw. */
    boolean update() {
        boolean stale = choice.update() || changed;
        changed = false;
        return stale;
    }

    boolean contains(double x, double y) {
        return rows() > 0 && box().contains(x, y);
    }

    void perform(KeyCommand action, boolean partner) {
        int count = choice.clips().size();
        if (count == 0 && action == KeyCommand.CLIPS) {
            session.tell(Toast.Kind.NOTE, "No model here has clips of its own");
        } else if (count > 0 && (action == KeyCommand.NEXT_CLIP || action == KeyCommand.PREVIOUS_CLIP)) {
            int from = choice.index(partner && choice.index(true) >= 0);
            int clip = Math.floorMod(action == KeyCommand.NEXT_CLIP ? from + 1 : Math.max(0, from) - 1, count);
            choice.choose(clip, partner);
            scroll = Math.max(clip + 1 - rows(), Math.min(clip, firstRow()));
        }
    }

    void pressed(double x, double y, boolean partner) {
        int row = (int) Math.floor((y - rowBox(0).y()) / ROW);
        if (row >= 0 && row < rows()) {
            choice.choose(firstRow() + row, partner);
            changed = true;
        }
        sliding = row >= rows() && choice.isBlending();
        moved(x);
    }

    /** Returns whether the slider is being dragged. */
    boolean moved(double x) {
        if (sliding) {
            choice.setShare((x - slider().x()) / slider().width());
            changed = true;
        }
        return sliding;
    }

    void released() {
        sliding = false;
    }

    void scrolled(double notches) {
        scroll = Math.max(0, Math.min(choice.clips().size() - rows(), scroll - 3 * notches));
    }

    void draw(VectorCanvas pen) {
        int rows = rows();
        if (rows == 0) {
            return;
        }
        pen.box(box(), 6, HudColors.PANEL);
        List<Motion> clips = choice.clips();
        int chosen = choice.index(false);
        int partner = choice.isBlending() ? choice.index(true) : -1;
        for (int row = 0; row < rows; row++) {
            int clip = firstRow() + row;
            drawRow(
                    pen,
                    rowBox(row),
                    clips.get(clip),
                    clip == chosen ? HudColors.ACCENT : clip == partner ? PARTNER : 0);
        }
        if (rows < clips.size()) {
            float unit = rows * ROW / clips.size();
            pen.box(box().right() - 5, rowBox(0).y() + firstRow() * unit, 3, rows * unit, 1.5f, HudColors.RAISED);
        }
        drawFooter(pen, chosen >= 0);
    }

    /** The box of a row among those that show. */
    ScreenRect rowBox(int row) {
        return new ScreenRect(picture.x() + 2 * PAD, picture.y() + 2 * PAD + row * ROW, WIDTH - 2 * PAD, ROW);
    }

    ScreenRect slider() {
        ScreenRect below = rowBox(rows());
        return new ScreenRect(below.x() + KNOB / 2, below.y() + PAD / 2, below.width() - 58, FOOTER);
    }

    private static void drawRow(VectorCanvas pen, ScreenRect box, Motion clip, int highlight) {
        if (highlight != 0) {
            pen.box(box.x() - 4, box.y(), box.width() + 8, ROW, 4, HudColors.HOVER);
        }
        String name = pen.fit(Text.printable(clip.name()), box.width() - 44);
        pen.text(name, box.x(), box.middleY(), VectorCanvas.LEFT, highlight == 0 ? HudColors.TEXT : highlight);
        String length = String.format(Locale.ROOT, "%.1f s", clip.duration());
        pen.text(length, box.right(), box.middleY(), VectorCanvas.RIGHT, HudColors.QUIET_TEXT);
    }

    private void drawFooter(VectorCanvas pen, boolean anyChosen) {
        ScreenRect slider = slider();
        float y = slider.middleY();
        if (!choice.isBlending()) {
            String hint = anyChosen ? "Right-click another to blend" : "Click a clip to play it";
            pen.text(hint, rowBox(0).x(), y, VectorCanvas.LEFT, HudColors.QUIET_TEXT);
            return;
        }
        float along = (float) choice.share() * slider.width();
        pen.box(slider.x(), y - 2, slider.width(), 4, 2, HudColors.ACCENT);
        pen.box(slider.x(), y - 2, along, 4, 2, PARTNER);
        pen.box(slider.x() + along - KNOB / 2, y - KNOB / 2, KNOB, KNOB, KNOB / 2, HudColors.TEXT);
        pen.text(Math.round(100 * choice.share()) + "%", rowBox(0).right(), y, VectorCanvas.RIGHT, PARTNER);
    }

    /** How many rows show; none while it is closed, or if the window is too small for it. */
    private int rows() {
        int room = (int) Math.max(0, (picture.height() - 2 * PAD - FOOTER - MESSAGES) / ROW);
        boolean shows = session.isOn(KeyCommand.CLIPS) && picture.width() > 2 * WIDTH;
        return shows ? Math.min(room, choice.clips().size()) : 0;
    }

    private int firstRow() {
        return (int) Math.max(0, Math.min(choice.clips().size() - rows(), scroll));
    }

    private ScreenRect box() {
        return new ScreenRect(picture.x() + PAD, picture.y() + PAD, WIDTH, 2 * PAD + rows() * ROW + FOOTER);
    }
}

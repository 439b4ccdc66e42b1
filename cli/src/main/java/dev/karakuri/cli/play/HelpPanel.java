package dev.karakuri.cli.play;

import java.util.List;

/** The list of keys and mouse movements. */
final class HelpPanel {
    private static final float COLUMN = 300;
    private static final float KEYS = 108;
    private static final float ROW = 22;
    private static final float PAD = 20;

    /** A row without a meaning is a heading. */
    private record Row(String keys, String meaning) {}

    private static final List<List<Row>> COLUMNS = List.of(
            List.of(
                    new Row("View", ""),
                    new Row("Drag", "Orbit"),
                    new Row("Right drag", "Pan; also Shift and drag"),
                    new Row("Wheel", "Zoom"),
                    new Row("C", "The files' camera, or yours"),
                    new Row("F", "Reset the view"),
                    new Row("", ""),
                    new Row("Time", ""),
                    new Row("Space", "Play or pause"),
                    new Row("←  →", "A frame; with Shift a second"),
                    new Row("Home  End", "Start, end"),
                    new Row("L", "Loop"),
                    new Row("M", "The list of a model's clips"),
                    new Row("↑  ↓", "A clip; with Shift its partner"),
                    new Row("Esc", "Quit")),
            List.of(
                    new Row("Show", ""),
                    new Row("B", "Bones"),
                    new Row("R", "Rigid bodies"),
                    new Row("P", "Physics"),
                    new Row("D", "Shadows"),
                    new Row("Tab", "The bars"),
                    new Row("T", "Tune an effect"),
                    new Row("Ctrl Z  Y  S", "Undo, redo, save that"),
                    new Row("", ""),
                    new Row("Files", ""),
                    new Row("Drop", "Replace a model or motion"),
                    new Row("Save", "Changed files reload"),
                    new Row("PgUp  PgDn", "Other models of a folder"),
                    new Row("S", "Screenshot"),
                    new Row("H", "This help")));

    private HelpPanel() {}

    /** Draws it in the middle of an area, smaller if it must be. It is the last thing that the pen draws. */
    static void draw(VectorCanvas pen, ScreenRect area) {
        float width = COLUMNS.size() * COLUMN + 2.5f * PAD;
        float height = COLUMNS.stream().mapToInt(List::size).max().orElseThrow() * ROW + 2 * PAD;
        float left = Math.round(area.middleX() - width / 2);
        float top = Math.round(area.middleY() - height / 2);
        float fitting = Math.min(area.width() / (width + PAD), area.height() / (height + PAD));
        pen.shrink(Math.min(1, fitting), area.middleX(), area.middleY());
        pen.box(left, top, width, height, 8, HudColors.PANEL);
        float x = left + PAD + 4;
        for (List<Row> column : COLUMNS) {
            float y = top + PAD + ROW / 2;
            for (Row row : column) {
                pen.text(
                        row.keys(),
                        x,
                        y,
                        VectorCanvas.LEFT,
                        row.meaning().isEmpty() ? HudColors.ACCENT : HudColors.TEXT);
                pen.text(row.meaning(), x + KEYS, y, VectorCanvas.LEFT, HudColors.QUIET_TEXT);
                y += ROW;
            }
            x += COLUMN + PAD;
        }
    }
}

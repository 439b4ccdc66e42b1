package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.cli.tuning.EffectDraft;
import dev.karakuri.cli.tuning.JsonText;
import dev.karakuri.cli.tuning.Values;

/** Something on the tuning panel that is drawn, and may be pressed. */
interface TuningControl {
    /** What the mouse does from a press until its release. It is told where the mouse is, first at the press. */
    interface Gesture {
        void moveTo(double x, double y) throws AssetException;
    }

    Gesture NOTHING = (x, y) -> {};

    ScreenRect box();

    void draw(VectorCanvas pen) throws AssetException;

    default Gesture press(double x, double y, boolean mainButton, boolean shift) throws AssetException {
        return NOTHING;
    }

    /** Words alone. */
    record Label(ScreenRect box, String text, int color) implements TuningControl {
        @Override
        public void draw(VectorCanvas pen) {
            pen.text(pen.fit(Text.printable(text), box.width()), box.x(), box.middleY(), VectorCanvas.LEFT, color);
        }
    }

    /** A button, which acts as it is pressed. */
    record Button(ScreenRect box, String text, int color, Action action) implements TuningControl {
        interface Action {
            void run() throws AssetException;
        }

        @Override
        public void draw(VectorCanvas pen) {
            pen.box(box, 4, HudColors.RAISED);
            pen.text(
                    pen.fit(Text.printable(text), box.width() - 4),
                    box.middleX(),
                    box.middleY(),
                    VectorCanvas.CENTRE,
                    color);
        }

        @Override
        public Gesture press(double x, double y, boolean mainButton, boolean shift) throws AssetException {
            if (mainButton) {
                action.run();
            }
            return NOTHING;
        }
    }

    /** A number, which is dragged sideways. */
    record NumberField(ScreenRect box, EffectDraft draft, JsonTree value) implements TuningControl {
        @Override
        public void draw(VectorCanvas pen) {
            pen.box(box, 4, HudColors.BAR);
            pen.text(
                    pen.fit(draft.text().source(value), box.width() - 4),
                    box.middleX(),
                    box.middleY(),
                    VectorCanvas.CENTRE,
                    HudColors.TEXT);
        }

        @Override
        public Gesture press(double pressX, double pressY, boolean mainButton, boolean shift) {
            JsonText before = draft.text();
            return (x, y) -> draft.change(
                    Math.round(x - pressX) == 0
                            ? before
                            : before.replace(value, Values.dragged(value, x - pressX, shift)));
        }
    }

    /** A colour, which opens its sliders. */
    record Swatch(ScreenRect box, int rgb, boolean isOpen, Runnable toggle) implements TuningControl {
        @Override
        public void draw(VectorCanvas pen) {
            pen.box(box, 4, isOpen ? HudColors.TEXT : HudColors.RAISED);
            pen.box(box.x() + 2, box.y() + 2, box.width() - 4, box.height() - 4, 2, 0xff000000 | rgb);
        }

        @Override
        public Gesture press(double x, double y, boolean mainButton, boolean shift) {
            toggle.run();
            return NOTHING;
        }
    }
}

package dev.karakuri.cli.play;

import com.badlogic.gdx.graphics.Color;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.cli.tuning.EffectDraft;
import dev.karakuri.cli.tuning.JsonText;
import dev.karakuri.cli.tuning.Values;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The hue, saturation or brightness of one colour.
 *
 * @param hsv all three, each from 0 to 1. The sliders share it, so that a grey keeps its hue
 */
record ColorSlider(ScreenRect box, EffectDraft draft, JsonTree color, Vector3f hsv, int part) implements TuningControl {
    private static final int BANDS = 48;

    static Vector3f hsvOf(int rgb) {
        float[] parts = new Color(rgb << 8).toHsv(new float[3]);
        return new Vector3f(parts[0] / 360, parts[1], parts[2]);
    }

    static int rgbOf(Vector3fc hsv) {
        Color color = new Color().fromHsv(360 * hsv.x(), hsv.y(), hsv.z());
        return Math.round(255 * color.r) << 16 | Math.round(255 * color.g) << 8 | Math.round(255 * color.b);
    }

    @Override
    public void draw(VectorCanvas pen) {
        float width = box.width() / BANDS;
        for (int band = 0; band < BANDS; band++) {
            Vector3f shown =
                    (part == 0 ? new Vector3f(0, 1, 1) : new Vector3f(hsv)).setComponent(part, (band + 0.5f) / BANDS);
            pen.box(box.x() + band * width, box.y() + 3, width + 1, box.height() - 6, 0, 0xff000000 | rgbOf(shown));
        }
        float x = box.x() + hsv.get(part) * box.width();
        pen.box(x - 3, box.y(), 6, box.height(), 2, HudColors.BAR);
        pen.box(x - 2, box.y() + 1, 4, box.height() - 2, 2, HudColors.TEXT);
    }

    @Override
    public Gesture press(double pressX, double pressY, boolean mainButton, boolean shift) {
        JsonText before = draft.text();
        return (x, y) -> {
            hsv.setComponent(part, (float) Math.max(0, Math.min(1, (x - box.x()) / box.width())));
            draft.change(before.replace(color, Values.color(rgbOf(hsv))));
        };
    }
}

package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.cli.tuning.EffectDraft;
import dev.karakuri.cli.tuning.Setting;
import dev.karakuri.cli.tuning.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** Lays out the controls of one emitter's settings, from the top down. */
final class TuningLayout {
    static final float ROW = 24;

    private static final float LABEL = 96;
    private static final float INDENT = 10;
    private static final float GAP = 4;
    private static final float BEND = 20;
    private static final float CURVE = 76;
    private static final float SLIDER = 18;

    /** The colour whose sliders are open, by its path. */
    static final class OpenColor {
        String path = "";
        final Vector3f hsv = new Vector3f();
    }

    final List<TuningControl> controls = new ArrayList<>();

    private final EffectDraft draft;
    private final OpenColor open;
    private final float left;
    private final float right;
    private float top;

    TuningLayout(EffectDraft draft, JsonTree emitter, OpenColor open, float left, float right, float top)
            throws AssetException {
        this.draft = draft;
        this.open = open;
        this.left = left;
        this.right = right;
        this.top = top;
        for (Setting setting : Setting.of(emitter)) {
            add(setting);
        }
        int column = 0;
        this.top += GAP;
        for (Map.Entry<String, String> absent : Setting.absentFrom(emitter).entrySet()) {
            float width = (right - left + GAP) / 4;
            controls.add(new TuningControl.Button(
                    new ScreenRect(left + column * width, this.top, width - GAP, ROW - GAP),
                    "+ " + absent.getKey(),
                    HudColors.QUIET_TEXT,
                    () -> draft.change(draft.text().add(emitter, absent.getKey(), absent.getValue()))));
            column = (column + 1) % 4;
            this.top += column == 0 ? ROW : 0;
        }
        this.top += column > 0 ? ROW : 0;
    }

    float bottom() {
        return top;
    }

    private void add(Setting setting) throws AssetException {
        float indent = INDENT * Math.min(4, setting.depth());
        controls.add(new TuningControl.Label(
                new ScreenRect(
                        left + indent,
                        top,
                        setting.values().isEmpty() ? right - left - indent : LABEL - indent - GAP,
                        ROW - GAP),
                setting.label(),
                setting.depth() == 0 ? HudColors.TEXT : HudColors.QUIET_TEXT));
        if (setting.isCurve()) {
            controls.add(new CurveEditor(
                    new ScreenRect(left + LABEL, top, right - left - LABEL, CURVE),
                    draft,
                    setting.values().get(0)));
            top += CURVE + GAP;
            return;
        }
        JsonTree quantity = setting.quantity();
        if (quantity != null) {
            controls.add(new TuningControl.Button(
                    new ScreenRect(right - BEND, top, BEND, ROW - GAP),
                    "~",
                    HudColors.QUIET_TEXT,
                    () -> draft.change(draft.text()
                            .replace(
                                    quantity,
                                    "{\"to\": " + draft.text().source(quantity) + ", \"curve\": [[0, 1], [1, 1]]}"))));
        }
        float width = (right - left - LABEL - (quantity == null ? -GAP : BEND))
                / setting.values().size();
        for (int i = 0; i < setting.values().size(); i++) {
            controls.add(control(
                    new ScreenRect(left + LABEL + i * width, top, width - GAP, ROW - GAP),
                    setting.values().get(i)));
        }
        top += ROW;
        for (JsonTree value : setting.values()) {
            if (value.path().equals(open.path) && Values.isColor(value)) {
                addSliders(value);
            }
        }
    }

    private TuningControl control(ScreenRect box, JsonTree value) throws AssetException {
        if (value.isNumber()) {
            return new TuningControl.NumberField(box, draft, value);
        }
        if (value.isBoolean()) {
            String other = Boolean.toString(!value.asBoolean());
            return new TuningControl.Button(
                    box,
                    value.toString(),
                    HudColors.TEXT,
                    () -> draft.change(draft.text().replace(value, other)));
        }
        if (!Values.isColor(value)) {
            return new TuningControl.Label(box, value.isString() ? value.asString() : "", HudColors.QUIET_TEXT);
        }
        boolean isOpen = value.path().equals(open.path);
        return new TuningControl.Swatch(box, Values.rgb(value), isOpen, () -> open.path = isOpen ? "" : value.path());
    }

    private void addSliders(JsonTree color) throws AssetException {
        if (ColorSlider.rgbOf(open.hsv) != Values.rgb(color)) {
            open.hsv.set(ColorSlider.hsvOf(Values.rgb(color)));
        }
        for (int part = 0; part < 3; part++) {
            controls.add(new ColorSlider(
                    new ScreenRect(left + LABEL + 3, top, right - left - LABEL - 6, SLIDER),
                    draft,
                    color,
                    open.hsv,
                    part));
            top += SLIDER + 2;
        }
        top += GAP;
    }
}

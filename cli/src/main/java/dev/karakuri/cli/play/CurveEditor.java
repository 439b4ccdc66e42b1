package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.cli.tuning.EffectDraft;
import dev.karakuri.cli.tuning.JsonText;
import dev.karakuri.cli.tuning.Values;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A curve's graph. A key is dragged, a press elsewhere adds one, and the other button takes one away. */
record CurveEditor(ScreenRect box, EffectDraft draft, JsonTree curve) implements TuningControl {
    private static final float INSET = 7;
    private static final float REACH = 8;

    /** The graph's scale, which shows 0 to 1 and every key. */
    private record Axes(ScreenRect box, float least, float most) {
        static Axes of(ScreenRect box, List<float[]> keys) {
            DoubleSummaryStatistics values =
                    keys.stream().mapToDouble(key -> key[1]).summaryStatistics();
            return new Axes(
                    new ScreenRect(box.x() + INSET, box.y() + INSET, box.width() - 2 * INSET, box.height() - 2 * INSET),
                    (float) Math.min(0, values.getMin()),
                    (float) Math.max(1, values.getMax()));
        }

        float x(float time) {
            return box.x() + time * box.width();
        }

        float y(float value) {
            return box.bottom() - (value - least) / (most - least) * box.height();
        }

        double time(double x) {
            return Math.max(0, Math.min(1, (x - box.x()) / box.width()));
        }

        /** It holds at 0 and 1 for a few points, so that those are easy to hit. */
        double value(double y) {
            return Math.abs(y - y(0)) < 3
                    ? 0
                    : Math.abs(y - y(1)) < 3 ? 1 : least + (box.bottom() - y) / box.height() * (most - least);
        }
    }

    @Override
    public void draw(VectorCanvas pen) throws AssetException {
        List<float[]> keys = Values.keys(curve);
        Axes axes = Axes.of(box, keys);
        pen.box(box, 4, HudColors.BAR);
        for (int level = 0; level <= 1; level++) {
            pen.box(axes.x(0), axes.y(level), axes.box().width(), 1, 0, HudColors.RAISED);
        }
        pen.beginLines();
        pen.moveTo(axes.x(0), axes.y(keys.get(0)[1]));
        keys.forEach(key -> pen.lineTo(axes.x(key[0]), axes.y(key[1])));
        pen.lineTo(axes.x(1), axes.y(keys.get(keys.size() - 1)[1]));
        pen.stroke(1.5f, HudColors.ACCENT);
        keys.forEach(key -> pen.box(axes.x(key[0]) - 3, axes.y(key[1]) - 3, 6, 6, 3, HudColors.TEXT));
    }

    @Override
    public Gesture press(double pressX, double pressY, boolean mainButton, boolean shift) throws AssetException {
        List<float[]> keys = Values.keys(curve);
        Axes axes = Axes.of(box, keys);
        IntToDoubleFunction distance =
                key -> Math.hypot(axes.x(keys.get(key)[0]) - pressX, axes.y(keys.get(key)[1]) - pressY);
        int nearest = IntStream.range(0, keys.size())
                .boxed()
                .min(Comparator.comparingDouble(distance::applyAsDouble))
                .orElseThrow();
        boolean onKey = distance.applyAsDouble(nearest) <= REACH;
        JsonText listed = curve.isArray() ? draft.text() : draft.text().replace(curve, Values.curve(keys));
        JsonTree list = listed.at(curve.start());
        if (!mainButton) {
            if (onKey && keys.size() > 1) {
                draft.change(listed.remove(list, nearest));
            }
            return NOTHING;
        }
        int index = onKey
                ? nearest
                : (int) keys.stream().filter(key -> key[0] <= axes.time(pressX)).count();
        double earliest = index == 0 ? 0 : list.asList().get(index - 1).asDoubles(2)[0];
        int next = onKey ? index + 1 : index;
        double latest = next == keys.size() ? 1 : list.asList().get(next).asDoubles(2)[0];
        JsonText before = draft.text();
        return (x, y) -> {
            double time = Math.max(earliest, Math.min(latest, Math.rint(1000 * axes.time(x)) / 1000));
            String key = Values.key(time, axes.value(y));
            draft.change(
                    !onKey
                            ? listed.insert(list, index, key)
                            : x == pressX && y == pressY
                                    ? before
                                    : listed.replace(list.asList().get(index), key));
        };
    }
}

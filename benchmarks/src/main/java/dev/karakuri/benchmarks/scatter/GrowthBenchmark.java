package dev.karakuri.benchmarks.scatter;

import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscHit;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.KeepOut;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterEdits;
import dev.karakuri.scatter.ScatterField;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Work whose cost should grow no faster than its input. One operation builds a cold field and asks it once. */
@State(Scope.Benchmark)
public class GrowthBenchmark {
    /** The input, as a multiple of the usual. */
    @Param({"1", "10"})
    public int times;

    private static Scatter.Builder wood(long seed) {
        return Scatter.builder()
                .seed(seed)
                .kind(DiscKind.of("oak", Radii.uniform(0.5, 3)).withCore(0.2))
                .coverage(0.3);
    }

    /** One of a town's houses, which stand 60 m apart in rows of 50. */
    private static Area house(int number) {
        return Area.circle(number % 50 * 60, Math.floorDiv(number, 50) * 60, 8);
    }

    /** The whole town, so that the discs grow in number with the houses. */
    private int town(ScatterField field) {
        return field.window(0, 0, 3000, 240 * times, new Discs()).size();
    }

    /** 200 houses, each a keep-out. */
    @Benchmark
    public int keepOuts() {
        Scatter.Builder wood = wood(1);
        for (int i = 0; i < 200 * times; i++) {
            wood.keepOut(KeepOut.of(house(i)));
        }
        return town(ScatterField.of(wood.build()));
    }

    /** The same, each a hole in the area. */
    @Benchmark
    public int holes() {
        Area area = Area.rectangle(0, 0, 3000, 240 * times);
        for (int i = 0; i < 200 * times; i++) {
            area = area.minus(house(i));
        }
        return town(ScatterField.of(wood(1).area(area).build()));
    }

    /** The same, each cleared by an edit. */
    @Benchmark
    public int edits() {
        ScatterEdits edits = ScatterEdits.none();
        for (int i = 0; i < 200 * times; i++) {
            edits = edits.clear(house(i));
        }
        return town(ScatterField.of(wood(1).build()).withEdits(edits));
    }

    /** Two layers, each yielding to the one before, and a 100 m window on every one. */
    @Benchmark
    public int layers() {
        ScatterField layer = ScatterField.of(wood(0).build());
        int discs = 0;
        for (int i = 1; i <= 2 * times; i++) {
            layer = ScatterField.of(wood(i).build()).yieldingTo(layer);
            discs += layer.window(0, 0, 100, 100, new Discs()).size();
        }
        return discs;
    }

    /** A chain of one layer, or ten, each placed under the last. This is not linear: each needs the one above on wider ground. */
    @Benchmark
    public int under() {
        ScatterField layer = ScatterField.of(wood(0).coverage(0.2).build());
        for (int i = 1; i < times; i++) {
            layer = ScatterField.of(wood(i).coverage(0.2).under(layer).build());
        }
        return layer.window(0, 0, 100, 100, new Discs()).size();
    }

    /** The nearest disc from the middle of a lake of radius 500 m. */
    @Benchmark
    public boolean nearest() {
        Scatter shore =
                wood(1).keepOut(KeepOut.of(Area.circle(0, 0, 500 * times))).build();
        return ScatterField.of(shore).nearest(0, 0, Double.POSITIVE_INFINITY, new DiscHit());
    }
}

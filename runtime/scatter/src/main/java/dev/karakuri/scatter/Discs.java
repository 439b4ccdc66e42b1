package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.math.SplitMix;
import java.util.Objects;

/**
 * A list of discs that queries fill, read by index. The caller owns it and can reuse it: it allocates only to grow.
 * For one thread at a time.
 */
public final class Discs {
    final DiscArray array;

    /** An empty list. */
    public Discs() {
        this(new DiscArray());
    }

    Discs(DiscArray array) {
        this.array = array;
    }

    /** How many discs it holds. */
    public int size() {
        return array.size();
    }

    /** The x of a disc's centre, in world units. */
    public double x(int index) {
        return array.x(checked(index));
    }

    /** The y of a disc's centre, in world units. On the ground of a 3D world this is z. */
    public double y(int index) {
        return array.y(checked(index));
    }

    /** A disc's radius, in world units. */
    public double radius(int index) {
        return array.radius(checked(index));
    }

    /** A disc's kind, as an index into {@link Scatter#kinds}. */
    public int kind(int index) {
        return array.kind(checked(index));
    }

    /** A 64-bit hash that names a disc in every query and every run: {@link ScatterEdits#remove} takes it. */
    public long id(int index) {
        return array.id(checked(index));
    }

    /** A disc's own random angle, in radians from 0 up to 2π. */
    public double turn(int index) {
        return 2 * Math.PI * random(index, -1);
    }

    /** A disc's own random value for its colour, in [0, 1). */
    public double tint(int index) {
        return random(index, -2);
    }

    /** A disc's own random choice among {@code variants} models, from 0. */
    public int variant(int index, int variants) {
        Checks.positive("variants", variants);
        return (int) (random(index, -3) * variants);
    }

    /** Further random values of a disc, in [0, 1): an independent one for each {@code channel} from 0 up. */
    public double random(int index, int channel) {
        return SplitMix.unit(SplitMix.hash(id(index), channel));
    }

    private int checked(int index) {
        return Objects.checkIndex(index, array.size());
    }
}

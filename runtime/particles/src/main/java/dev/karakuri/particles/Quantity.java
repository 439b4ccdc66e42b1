package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A number that may be drawn by chance and may follow a curve. Immutable.
 *
 * <p>It is {@code start + (end - start) * curve(t)}, where start and end are each drawn from a range of their own. The
 * property that takes it says whether t runs over a particle's life or the emitter's cycle. Ends of ranges lie within
 * ±10,000,000.
 */
public final class Quantity {
    static final Quantity ZERO = of(0);
    static final Quantity ONE = of(1);

    private final float startMin;
    private final float startMax;
    private final float endMin;
    private final float endMax;
    private final boolean relative;
    private final Curve curve;
    private final boolean shared;
    private final float clampMin;
    private final float clampMax;
    private final boolean varies;

    private Quantity(
            float startMin, float startMax, float endMin, float endMax, boolean relative, Curve curve, boolean shared) {
        this(startMin, startMax, endMin, endMax, relative, curve, shared, -Checks.LARGEST, Checks.LARGEST);
    }

    private Quantity(
            float startMin,
            float startMax,
            float endMin,
            float endMax,
            boolean relative,
            Curve curve,
            boolean shared,
            float clampMin,
            float clampMax) {
        this.clampMin = clampMin;
        this.clampMax = clampMax;
        this.startMin = startMin;
        this.startMax = startMax;
        this.endMin = endMin;
        this.endMax = endMax;
        this.relative = relative;
        this.curve = Objects.requireNonNull(curve, "curve");
        this.shared = shared;
        boolean still = endMin == endMax && (relative ? endMin == 0 : startMin == startMax && startMin == endMin);
        this.varies = !still && curve.least() != curve.most();
    }

    /** Always {@code value}. */
    public static Quantity of(float value) {
        return between(value, value);
    }

    /** Drawn evenly between two numbers, in either order. */
    public static Quantity between(float min, float max) {
        Checks.number("the value", min);
        Checks.number("the value", max);
        return new Quantity(Math.min(min, max), Math.max(min, max), 0, 0, true, Curve.ONE, false);
    }

    /** This number or range, multiplied by a curve. */
    public Quantity times(Curve curve) {
        requirePlain();
        return new Quantity(0, 0, startMin, startMax, false, curve, shared);
    }

    /** From this number or range to {@code end}, in a straight line. */
    public Quantity to(Quantity end) {
        return to(end, Curve.RISE);
    }

    /** This number or range where the curve is 0, and {@code end} where it is 1. */
    public Quantity to(Quantity end, Curve curve) {
        requirePlain();
        end.requirePlain();
        return new Quantity(startMin, startMax, end.startMin, end.startMax, false, curve, shared || end.shared);
    }

    /** This number or range, plus {@code change} times a curve. */
    public Quantity plus(Quantity change, Curve curve) {
        requirePlain();
        change.requirePlain();
        return new Quantity(startMin, startMax, change.startMin, change.startMax, true, curve, shared || change.shared);
    }

    /** The same, but drawn once for all the particles of a cycle, or for all the children of one parent. */
    public Quantity shared() {
        return new Quantity(startMin, startMax, endMin, endMax, relative, curve, true, clampMin, clampMax);
    }

    /**
     * The same, but its start and its end are each held between two limits once they are drawn, so that a range which
     * passes a limit often gives exactly that. It comes last, and not after {@link #plus}.
     */
    public Quantity clamped(float min, float max) {
        Checks.within("max", max, Checks.number("min", min), Checks.LARGEST);
        if (relative && !isPlain()) {
            throw new IllegalArgumentException("the quantity has a change, not an end; need an end to clamp");
        }
        return new Quantity(startMin, startMax, endMin, endMax, relative, curve, shared, min, max);
    }

    private void requirePlain() {
        if (isClamped()) {
            throw new IllegalArgumentException("the quantity is clamped already; clamp it last");
        }
        if (!isPlain()) {
            throw new IllegalArgumentException("the quantity has a curve already; need a number or a range");
        }
    }

    /** Whether this is only a number or a range, with no end and no curve. */
    public boolean isPlain() {
        return relative && endMin == 0 && endMax == 0;
    }

    /** The least start. */
    public float startMin() {
        return startMin;
    }

    /** The greatest start. */
    public float startMax() {
        return startMax;
    }

    /** The least end, or the least change if {@link #isRelative}. */
    public float endMin() {
        return endMin;
    }

    /** The greatest end, or the greatest change if {@link #isRelative}. */
    public float endMax() {
        return endMax;
    }

    /** Whether the end is a change that is added to the start. */
    public boolean isRelative() {
        return relative;
    }

    /** The curve from the start, at 0, to the end, at 1. */
    public Curve curve() {
        return curve;
    }

    /** Whether it is {@link #shared}. */
    public boolean isShared() {
        return shared;
    }

    /** Whether it is {@link #clamped}. */
    public boolean isClamped() {
        return clampMin > -Checks.LARGEST || clampMax < Checks.LARGEST;
    }

    /** The lower limit of its draws, which is -10,000,000 unless it is clamped. */
    public float clampMin() {
        return clampMin;
    }

    /** The upper limit of its draws, which is 10,000,000 unless it is clamped. */
    public float clampMax() {
        return clampMax;
    }

    /** The least value that it can take. */
    public float least() {
        return Math.min(extreme(curve.least(), -1), extreme(curve.most(), -1));
    }

    /** The greatest value that it can take. */
    public float most() {
        return Math.max(extreme(curve.least(), 1), extreme(curve.most(), 1));
    }

    private float extreme(float along, int side) {
        float startWeight = relative ? 1 : 1 - along;
        float end = along * side > 0 ? endMax : endMin;
        return startWeight * held(startWeight * side > 0 ? startMax : startMin) + along * (relative ? end : held(end));
    }

    private float held(float drawn) {
        return drawn < clampMin ? clampMin : drawn > clampMax ? clampMax : drawn;
    }

    /** Whether it changes with time. */
    public boolean varies() {
        return varies;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quantity that
                && startMin == that.startMin
                && startMax == that.startMax
                && endMin == that.endMin
                && endMax == that.endMax
                && relative == that.relative
                && shared == that.shared
                && clampMin == that.clampMin
                && clampMax == that.clampMax
                && curve.equals(that.curve);
    }

    @Override
    public int hashCode() {
        // Adding zero makes -0 and 0, which are equal, hash alike.
        return Objects.hash(startMin + 0f, startMax + 0f, endMin + 0f, endMax + 0f, relative, shared, curve);
    }
}

package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.ground.Barrier;
import dev.karakuri.scatter.internal.ground.BarrierSet;
import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.Amount;
import dev.karakuri.scatter.internal.plan.FixedDiscs;
import dev.karakuri.scatter.internal.plan.Kind;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.Request;
import dev.karakuri.scatter.internal.plan.SizeTable;
import dev.karakuri.scatter.internal.plan.UpperLayer;
import dev.karakuri.scatter.internal.query.FieldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is asked for: which discs, how many, and where. Immutable. A {@link ScatterField} gives the discs.
 *
 * <pre>{@code
 * Scatter forest = Scatter.builder().seed(7).radii(Radii.uniform(0.5, 3)).coverage(0.5).build();
 * Discs trees = ScatterField.of(forest).window(0, 0, 100, 100, new Discs());
 * }</pre>
 */
public final class Scatter {
    /** The most discs that one bounded area, or one window, may be expected to hold. */
    public static final long MAX_DISCS = Plan.MAX_DISCS;

    private static final double MAX_RATIO = 1e6;
    static final int MAX_KINDS = 1024;

    final Request request;
    /** The fields that it grows under. */
    final List<FieldView> above;

    private final int depth;
    private final List<DiscKind> kinds;
    private final @Nullable Area area;

    private Scatter(Builder builder) {
        depth = builder.depth;
        area = builder.area;
        above = List.copyOf(builder.above);
        List<DiscKind> spaced = new ArrayList<>();
        builder.kinds.forEach(kind -> spaced.add(kind.withGap(Math.max(kind.gap(), builder.gap))));
        kinds = List.copyOf(spaced);
        List<Kind> packed = new ArrayList<>();
        kinds.forEach(kind -> packed.add(kind.packed()));
        List<UpperLayer> layers = new ArrayList<>();
        above.forEach(field -> layers.add(field.cores));
        long seed = SplitMix.hash(builder.seed, depth);
        SizeTable sizes = new SizeTable(packed);
        request = new Request(
                seed,
                packed,
                sizes,
                builder.amount,
                builder.coverage,
                builder.count,
                area == null ? null : area.shape,
                builder.density == null ? null : KnownMap.unwrap(builder.density),
                builder.size == null ? null : KnownMap.unwrap(builder.size),
                builder.leastSize,
                new BarrierSet(builder.keepOuts),
                layers,
                new FixedDiscs(builder.fixed, packed, seed));
        if (sizes.largest() > MAX_RATIO * sizes.smallest()) {
            throw new IllegalArgumentException("the radii run from " + sizes.smallest() + " to " + sizes.largest()
                    + "; the limit is a ratio of a million");
        }
    }

    /** Starts with seed 0, no edges and as many discs as fit. At least one kind must be added. */
    public static Builder builder() {
        return new Builder();
    }

    /** The kinds, in the order in which they were added; {@link Discs#kind} is an index into this. */
    public List<DiscKind> kinds() {
        return kinds;
    }

    /** The area that holds every disc, or null if the scatter is endless. */
    public @Nullable Area area() {
        return area;
    }

    /** Collects a request. Each method checks its arguments at once. For one thread. */
    public static final class Builder {
        private final List<DiscKind> kinds = new ArrayList<>();
        private final List<Barrier> keepOuts = new ArrayList<>();
        private final List<FieldView> above = new ArrayList<>();
        private final List<FixedDiscs.Entry> fixed = new ArrayList<>();
        private long seed;
        private int depth;
        private Amount amount = Amount.FULL;
        private double coverage;
        private long count;
        private double gap;
        private double leastSize = 1;
        private @Nullable Area area;
        private @Nullable GroundMap density;
        private @Nullable GroundMap size;

        private Builder() {}

        /** The same request with the same seed gives the same discs, on any machine and in any release. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Adds a kind named "disc" with these radii, for a scatter that needs only one. */
        public Builder radii(Radii radii) {
            return kind(DiscKind.of("disc", radii));
        }

        /** Adds a kind, up to 1,024 of them. */
        public Builder kind(DiscKind kind) {
            Checks.between("the number of kinds", kinds.size() + 1, 1, MAX_KINDS);
            kinds.add(Objects.requireNonNull(kind, "kind"));
            return this;
        }

        /** The least gap, edge to edge in world units, for every kind. A kind's own holds if it is larger. */
        public Builder gap(double gap) {
            this.gap = Checks.between("gap", gap, 0, 1e9);
            return this;
        }

        /** Keeps every disc wholly inside an area. Without one the scatter is endless. */
        public Builder area(Area area) {
            this.area = Objects.requireNonNull(area, "area");
            return this;
        }

        /** Asks that discs cover this share of the allowed ground, from 0 to 1. Replaces a count. */
        public Builder coverage(double coverage) {
            this.coverage = Checks.between("coverage", coverage, 0, 1);
            amount = Amount.COVERAGE;
            return this;
        }

        /** Asks for exactly this many discs, up to {@link #MAX_DISCS}. Needs an area. Replaces a coverage. */
        public Builder count(long count) {
            if (count < 0 || count > MAX_DISCS) {
                throw new IllegalArgumentException("count is " + count + "; need 0 to the limit of " + MAX_DISCS);
            }
            this.count = count;
            amount = Amount.COUNT;
            return this;
        }

        /** Asks for as many discs as fit at the sizes asked for. Most then touch a neighbour, or its gap. */
        public Builder full() {
            amount = Amount.FULL;
            return this;
        }

        /**
         * Thins the discs: the coverage at a point is the one asked for times the map, and no centre lies where the
         * map is 0. A count is shared out in proportion to it. Several maps multiply.
         */
        public Builder density(GroundMap map) {
            Objects.requireNonNull(map, "map");
            density = density == null ? map : density.times(map);
            return this;
        }

        /**
         * Shrinks the discs, and adds more to keep the coverage: radii are as asked where the map is 1, and
         * {@code least} times that where it is 0.
         *
         * @param least from 0.1 to 1
         */
        public Builder size(GroundMap map, double least) {
            leastSize = Checks.between("the least size", least, 0.1, 1);
            size = Objects.requireNonNull(map, "map");
            return this;
        }

        /** Adds ground that no disc may touch. */
        public Builder keepOut(KeepOut keepOut) {
            keepOuts.add(KnownKeepOut.unwrap(Objects.requireNonNull(keepOut, "keepOut")));
            return this;
        }

        /**
         * Makes this a layer that grows under another: its discs may overlap the other's, but not their {@linkplain
         * DiscKind#withCore cores}. The other layer stays as it is, and the two may have the same seed. The other's
         * edits move nothing here, and only hide the discs on which they plant a core.
         *
         * <p>Each such layer needs the one above on wider ground than its own. For a chain of more than a few, use
         * {@link ScatterField#yieldingTo}.
         */
        public Builder under(ScatterField above) {
            depth = Math.max(depth, above.scatter().depth + 1);
            this.above.add(above.view);
            return this;
        }

        /**
         * Adds a disc at the caller's own place, which the others keep clear of. It comes on top of the count or the
         * coverage, and may lie on forbidden ground, but not on another fixed disc.
         *
         * @param kind an index into the kinds, in the order in which they are added
         */
        public Builder fixed(double x, double y, double radius, int kind) {
            fixed.add(new FixedDiscs.Entry(
                    Checks.finite("x", x), Checks.finite("y", y), Checks.positive("radius", radius), kind));
            return this;
        }

        /**
         * The request.
         *
         * @throws IllegalArgumentException if no kind has a share, a count has no area, or fixed discs overlap
         */
        public Scatter build() {
            if (amount == Amount.COUNT && area == null) {
                throw new IllegalArgumentException("an endless scatter has no count; need an area, or a coverage");
            }
            return new Scatter(this);
        }
    }
}

package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.Amount;
import dev.karakuri.scatter.internal.plan.Kind;
import dev.karakuri.scatter.internal.surface.DartThrower;
import dev.karakuri.scatter.internal.surface.MeshSampler;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Discs on the surface of a triangle mesh: moss on a rock, trees on a small planet. The spheres round them never overlap,
 * across folds and thin walls too. They are read by index, from large to small, in the mesh's own space. Immutable.
 *
 * <pre>{@code
 * SurfaceScatter moss = SurfaceScatter.builder(positions, indices)
 *         .radii(Radii.uniform(0.02, 0.08))
 *         .coverage(0.4)
 *         .density((x, y, z, normalX, normalY, normalZ) -> normalY)
 *         .build();
 * }</pre>
 */
public final class SurfaceScatter {
    private final List<DiscKind> kinds;
    private final double[] values;
    private final int[] triangles;
    private final short[] kindIndices;
    private final long[] ids;
    private final Tally tally;

    private SurfaceScatter(List<DiscKind> kinds, DartThrower thrown) {
        this.kinds = List.copyOf(kinds);
        values = thrown.values;
        triangles = thrown.triangles;
        kindIndices = thrown.kinds;
        ids = thrown.ids;
        tally = new Tally(thrown.count, thrown.coverage, thrown.met);
    }

    /**
     * Starts with seed 0 and as many discs as fit. The mesh may be open, in pieces, or have triangles without area.
     *
     * @param positions x, y and z of each vertex; copied
     * @param indices three for each triangle, counter-clockwise seen from the side that its normal points to; copied
     */
    public static Builder builder(float[] positions, int[] indices) {
        return new Builder(new MeshSampler(positions, indices));
    }

    /** The kinds, in the order in which they were added. */
    public List<DiscKind> kinds() {
        return kinds;
    }

    /** What was placed, against what was asked for. Its coverage is a share of the whole surface. */
    public Tally tally() {
        return tally;
    }

    /** How many discs there are. */
    public int size() {
        return (int) tally.count();
    }

    /** The x of a disc's centre, which lies on the surface. */
    public double x(int index) {
        return value(index, 0);
    }

    /** The y of a disc's centre, which lies on the surface. */
    public double y(int index) {
        return value(index, 1);
    }

    /** The z of a disc's centre, which lies on the surface. */
    public double z(int index) {
        return value(index, 2);
    }

    /** The x of the unit normal of a disc's triangle. */
    public double normalX(int index) {
        return value(index, DartThrower.NORMAL);
    }

    /** The y of the unit normal of a disc's triangle. */
    public double normalY(int index) {
        return value(index, DartThrower.NORMAL + 1);
    }

    /** The z of the unit normal of a disc's triangle. */
    public double normalZ(int index) {
        return value(index, DartThrower.NORMAL + 2);
    }

    /** A disc's radius. */
    public double radius(int index) {
        return value(index, DartThrower.RADIUS);
    }

    /** A disc's kind, as an index into {@link #kinds}. */
    public int kind(int index) {
        return kindIndices[Objects.checkIndex(index, size())];
    }

    /** A 64-bit hash that names a disc in every run. */
    public long id(int index) {
        return ids[Objects.checkIndex(index, size())];
    }

    /** The triangle that a disc lies on, from 0. */
    public int triangle(int index) {
        return triangles[Objects.checkIndex(index, size())];
    }

    /** The weight of corner 0, 1 or 2 of its triangle in a disc's centre: to blend normals, or follow a mesh that bends. */
    public double weight(int index, int corner) {
        return Objects.checkIndex(corner, 3) == 0
                ? 1 - value(index, DartThrower.WEIGHTS) - value(index, DartThrower.WEIGHTS + 1)
                : value(index, DartThrower.WEIGHTS + corner - 1);
    }

    /** A disc's own random values, in [0, 1): an independent one for each {@code channel}. */
    public double random(int index, int channel) {
        return SplitMix.unit(SplitMix.hash(id(index), channel));
    }

    private double value(int index, int offset) {
        return values[DartThrower.STRIDE * Objects.checkIndex(index, size()) + offset];
    }

    /** Collects a request. Each method checks its arguments at once. For one thread. */
    public static final class Builder {
        private final MeshSampler mesh;
        private final List<DiscKind> kinds = new ArrayList<>();
        private long seed;
        private Amount amount = Amount.FULL;
        private double wanted;
        private DartThrower.@Nullable Density density;

        private Builder(MeshSampler mesh) {
            this.mesh = mesh;
        }

        /** The same mesh and request with the same seed give the same discs, on any machine and in any release. */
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
            Checks.between("the number of kinds", kinds.size() + 1, 1, Scatter.MAX_KINDS);
            kinds.add(Objects.requireNonNull(kind, "kind"));
            return this;
        }

        /** Asks that discs cover this share of the surface. About 0.5 fits for equal radii, and more for mixed ones. */
        public Builder coverage(double coverage) {
            wanted = Checks.between("coverage", coverage, 0, 1);
            amount = Amount.COVERAGE;
            return this;
        }

        /** Asks for exactly this many discs, up to five million. Replaces a coverage. */
        public Builder count(int count) {
            if (count < 0 || count > DartThrower.MAX_DISCS) {
                throw new IllegalArgumentException(
                        "count is " + count + "; need 0 to the limit of " + DartThrower.MAX_DISCS);
            }
            wanted = count;
            amount = Amount.COUNT;
            return this;
        }

        /** Multiplies the coverage by a map, or shares out a count by it. No centre lies where it is 0. Several maps multiply. */
        public Builder density(SurfaceMap map) {
            Objects.requireNonNull(map, "map");
            DartThrower.Density earlier = density;
            density = (point, normal) -> {
                double value = map.at(point[0], point[1], point[2], normal[0], normal[1], normal[2]);
                return Math.max(0, Math.min(1, value)) * (earlier == null ? 1 : earlier.at(point, normal));
            };
            return this;
        }

        /**
         * Places the discs.
         *
         * @throws IllegalArgumentException if no kind has a share, or over five million discs are needed
         */
        public SurfaceScatter build() {
            List<Kind> packed = new ArrayList<>();
            kinds.forEach(kind -> packed.add(kind.packed()));
            return new SurfaceScatter(kinds, new DartThrower(mesh, packed, density, amount, wanted, seed));
        }
    }
}

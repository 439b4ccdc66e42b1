package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.plan.Kind;
import java.util.Objects;

/** A sort of disc, such as an oak or a rock, with its own sizes, share and gap. Immutable. */
public final class DiscKind {
    private final String name;
    private final Radii radii;
    private final double share;
    private final double gap;
    private final double core;

    private DiscKind(String name, Radii radii, double share, double gap, double core) {
        this.name = Objects.requireNonNull(name, "name");
        this.radii = Objects.requireNonNull(radii, "radii");
        this.share = share;
        this.gap = gap;
        this.core = core;
    }

    /** A kind with a share of 1, no gap and a core of 1. The name does not affect where discs go. */
    public static DiscKind of(String name, Radii radii) {
        return new DiscKind(name, radii, 1, 0, 1);
    }

    /** A copy with this weight in the number of discs, against the other kinds'. At 0 it has only fixed discs. */
    public DiscKind withShare(double share) {
        return new DiscKind(name, radii, Checks.between("share", share, 0, 1e12), gap, core);
    }

    /** A copy that keeps this far, edge to edge, from every other disc. Of two discs' gaps the larger holds. */
    public DiscKind withGap(double gap) {
        return new DiscKind(name, radii, share, Checks.between("gap", gap, 0, 1e9), core);
    }

    /**
     * A copy of which only this share of the radius, from 0 to 1, is solid: a tree's trunk. Rays, moving circles and
     * lower layers meet the core alone, and pass through a core of 0. It does not affect where this kind's discs go.
     */
    public DiscKind withCore(double core) {
        return new DiscKind(name, radii, share, gap, Checks.between("core", core, 0, 1));
    }

    /** The caller's name for it. */
    public String name() {
        return name;
    }

    /** Its sizes. */
    public Radii radii() {
        return radii;
    }

    /** Its weight in the number of discs. */
    public double share() {
        return share;
    }

    /** The least distance from its edge to another disc's, in world units. */
    public double gap() {
        return gap;
    }

    /** The solid share of its radius. */
    public double core() {
        return core;
    }

    Kind packed() {
        return new Kind(name, radii::quantile, share, gap, core);
    }
}

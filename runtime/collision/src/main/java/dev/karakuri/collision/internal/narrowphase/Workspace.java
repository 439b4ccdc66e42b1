package dev.karakuri.collision.internal.narrowphase;

/** What queries work in, so that they allocate nothing and share nothing. */
public final class Workspace {
    public final MaskPair overlay;
    public final OverlapMeasures measures = new OverlapMeasures();
    public final RayCast ray = new RayCast();
    public final ShapeCast sweep;

    /** Takes any placement, to stand in until the first query. */
    public Workspace(PlacedMask owner) {
        overlay = new MaskPair(owner);
        sweep = new ShapeCast(owner);
    }
}

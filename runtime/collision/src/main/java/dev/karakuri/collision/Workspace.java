package dev.karakuri.collision;

/** What queries work in, so that they allocate nothing and share nothing. */
final class Workspace {
    final Overlay overlay;
    final Measures measures = new Measures();
    final RayCast ray = new RayCast();
    final Sweep sweep;

    /** Takes any placement, to stand in until the first query. */
    Workspace(Placement owner) {
        overlay = new Overlay(owner);
        sweep = new Sweep(owner);
    }
}

package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.ground.ScalarMap;

/** A map of our own, whose zeros a scatter can see. */
final class KnownMap implements GroundMap {
    private final ScalarMap map;

    KnownMap(ScalarMap map) {
        this.map = map;
    }

    static ScalarMap unwrap(GroundMap map) {
        return map instanceof KnownMap known ? known.map : map::at;
    }

    @Override
    public double at(double x, double y) {
        return map.at(x, y);
    }
}

package dev.karakuri.scene.internal.layout;

import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.GroundMap;
import dev.karakuri.scene.spi.Ground;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;

/** Lets a layer grow only where a measure of the ground lies in a range. Lengths are metres and slopes radians. */
public record GrowthRule(Measure measure, double least, double most, double fade) {
    /** Farther out than any query can reach. */
    private static final double FAR = 1e17;

    public enum Measure {
        HEIGHT,
        SLOPE,
        PATH_DISTANCE,
        WATER_DISTANCE
    }

    /** The ground has water, or paths, if the rule measures from them. */
    GroundMap map(Ground ground, DoubleBinaryOperator heights) {
        return switch (measure) {
            case HEIGHT -> GroundMap.byHeight(heights, least, most, fade);
            case SLOPE -> GroundMap.bySlope(heights, least, most, fade);
            case PATH_DISTANCE -> GroundMap.byDistance(allButPaths(ground), -most, -least, fade);
            case WATER_DISTANCE ->
                GroundMap.byShore(
                        heights, Objects.requireNonNull(ground.water()).level(), least, most, fade);
        };
    }

    private static Area allButPaths(Ground ground) {
        Area area = Area.rectangle(-FAR, -FAR, FAR, FAR);
        for (Ground.Trail trail : ground.trails()) {
            area = area.minus(Area.path(trail.width(), trail.x0(), trail.z0(), trail.x1(), trail.z1()));
        }
        return area;
    }
}

package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.ground.BarrierSet;
import dev.karakuri.scatter.internal.ground.ScalarMap;
import dev.karakuri.scatter.internal.ground.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that decides where discs go, already checked.
 *
 * @param area null if the scatter is endless
 * @param leastSize what radii are multiplied by where {@code size} is 0
 * @param above the layers whose cores the discs keep off
 */
public record Request(
        long seed,
        List<Kind> kinds,
        SizeTable sizes,
        Amount amount,
        double coverage,
        long count,
        @Nullable Shape area,
        @Nullable ScalarMap density,
        @Nullable ScalarMap size,
        double leastSize,
        BarrierSet keepOuts,
        List<UpperLayer> above,
        FixedDiscs fixed) {}

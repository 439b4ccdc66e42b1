package dev.karakuri.effects.internal.parse;

import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of a libGDX particle file, in the file's own terms and units. An inactive value is null.
 *
 * @param line where it starts
 */
public record GdxEmitter(String name, int line, Timing timing, Area area, Flight flight, Look look, Options options) {

    /** A value that is {@code low} where its curve is 0. A block with no curve has only {@code low}. */
    public record Scaled(Quantity low, Quantity high, boolean relative, Curve curve, boolean independent) {
        /** libGDX re-evaluates an angle or a rotation only if its timeline has several keys, whatever their values. */
        public boolean hasTimeline() {
            return curve.keyCount() > 1;
        }
    }

    public record Timing(
            @Nullable Quantity delay,
            Quantity duration,
            int minCount,
            int maxCount,
            Scaled emission,
            Scaled life,
            @Nullable Scaled lifeOffset) {}

    /** The side is {@code both}, {@code top} or {@code bottom}. */
    public record Area(
            @Nullable Scaled offsetX,
            @Nullable Scaled offsetY,
            String shape,
            boolean edges,
            String side,
            Scaled width,
            Scaled height) {}

    public record Flight(
            @Nullable Scaled velocity,
            @Nullable Scaled angle,
            @Nullable Scaled wind,
            @Nullable Scaled gravity) {}

    public record Look(
            Scaled width, @Nullable Scaled height, @Nullable Scaled rotation, Gradient tint, Scaled transparency) {}

    public record Options(
            boolean attached,
            boolean continuous,
            boolean aligned,
            boolean additive,
            boolean behind,
            boolean premultiplied,
            String spriteMode,
            List<String> images) {}
}

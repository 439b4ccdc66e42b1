package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Checks;

/** The values from {@code least} to {@code most}, either of which may be infinite, with edges {@code fade} wide. */
public record SoftRange(double least, double most, double fade) {
    public SoftRange {
        Checks.notNegative("fade", fade);
        if (!(least < most)) {
            throw new IllegalArgumentException(
                    "the range runs from " + least + " to " + most + "; need the lesser first");
        }
    }

    /** 0 outside the range, and 1 from {@code fade} inside it. NaN, where a terrain has no ground, is outside. */
    public double weight(double value) {
        double inside = Math.min(value - least, most - value);
        if (!(inside >= 0)) {
            return 0;
        }
        if (inside >= fade) {
            return 1;
        }
        double share = inside / fade;
        return share * share * (3 - 2 * share);
    }

    /** All values beyond this either way, which is above 0, have one weight on each side. */
    double horizon() {
        double edge =
                Math.max(Double.isFinite(least) ? Math.abs(least) : 0, Double.isFinite(most) ? Math.abs(most) : 0);
        return 1.01 * (edge + fade) + 1e-3;
    }
}

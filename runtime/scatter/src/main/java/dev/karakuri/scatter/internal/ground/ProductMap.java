package dev.karakuri.scatter.internal.ground;

import java.util.Arrays;

/** Maps multiplied together, from the first to the last, in a loop that ends at the first 0. */
public final class ProductMap implements ScalarMap {
    private final ScalarMap[] factors;

    public ProductMap(ScalarMap first, ScalarMap second) {
        ScalarMap[] earlier = first instanceof ProductMap product ? product.factors : new ScalarMap[] {first};
        factors = Arrays.copyOf(earlier, earlier.length + 1);
        factors[earlier.length] = second;
    }

    @Override
    public double at(double x, double y) {
        double product = 1;
        for (int i = 0; i < factors.length && product != 0; i++) {
            product *= factors[i].at(x, y);
        }
        return product;
    }

    @Override
    public boolean isZeroIn(double minX, double minY, double maxX, double maxY) {
        for (ScalarMap factor : factors) {
            if (factor.isZeroIn(minX, minY, maxX, maxY)) {
                return true;
            }
        }
        return false;
    }
}

package dev.karakuri.cli.options;

import dev.karakuri.bake.spi.BakeLimits;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code --fps}. */
public final class FpsConverter implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
        double fps = text.matches("[0-9]+(\\.[0-9]*)?|\\.[0-9]+") ? Double.parseDouble(text) : Double.NaN;
        if (!(fps >= BakeLimits.LOWEST_FPS && fps <= BakeLimits.HIGHEST_FPS)) {
            throw new TypeConversionException("'" + text + "' is not a frame rate; need 0.01 to 1000");
        }
        return fps;
    }
}

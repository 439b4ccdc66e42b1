package dev.karakuri.cli.options;

import dev.karakuri.bake.spi.FrameRange;
import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads one frame number, which may be fractional. */
public final class FrameConverter implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
        double frame;
        try {
            frame = new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            frame = Double.NaN;
        }
        if (!(frame >= 0 && frame <= FrameRange.LAST_FRAME)) {
            throw new TypeConversionException(
                    "'" + text + "' is not a frame; need a number from 0 to " + FrameRange.LAST_FRAME);
        }
        return frame;
    }
}

package dev.karakuri.cli.options;

import dev.karakuri.bake.spi.FrameRange;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code A:B}. */
public final class FrameRangeConverter implements ITypeConverter<FrameRange> {
    @Override
    public FrameRange convert(String text) {
        String[] parts = text.split(":", -1);
        if (parts.length == 2) {
            FrameConverter frames = new FrameConverter();
            FrameRange range = new FrameRange(frames.convert(parts[0]), frames.convert(parts[1]));
            if (range.start() < range.end()) {
                return range;
            }
        }
        throw new TypeConversionException("'" + text + "' is not a range of frames; need A:B, with A before B");
    }
}

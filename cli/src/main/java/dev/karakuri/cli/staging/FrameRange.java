package dev.karakuri.cli.staging;

import dev.karakuri.animation.Motion;
import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of {@code --frames}: MMD frames, 30 a second, from {@code start} up to, not including, {@code end}. */
public record FrameRange(double start, double end) {
    /** About four days. */
    private static final int LAST_FRAME = 10_000_000;

    /** From frame 0 for this many seconds. */
    public static FrameRange ofSeconds(double seconds) {
        return new FrameRange(0, Math.min(LAST_FRAME, seconds * Motion.FRAMES_PER_SECOND));
    }

    /** Reads {@code A:B}. */
    public static final class Converter implements ITypeConverter<FrameRange> {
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

    /** Reads one frame number, which may be fractional. */
    public static final class FrameConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            double frame;
            try {
                frame = new BigDecimal(text.strip()).doubleValue();
            } catch (NumberFormatException e) {
                frame = Double.NaN;
            }
            if (!(frame >= 0 && frame <= LAST_FRAME)) {
                throw new TypeConversionException(
                        "'" + text + "' is not a frame; need a number from 0 to " + LAST_FRAME);
            }
            return frame;
        }
    }
}

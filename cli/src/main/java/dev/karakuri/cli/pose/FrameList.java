package dev.karakuri.cli.pose;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Frame numbers as the user gave them: {@code 0,12.5,30:60}. */
record FrameList(List<Double> frames) {
    /** The highest frame that a motion file can hold. */
    private static final double LAST_FRAME = 0xFFFFFFFFL;

    private static final int MOST_FRAMES = 1_000_000;

    static final class Converter implements ITypeConverter<FrameList> {
        @Override
        public FrameList convert(String text) {
            List<Double> frames = new ArrayList<>();
            for (String item : text.split(",", -1)) {
                int colon = item.indexOf(':');
                if (colon < 0) {
                    frames.add(frame(item));
                    continue;
                }
                double first = frame(item.substring(0, colon));
                double end = frame(item.substring(colon + 1));
                if (end <= first || frames.size() + end - first > MOST_FRAMES) {
                    throw new TypeConversionException(
                            "'" + item + "' is not a range of 1 to " + MOST_FRAMES + " frames");
                }
                for (int step = 0; first + step < end; step++) {
                    frames.add(first + step);
                }
            }
            return new FrameList(List.copyOf(frames));
        }

        private static double frame(String text) {
            double frame;
            try {
                frame = new BigDecimal(text.strip()).doubleValue();
            } catch (NumberFormatException e) {
                frame = Double.NaN;
            }
            if (!(frame >= 0 && frame <= LAST_FRAME)) {
                throw new TypeConversionException(
                        "'" + text + "' is not a frame number from 0 to " + (long) LAST_FRAME);
            }
            return frame;
        }
    }
}

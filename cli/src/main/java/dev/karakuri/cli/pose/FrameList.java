package dev.karakuri.cli.pose;

import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.cli.options.FrameConverter;
import dev.karakuri.cli.options.FrameRangeConverter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Frame numbers as the user gave them: {@code 0,12.5,30:60}. */
record FrameList(List<Double> frames) {
    private static final int MOST_FRAMES = 1_000_000;

    static final class Converter implements ITypeConverter<FrameList> {
        @Override
        public FrameList convert(String text) {
            List<Double> frames = new ArrayList<>();
            for (String item : text.split(",", -1)) {
                if (!item.contains(":")) {
                    frames.add(new FrameConverter().convert(item));
                    continue;
                }
                FrameRange range = new FrameRangeConverter().convert(item);
                if (frames.size() + range.end() - range.start() > MOST_FRAMES) {
                    throw new TypeConversionException("'" + text + "' lists more than " + MOST_FRAMES + " frames");
                }
                for (int step = 0; range.start() + step < range.end(); step++) {
                    frames.add(range.start() + step);
                }
            }
            return new FrameList(List.copyOf(frames));
        }
    }
}

package dev.karakuri.cli.options;

import dev.karakuri.bake.spi.FrameRange;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --frames A:B}. */
public final class FramesOption {
    @Option(
            names = "--frames",
            paramLabel = "A:B",
            converter = FrameRangeConverter.class,
            description = "MMD frames, 30 a second, from A up to, not including, B. Default: the whole clip.")
    @Nullable
    FrameRange range;

    /** The range, or null for the whole clip. */
    public @Nullable FrameRange range() {
        return range;
    }
}

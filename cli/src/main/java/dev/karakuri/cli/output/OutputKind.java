package dev.karakuri.cli.output;

import dev.karakuri.assets.spi.InputGuard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The kinds of file that frames are written to, told by the output's name. */
public enum OutputKind {
    PNG,
    SEQUENCE,
    GIF,
    MP4;

    /** The kind that a name asks for, if any. */
    public static Optional<OutputKind> of(Path target) {
        String name = nameOf(target);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".png" -> Optional.of(NumberedName.parse(name).isPresent() ? SEQUENCE : PNG);
            case ".gif" -> Optional.of(GIF);
            case ".mp4" -> Optional.of(MP4);
            default -> Optional.empty();
        };
    }

    private static String nameOf(Path target) {
        return String.valueOf(target.getFileName());
    }

    /** The most frames a second that such a file plays at their true pace. */
    public double highestFps() {
        return this == GIF ? GifSink.HIGHEST_FPS : Double.POSITIVE_INFINITY;
    }

    /**
     * Starts the file, failing now if it could not be written. Frames are encoded on another thread.
     *
     * @param audio music for an MP4, or null
     * @param warnings told what the file cannot hold
     */
    public FrameSink open(Path target, ClipFormat format, @Nullable Path audio, Consumer<String> warnings)
            throws IOException {
        return new BackgroundSink(
                switch (this) {
                    case PNG -> new PngSink(target, format.transparent());
                    case SEQUENCE ->
                        new SequenceSink(
                                target,
                                NumberedName.parse(nameOf(target)).orElseThrow(),
                                firstNumber(format),
                                format.frames(),
                                format.transparent());
                    case GIF -> new GifSink(target, format.fps(), format.transparent());
                    case MP4 -> openMp4(target, format, audio, warnings);
                });
    }

    /** The number that the first frame would have if the whole clip were written. */
    private static long firstNumber(ClipFormat format) {
        return (long) Math.floor(format.startSeconds() * format.fps() + 1e-6);
    }

    private static FrameSink openMp4(Path target, ClipFormat format, @Nullable Path audio, Consumer<String> warnings)
            throws IOException {
        boolean ffmpeg = Ffmpeg.isUsable();
        if (audio != null) {
            InputGuard.reading(audio);
            InputGuard.checkOutput(target);
            if (!ffmpeg) {
                throw new IOException(
                        audio + ": music needs ffmpeg with libx264 on the PATH; install it, or leave out --audio");
            }
            Ffmpeg.checkAudio(audio);
        }
        if (format.transparent()) {
            warnings.accept("an MP4 has no transparency, so the background is black");
        }
        if (format.width() % 2 != 0 || format.height() % 2 != 0) {
            warnings.accept("an MP4 has even sides, so it is padded to " + Yuv420.even(format.width()) + "x"
                    + Yuv420.even(format.height()));
        }
        return ffmpeg ? new FfmpegSink(target, format, audio) : new JcodecSink(target, format);
    }
}

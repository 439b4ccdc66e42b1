package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.bake.spi.NumberedName;
import dev.karakuri.bake.spi.OutputKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses the encoder for a kind of file. */
public final class FrameSinks {
    private FrameSinks() {}

    /** The most frames a second that such a file plays at their true pace. */
    public static double highestFps(OutputKind kind) {
        return kind == OutputKind.GIF ? GifSink.HIGHEST_FPS : Double.POSITIVE_INFINITY;
    }

    /**
     * Starts the file, failing now if it could not be written. Frames are encoded on another thread.
     *
     * @param audio music for an MP4, or null
     * @param warnings told what the file cannot hold
     */
    public static FrameSink open(
            OutputKind kind, Path target, ClipFormat format, @Nullable Path audio, Consumer<String> warnings)
            throws IOException {
        return new BackgroundSink(
                switch (kind) {
                    case PNG -> new PngSink(target, format.transparent());
                    case SEQUENCE ->
                        new SequenceSink(
                                target,
                                NumberedName.parse(Bytes.nameOf(target)).orElseThrow(),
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
                        audio + ": music needs ffmpeg with libx264 on the PATH; install it, or leave out the audio");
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

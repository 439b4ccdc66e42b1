package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.bake.spi.ExitHooks;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** An MP4 from a pipe into ffmpeg, with music if given. */
final class FfmpegSink implements FrameSink {
    private final Path target;
    private final Yuv420 yuv;
    private final AtomicFile file;
    private final Process process;
    private final CompletableFuture<String> messages;
    private final Thread onExit = new Thread(this::stop, "karakuri-stop-ffmpeg");

    FfmpegSink(Path target, ClipFormat format, @Nullable Path audio) throws IOException {
        this.target = target;
        yuv = new Yuv420(format.width(), format.height(), 2);
        file = AtomicFile.begin(target);
        try {
            process = Ffmpeg.start(arguments(format, audio, file.temporaryPath()));
        } catch (IOException e) {
            file.close();
            throw e;
        }
        // Read as they come, or a full pipe would stop ffmpeg.
        messages = CompletableFuture.supplyAsync(this::readMessages, work -> new Thread(work).start());
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    private static List<String> arguments(ClipFormat format, @Nullable Path audio, Path output) {
        String size = Yuv420.even(format.width()) + "x" + Yuv420.even(format.height());
        List<String> arguments = new ArrayList<>(List.of("-y", "-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", size));
        // Said of the input too, so that no version of ffmpeg converts between the two.
        List<String> colors = List.of(
                "-color_range", "tv", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709");
        arguments.addAll(colors);
        arguments.addAll(List.of("-framerate", plain(format.fps()), "-i", "pipe:0"));
        if (audio != null) {
            arguments.addAll(List.of("-ss", plain(format.startSeconds()), "-i", Ffmpeg.name(audio)));
            // Music is cut, or padded with silence, to the length of the picture.
            String fit = "apad,atrim=end=" + plain(format.frames() / format.fps());
            arguments.addAll(List.of("-map", "0:v", "-map", "1:a:0", "-af", fit, "-c:a", "aac", "-b:a", "192k"));
        }
        arguments.addAll(List.of("-c:v", "libx264", "-preset", "veryfast", "-crf", "18"));
        arguments.addAll(colors);
        arguments.addAll(List.of("-movflags", "+faststart", "-f", "mp4", Ffmpeg.name(output)));
        return arguments;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).toPlainString();
    }

    private String readMessages() {
        try {
            return Ffmpeg.outputOf(process);
        } catch (IOException e) {
            return "";
        }
    }

    @Override
    public void write(ArgbImage frame) throws IOException {
        yuv.set(frame);
        try {
            for (byte[] plane : yuv.planes) {
                process.getOutputStream().write(plane);
            }
        } catch (IOException e) {
            throw failure(Ffmpeg.exitStatusOf(process));
        }
    }

    @Override
    public void commit() throws IOException {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw failure(Ffmpeg.exitStatusOf(process));
        }
        int status = Ffmpeg.exitStatusOf(process);
        // Some versions report a disk that filled during the last writes, and still exit with 0.
        if (status != 0 || messages.join().contains("Error writing trailer")) {
            throw failure(status);
        }
        file.commit();
    }

    private IOException failure(int status) {
        String reason = messages.join()
                .lines()
                .findFirst()
                .map(line -> line.replace(Ffmpeg.name(file.temporaryPath()), target.toString()))
                .orElse("it stopped with status " + status);
        return new IOException(target + ": cannot be written: ffmpeg: " + reason);
    }

    /** Ends ffmpeg and then removes its file, which it could otherwise make again after the file's own clean-up. */
    private void stop() {
        process.destroyForcibly().onExit().join();
        try {
            Files.deleteIfExists(file.temporaryPath());
        } catch (IOException ignored) {
            // Whatever failure led here is the one to report.
        }
    }

    @Override
    public void close() {
        stop();
        file.close();
        ExitHooks.remove(onExit);
    }
}

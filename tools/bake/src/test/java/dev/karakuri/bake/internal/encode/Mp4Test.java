package dev.karakuri.bake.internal.encode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.bake.spi.OutputKind;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Mp4Test {
    private static final int[] COLORS = {0xFFFF0000, 0xFF20C040, 0xFF0000FF, 0xFFFFFFFF, 0xFF000000, 0xFFC08050};

    @TempDir
    Path folder;

    @BeforeEach
    void needsFfmpegToDecode() {
        Needs.program("ffmpeg");
    }

    @ParameterizedTest
    @CsvSource({"true, 65, 35", "false, 65, 35", "false, 64, 48", "false, 1, 1"})
    void coloursSurviveAndOddSidesArePadded(boolean ffmpeg, int width, int height) throws IOException {
        Path video = folder.resolve("-a b:c.mp4");
        ClipFormat format = new ClipFormat(width, height, 24, 0, COLORS.length, false);
        Clips.writeAll(
                ffmpeg ? new FfmpegSink(video, format, null) : new JcodecSink(video, format),
                IntStream.of(COLORS)
                        .mapToObj(color -> Clips.frame(width, height, (x, y) -> color))
                        .toList());

        IntBuffer decoded = decode(video, "-r 24 -f rawvideo -pix_fmt argb").asIntBuffer();
        int area = Yuv420.even(width) * Yuv420.even(height);
        assertThat(decoded.remaining()).isEqualTo(COLORS.length * area);
        for (int i = 0; i < COLORS.length; i++) {
            assertThat(Clips.largestChannelDifference(decoded.get(i * area + area - 1), COLORS[i]))
                    .as("frame %d", i)
                    .isLessThanOrEqualTo(6);
        }
    }

    @Test
    void jcodecTakesPureNoise() throws IOException {
        Random random = new Random(1);
        Path video = folder.resolve("noise.mp4");
        Clips.writeAll(
                new JcodecSink(video, new ClipFormat(64, 32, 30, 0, 3, false)),
                IntStream.range(0, 3)
                        .mapToObj(i -> Clips.frame(64, 32, (x, y) -> random.nextInt() | 0xFF000000))
                        .toList());
        assertThat(decode(video, "-f rawvideo -pix_fmt gray").remaining()).isEqualTo(3 * 64 * 32);
    }

    @Test
    void musicStartsAtTheFirstFrameShownAndIsPaddedToThePicture() throws IOException {
        Path music = folder.resolve("music.wav");
        run("-f", "lavfi", "-i", "sine=440:duration=1.5", Ffmpeg.name(music));
        Path video = folder.resolve("out.mp4");
        ArgbImage grey = Clips.frame(16, 16, (x, y) -> 0xFF808080);
        Clips.writeAll(
                FrameSinks.open(OutputKind.MP4, video, new ClipFormat(16, 16, 10, 1, 10, false), music, warning -> {}),
                Collections.nCopies(10, grey));

        ShortBuffer sound = decode(video, "-vn -ar 8000 -f s16le")
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        assertThat(sound.remaining()).isBetween(7900, 8400);
        assertThat(peak(sound, 1000, 3000)).isGreaterThan(2000);
        assertThat(peak(sound, 5000, 7000)).isLessThan(50);
    }

    @Test
    void aFileWithoutSoundIsRefusedBeforeAnyFrame() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.mp3"), "not music");
        ClipFormat format = new ClipFormat(16, 16, 10, 0, 1, false);
        assertThatThrownBy(
                        () -> FrameSinks.open(OutputKind.MP4, folder.resolve("out.mp4"), format, notes, warning -> {}))
                .hasMessageContaining("notes.mp3: holds no sound");
        assertThat(Clips.namesIn(folder)).containsExactly("notes.mp3");
    }

    private static int peak(ShortBuffer sound, int from, int to) {
        return IntStream.range(from, to).map(i -> Math.abs(sound.get(i))).max().orElseThrow();
    }

    private ByteBuffer decode(Path video, String options) throws IOException {
        Path raw = folder.resolve("raw");
        List<String> arguments = new ArrayList<>(List.of("-i", Ffmpeg.name(video)));
        arguments.addAll(List.of(options.split(" ")));
        arguments.add(Ffmpeg.name(raw));
        run(arguments.toArray(String[]::new));
        return ByteBuffer.wrap(Files.readAllBytes(raw));
    }

    private static void run(String... arguments) throws IOException {
        Process process = Ffmpeg.start(List.of(arguments));
        assertThat(Ffmpeg.outputOf(process)).isEmpty();
        assertThat(Ffmpeg.exitStatusOf(process)).isZero();
    }
}

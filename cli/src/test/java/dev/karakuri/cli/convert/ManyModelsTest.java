package dev.karakuri.cli.convert;

import static dev.karakuri.cli.Run.karakuri;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.karakuri.cli.Run;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Converts 200 models with physics in a process of its own, whose heap is fixed so that any growth is native. */
class ManyModelsTest {
    private static final Path STATUS = Path.of("/proc/self/status");
    private static final long MEGABYTE = 1 << 20;

    @Test
    void workHeapAndNativeMemoryStayFlat(@TempDir Path folder) throws Exception {
        Needs.that(Files.exists(STATUS), "no " + STATUS + " to read the size of a process from");
        Path model = folder.resolve("cat.pmx");
        assertThat(karakuri("convert", "builtin:cat", "--no-textures", "-o", model)
                        .status())
                .isZero();
        Path motion = folder.resolve("walk.vmd");
        assertThat(karakuri("convert", "builtin:walk", "-o", motion).status()).isZero();

        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xms96m",
                        "-Xmx96m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Batch.class.getName(),
                        model.toString(),
                        motion.toString(),
                        folder.resolve("out.glb").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<Usage> usage = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .map(Usage::parse)
                .toList();
        assertThat(process.waitFor()).isZero();

        Usage early = usage.get(0);
        Usage late = usage.get(1);
        assertThat(late.allocated()).as("bytes allocated for one model").isLessThan(early.allocated() * 11 / 10);
        assertThat(late.heap() - early.heap()).as("growth of the heap").isLessThan(2 * MEGABYTE);
        assertThat(late.resident() - early.resident())
                .as("growth of the process")
                .isLessThan(16 * MEGABYTE);
    }

    /** In bytes. What one conversion allocates stands for its work, which a clock would measure less steadily. */
    record Usage(long allocated, long heap, long resident) {
        static Usage parse(String line) {
            long[] values =
                    Stream.of(line.split(" ")).mapToLong(Long::parseLong).toArray();
            return new Usage(values[0], values[1], values[2]);
        }
    }

    static final class Batch {
        private Batch() {}

        public static void main(String[] files) throws IOException {
            ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            for (int model = 1; model <= 200; model++) {
                long before = thread.getCurrentThreadAllocatedBytes();
                Run run = karakuri("convert", files[0], files[1], "--frames", "0:2", "-o", files[2]);
                long allocated = thread.getCurrentThreadAllocatedBytes() - before;
                if (run.status() != 0) {
                    throw new IOException(run.err());
                }
                if (model == 50 || model == 200) {
                    System.gc();
                    long heap = ManagementFactory.getMemoryMXBean()
                            .getHeapMemoryUsage()
                            .getUsed();
                    System.out.println(allocated + " " + heap + " " + residentBytes());
                }
            }
        }

        private static long residentBytes() throws IOException {
            String line = Files.readAllLines(STATUS).stream()
                    .filter(each -> each.startsWith("VmRSS:"))
                    .findFirst()
                    .orElseThrow();
            return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
        }
    }
}

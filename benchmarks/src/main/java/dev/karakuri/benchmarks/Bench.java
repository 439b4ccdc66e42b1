package dev.karakuri.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What every case needs: its inputs, JMH for Java code, and a process for a peer in another language. */
public record Bench(boolean quick) {
    /** The project's folder. */
    public static Path root() {
        return Path.of(System.getProperty("karakuri.root", "."))
                .toAbsolutePath()
                .normalize();
    }

    /** A file of the corpus, or null where there is no corpus and built-in content has to stand in. */
    public static @Nullable Path corpus(String relative) {
        String named = System.getenv("KARAKURI_CORPUS");
        Path folder = named != null ? Path.of(named) : root().resolveSibling("shared/corpus");
        Path file = folder.resolve(relative).toAbsolutePath();
        return Files.exists(file) ? file : null;
    }

    /** Nanoseconds for one operation of a {@code @Benchmark} method: the best iteration of one fresh JVM. */
    public double nanos(Class<?> benchmark, String method, Map<String, String> params) throws RunnerException {
        TimeValue iteration = TimeValue.milliseconds(quick ? 300 : 1000);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(benchmark.getCanonicalName() + "." + method) + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgsAppend("-Dkarakuri.root=" + root(), "-Xms1g", "--enable-native-access=ALL-UNNAMED")
                .warmupIterations(4)
                .warmupTime(iteration)
                .measurementIterations(4)
                .measurementTime(iteration)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        params.forEach(options::param);
        return new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getMin();
    }

    /** Runs a peer in {@code benchmarks/peers}. Its last line of output is its time, then its answer if it has one. */
    public Timing peer(String... command) throws IOException, InterruptedException {
        List<String> lines = execute(command).strip().lines().toList();
        if (lines.isEmpty()) {
            throw new IOException(String.join(" ", command) + " printed nothing");
        }
        String[] fields = lines.get(lines.size() - 1).split("\\s+", -1);
        return new Timing(
                Double.parseDouble(fields[0]), fields.length > 1 ? Double.parseDouble(fields[1]) : Double.NaN);
    }

    /** Installs the npm packages of {@code benchmarks/peers/FOLDER}, unless they are there. */
    public void installNodePeer(String folder) throws IOException, InterruptedException {
        if (!Files.isDirectory(peers().resolve(folder).resolve("node_modules"))) {
            System.err.print(execute("npm", "ci", "--no-audit", "--no-fund", "--prefix", folder));
        }
    }

    /** Runs a command in {@code benchmarks/peers} and returns its standard output. */
    public String execute(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(peers().toFile())
                .redirectError(Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " exited with " + process.exitValue());
        }
        return output;
    }

    private static Path peers() {
        return root().resolve("benchmarks/peers");
    }
}

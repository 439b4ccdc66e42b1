package dev.karakuri.cli.simulate;

import dev.karakuri.cli.input.ClipOptions;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Plays an effect without drawing it, and reports its particles. */
@Command(
        name = "simulate",
        description = {
            "Plays an effect and prints one JSON object a line, for each seed and time, in the effect's own units.",
            "For each emitter: its count, centre, spread (the root mean square distance from the centre), mean size and"
                    + " mean alpha, which are all 0 when it is empty, and the births that it has dropped as overflow."
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri simulate builtin:explosion --at 0.1,0.3",
            "  karakuri simulate sparks.p --at 0.5 --seeds 0:200",
            "  karakuri simulate fire.json --at 2 --seed 7 --particles"
        })
public final class SimulateCommand implements Callable<Integer> {
    private static final int LONGEST_SECONDS = 86_400;
    private static final int HIGHEST_FPS = 100_000;
    private static final Pattern SEEDS = Pattern.compile("(-?\\d{1,18}):(-?\\d{1,18})");

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "EFFECT", description = "Our JSON, a libGDX .p, a .pex, a .plist or builtin:NAME.")
    String file = "";

    @Option(names = "--at", required = true, split = ",", paramLabel = "SECONDS", description = "The times to report.")
    List<Double> times = new ArrayList<>();

    @Option(names = "--fps", paramLabel = "N", description = "Updates a second. Default: 60. The output is the same.")
    double fps = 60;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    @Nullable
    Long seed;

    @Option(
            names = "--seeds",
            paramLabel = "FIRST:END",
            description = "Each seed from FIRST up to, not including, END.")
    @Nullable
    String seeds;

    @Option(names = "--particles", description = "Also lists each particle, from the oldest.")
    boolean particles;

    @Mixin
    InputOptions inputOptions = new InputOptions();

    private record Seeds(long first, long count) {}

    @Override
    public Integer call() throws IOException {
        Seeds chosen = chosenSeeds();
        if (!(fps > 0 && fps <= HIGHEST_FPS)) {
            throw usage("--fps is " + fps + "; need more than 0 and at most " + HIGHEST_FPS);
        }
        if (times.isEmpty()) {
            throw usage("--at names no time");
        }
        for (double time : times) {
            if (!(time >= 0 && time <= LONGEST_SECONDS)) {
                throw usage("--at has " + time + "; need seconds from 0 to " + LONGEST_SECONDS);
            }
        }
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        Report report = new Report(out, particles);
        EffectInstance instance = new EffectInstance(load(), chosen.first);
        // A reader that has gone away, as head does, ends the run.
        for (long i = 0; i < chosen.count && !out.checkError(); i++) {
            instance.restart(chosen.first + i);
            for (double time : times) {
                play(instance, time);
                report.write(instance, time);
            }
        }
        return 0;
    }

    private Effect load() throws IOException {
        PrintWriter err = Objects.requireNonNull(spec).commandLine().getErr();
        return Inputs.load(inputOptions, new ClipOptions(), List.of(file), err, InputKind.EFFECT)
                .effects()
                .get(0)
                .asset();
    }

    private void play(EffectInstance instance, double time) {
        if (time < instance.time()) {
            instance.restart(instance.seed());
        }
        while (time - instance.time() > 1 / fps && !instance.isFinished()) {
            instance.update(1 / fps);
        }
        instance.update(Math.max(0, time - instance.time()));
    }

    private Seeds chosenSeeds() {
        if (seeds == null) {
            return new Seeds(seed == null ? 1 : seed, 1);
        }
        if (seed != null) {
            throw usage("--seed and --seeds are both given; need one");
        }
        Matcher range = SEEDS.matcher(seeds);
        if (!range.matches() || Long.parseLong(range.group(1)) >= Long.parseLong(range.group(2))) {
            throw usage("--seeds is " + seeds + "; need FIRST:END, whole numbers with FIRST below END");
        }
        long first = Long.parseLong(range.group(1));
        return new Seeds(first, Long.parseLong(range.group(2)) - first);
    }

    private ParameterException usage(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }
}

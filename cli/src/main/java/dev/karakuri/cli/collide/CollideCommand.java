package dev.karakuri.cli.collide;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Images;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Tests two sprites against each other, or every pair in a table. */
@Command(
        name = "collide",
        customSynopsis = {
            "karakuri collide A B --at X,Y [OPTION...]",
            "       karakuri collide --cases TABLE [OPTION...]"
        },
        description = {
            "Tests two sprites against each other, to the pixel.",
            "B is scaled and turned clockwise about its top-left corner, which lies at X,Y from A's. Y points down."
                    + " The normal and the separation are B's way out. A miss is a result, so its exit status is 0."
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri collide ship.png rock.png --at 40,-12",
            "  karakuri collide ship.png rock.png --at 40,-12 --rotate 30 -o hit.png",
            "  karakuri collide 'hero.atlas#walk#3' wall.bmp --at 9,0 --key topleft --json",
            "  karakuri collide --cases pairs.csv --base sprites"
        })
public final class CollideCommand implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "A B", description = "Each an image, SHEET#frame or SHEET#frame#index.")
    List<String> names = new ArrayList<>();

    @Option(names = "--at", paramLabel = "X,Y", description = "Where B's top-left corner lies, in A's pixels.")
    @Nullable
    String at;

    @Option(names = "--scale", paramLabel = "SX,SY", description = "B's scale; one number for both (default: 1).")
    String scale = "1";

    @Option(names = "--rotate", paramLabel = "DEGREES", description = "B's clockwise turn (default: 0).")
    String rotate = "0";

    @Mixin
    MaskOptions masks = new MaskOptions();

    @Option(names = "--json", description = "Print JSON. A table's results always are.")
    boolean json;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PNG",
            description = "Draw both sprites, with the overlap in red.")
    @Nullable
    Path picture;

    @Option(
            names = "--cases",
            paramLabel = "TABLE",
            description = "A CSV or TSV file with the columns a, b, x, y and optionally threshold, key, scale, scaleX,"
                    + " scaleY, degrees, flipX, flipY, quarterTurns. Prints one JSON object a row.")
    @Nullable
    Path cases;

    @Option(
            names = "--base",
            paramLabel = "FOLDER",
            description = "What sprites' paths are relative to (default: the table's folder, or the current one).")
    @Nullable
    Path base;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec().commandLine().getOut();
        out.print(cases != null ? runTable(cases) : runPair());
        out.flush();
        return 0;
    }

    private String runTable(Path table) throws IOException {
        if (!names.isEmpty()) {
            throw usage("--cases takes its sprites from the table, so leave out " + names.get(0));
        }
        for (String option : List.of("--at", "--scale", "--rotate", "-o")) {
            if (spec().commandLine().getParseResult().hasMatchedOption(option)) {
                throw usage(option + " is for one pair of sprites, and cannot go with --cases");
            }
        }
        PrintWriter err = spec().commandLine().getErr();
        return new CaseTable(table, err)
                .run(new SpriteLoader(base != null ? base : table.resolveSibling(""), err), masks.rule());
    }

    private String runPair() throws IOException {
        if (names.size() != 2) {
            throw usage("need two sprites, or --cases; got " + names.size());
        }
        if (at == null) {
            throw usage("need --at X,Y, where B's top-left corner lies");
        }
        if (picture != null && !picture.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw usage("-o is " + picture + "; need a name that ends in .png");
        }
        Placement b = Placement.of(Mask.rectangle(0, 0));
        apply("--at", at, 2, 2, values -> b.setPosition(values[0], values[1]));
        apply("--scale", scale, 1, 2, values -> b.setScale(values[0], values[values.length - 1]));
        apply("--rotate", rotate, 1, 1, values -> b.setDegrees(values[0]));

        SpriteLoader sprites = new SpriteLoader(
                base != null ? base : Path.of(""), spec().commandLine().getErr());
        SpriteLoader.Picture first = sprites.picture(names.get(0));
        SpriteLoader.Picture second = sprites.picture(names.get(1));
        Placement a = Placement.of(masks.rule().apply(first.image(), first.page()));
        b.setMask(masks.rule().apply(second.image(), second.page()));
        PairResult outcome = new PairResult(a, b);
        if (picture != null) {
            ArgbImage drawn = OverlapPicture.draw(a, first.image(), b, second.image(), outcome);
            AtomicFile.write(picture, Images.encodeOpaquePng(drawn));
        }
        return (json ? outcome.json().toString() : outcome.text()) + "\n";
    }

    private void apply(String option, String text, int fewest, int most, Consumer<double[]> setter) {
        try {
            String[] parts = text.split(",", -1);
            if (parts.length < fewest || parts.length > most) {
                throw new IllegalArgumentException(
                        "need " + spec().findOption(option).paramLabel());
            }
            setter.accept(Arrays.stream(parts).mapToDouble(Numbers::parse).toArray());
        } catch (IllegalArgumentException e) {
            throw usage(option + " is '" + text + "': " + e.getMessage());
        }
    }

    private ParameterException usage(String message) {
        return new ParameterException(spec().commandLine(), message);
    }

    private CommandSpec spec() {
        return Objects.requireNonNull(spec);
    }
}

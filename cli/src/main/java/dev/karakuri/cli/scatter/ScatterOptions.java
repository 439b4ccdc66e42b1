package dev.karakuri.cli.scatter;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.GroundMap;
import dev.karakuri.scatter.KeepOut;
import dev.karakuri.scatter.Scatter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what to scatter. Wrong usage is an {@link IllegalArgumentException} that names the option. */
final class ScatterOptions {
    @Option(
            names = "--area",
            required = true,
            paramLabel = "X0,Y0,X1,Y1",
            description = "The rectangle that discs lie wholly inside. In pictures Y runs down.")
    String area = "";

    @Option(names = "--radius", paramLabel = "MIN:MAX", description = "The range of radii, or one radius.")
    @Nullable
    String radius;

    @Option(
            names = "--coverage",
            paramLabel = "C",
            description = "The share of the allowed ground to cover, 0 to 1. Default: as full as it gets.")
    @Nullable
    Double coverage;

    @Option(names = "--count", paramLabel = "N", description = "An exact number of discs, up to 100 million.")
    @Nullable
    Long count;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
    long seed;

    @Option(names = "--endless", description = "The area is a window on a field without edges.")
    boolean endless;

    @Option(
            names = "--sizes",
            paramLabel = "LAW",
            description = "uniform (the default), normal[:MEAN:DEVIATION] or power[:EXPONENT].")
    String sizes = "uniform";

    @Option(names = "--gap", paramLabel = "G", description = "The least distance between two discs' edges.")
    double gap;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "NAME=MIN:MAX[,share=S][,gap=G][,sizes=LAW], in place of --radius. Repeatable.")
    List<String> kinds = new ArrayList<>();

    @Option(
            names = "--within",
            paramLabel = "SHAPE",
            description = "Keep discs inside rect:X0,Y0,X1,Y1, circle:X,Y,R, polygon:X,Y,X,Y,... or "
                    + "path:WIDTH,X,Y,X,Y,...")
    @Nullable
    String within;

    @Option(
            names = "--keep-out",
            paramLabel = "SHAPE|IMAGE",
            description = "Keep discs off a shape, or off an image's light pixels. Repeatable.")
    List<String> keepOuts = new ArrayList<>();

    @Option(names = "--density", paramLabel = "IMAGE", description = "White is as dense as asked; black is empty.")
    @Nullable
    Path density;

    @Option(names = "--size-map", paramLabel = "IMAGE", description = "White is as large as asked; black is least.")
    @Nullable
    Path sizeMap;

    @Option(names = "--least-size", paramLabel = "S", description = "The scale at black, 0.1 to 1. Default: 0.3.")
    @Nullable
    Double leastSize;

    @Option(
            names = "--image-area",
            paramLabel = "X0,Y0,X1,Y1",
            description = "What images are stretched over, top row at Y0. Default: the area.")
    @Nullable
    String imageArea;

    @Option(names = "--clumps", paramLabel = "SIZE:SHARE", description = "Grow only in patches about SIZE wide.")
    @Nullable
    String clumps;

    @Option(names = "--glades", paramLabel = "SIZE:SHARE", description = "Leave patches about SIZE wide open.")
    @Nullable
    String glades;

    @Option(names = "--fixed", paramLabel = "X,Y,R[,NAME]", description = "A disc of your own. Repeatable.")
    List<String> fixed = new ArrayList<>();

    Area frame() {
        return option("--area", area, () -> OptionValues.rectangle(area));
    }

    Scatter scatter() throws IOException {
        Scatter.Builder builder = Scatter.builder().seed(seed).gap(gap);
        Area frame = frame();
        if (!endless) {
            builder.area(frame);
        }
        List<DiscKind> all = kinds();
        all.forEach(builder::kind);
        addAmount(builder);
        for (String disc : fixed) {
            option("--fixed", disc, () -> OptionValues.fixed(disc, all, builder));
        }
        String place = imageArea;
        addGround(builder, place == null ? frame : option("--image-area", place, () -> OptionValues.rectangle(place)));
        return builder.build();
    }

    private List<DiscKind> kinds() {
        String range = radius;
        if ((range == null) == kinds.isEmpty()) {
            throw new IllegalArgumentException("need either --radius MIN:MAX or --kind, and not both");
        }
        if (range != null) {
            option("--radius", range, () -> OptionValues.radii(range, "uniform"));
            // Named by its number, so that the whole table is numbers.
            return List.of(DiscKind.of("0", option("--sizes", sizes, () -> OptionValues.radii(range, sizes))));
        }
        List<DiscKind> all = kinds.stream()
                .map(kind -> option("--kind", kind, () -> OptionValues.kind(kind, sizes)))
                .toList();
        if (all.stream().map(DiscKind::name).distinct().count() < all.size()) {
            throw new IllegalArgumentException("two of --kind have the same name");
        }
        return all;
    }

    private void addAmount(Scatter.Builder builder) {
        if (count != null && coverage != null) {
            throw new IllegalArgumentException("--coverage and --count cannot be used together");
        }
        if (count != null && endless) {
            throw new IllegalArgumentException("--count cannot be used with --endless; ask for a --coverage");
        }
        if (count != null) {
            builder.count(count);
        } else if (coverage != null) {
            builder.coverage(coverage);
        }
    }

    private void addGround(Scatter.Builder builder, Area place) throws IOException {
        String shape = within;
        if (shape != null) {
            Area inside = option("--within", shape, () -> OptionValues.shape(shape));
            builder.keepOut((x, y, size) -> !inside.contains(x, y, size));
        }
        String clumped = clumps;
        if (clumped != null) {
            double[] patch = option("--clumps", clumped, () -> OptionValues.numbers(clumped, ":", 2, "SIZE:SHARE"));
            builder.density(option("--clumps", clumped, () -> GroundMap.clumps(seed, patch[0], patch[1])));
        }
        String opened = glades;
        if (opened != null) {
            double[] patch = option("--glades", opened, () -> OptionValues.numbers(opened, ":", 2, "SIZE:SHARE"));
            builder.density(option("--glades", opened, () -> GroundMap.glades(~seed, patch[0], patch[1])));
        }
        for (String keepOut : keepOuts) {
            builder.keepOut(
                    OptionValues.isShape(keepOut)
                            ? KeepOut.of(option("--keep-out", keepOut, () -> OptionValues.shape(keepOut)))
                            : mask(Images.load(Path.of(keepOut)), place));
        }
        if (density != null) {
            builder.density(map(Images.load(density), place));
        }
        if (sizeMap != null) {
            builder.size(map(Images.load(sizeMap), place), leastSize == null ? 0.3 : leastSize);
        } else if (leastSize != null) {
            throw new IllegalArgumentException("--least-size needs a --size-map");
        }
    }

    private static GroundMap map(ArgbImage image, Area place) {
        return GroundMap.image(image.pixels(), image.width(), image.height(), place);
    }

    private static KeepOut mask(ArgbImage image, Area place) {
        int width = image.width();
        GroundMap grey = map(image, Area.rectangle(0, 0, width, image.height()));
        boolean[] light = new boolean[image.pixels().length];
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < width; x++) {
                light[y * width + x] = grey.at(x + 0.5, y + 0.5) > 0.5;
            }
        }
        return KeepOut.mask(light, width, image.height(), place);
    }

    private static <T> T option(String name, String value, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + " " + value + ": " + e.getMessage(), e);
        }
    }
}

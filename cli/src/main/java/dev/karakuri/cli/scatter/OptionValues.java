package dev.karakuri.cli.scatter;

import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the values of options. A bad one is an {@link IllegalArgumentException} that says what is needed. */
final class OptionValues {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern SHAPE = Pattern.compile("(rect|circle|polygon|path):.*");
    private static final double USUAL_EXPONENT = 2;

    private OptionValues() {}

    static double[] numbers(String text, String separator, int count, String form) {
        double[] numbers = numbers(text, separator);
        if (numbers.length != count) {
            throw new IllegalArgumentException("need " + form);
        }
        return numbers;
    }

    static Area rectangle(String text) {
        double[] corners = numbers(text, ",", 4, "X0,Y0,X1,Y1");
        return Area.rectangle(corners[0], corners[1], corners[2], corners[3]);
    }

    static boolean isShape(String text) {
        return SHAPE.matcher(text).matches();
    }

    static Area shape(String text) {
        if (!isShape(text)) {
            throw new IllegalArgumentException("need a shape that starts with rect:, circle:, polygon: or path:");
        }
        String[] parts = text.split(":", 2);
        return switch (parts[0]) {
            case "rect" -> rectangle(parts[1]);
            case "polygon" -> Area.polygon(numbers(parts[1], ","));
            case "circle" -> {
                double[] circle = numbers(parts[1], ",", 3, "circle:X,Y,R");
                yield Area.circle(circle[0], circle[1], circle[2]);
            }
            default -> {
                double[] path = numbers(parts[1], ",");
                yield Area.path(path[0], Arrays.copyOfRange(path, 1, path.length));
            }
        };
    }

    static Radii radii(String range, String law) {
        double[] ends = numbers(range.contains(":") ? range : range + ":" + range, ":", 2, "MIN:MAX");
        double min = ends[0];
        double max = ends[1];
        String[] parts = law.split(":", 2);
        boolean bare = parts.length == 1;
        if (law.equals("uniform") || (law.equals("normal") && !(max > min))) {
            return Radii.uniform(min, max);
        }
        if (parts[0].equals("power")) {
            return Radii.powerLaw(min, max, bare ? USUAL_EXPONENT : number(parts[1]));
        }
        if (parts[0].equals("normal")) {
            double[] bell = bare
                    ? new double[] {(min + max) / 2, (max - min) / 6}
                    : numbers(parts[1], ":", 2, "normal:MEAN:DEVIATION");
            return Radii.normal(min, max, bell[0], bell[1]);
        }
        throw new IllegalArgumentException("need the sizes uniform, normal[:MEAN:DEVIATION] or power[:EXPONENT]");
    }

    static DiscKind kind(String text, String usualLaw) {
        String[] named = text.split("=", 2);
        if (named.length < 2 || named[0].isEmpty()) {
            throw new IllegalArgumentException("need NAME=MIN:MAX[,share=S][,gap=G][,sizes=LAW]");
        }
        String[] fields = named[1].split(",", -1);
        String law = usualLaw;
        double share = 1;
        double gap = 0;
        for (int i = 1; i < fields.length; i++) {
            String[] field = fields[i].split("=", 2);
            switch (field.length == 2 ? field[0] : "") {
                case "share" -> share = number(field[1]);
                case "gap" -> gap = number(field[1]);
                case "sizes" -> law = field[1];
                default -> throw new IllegalArgumentException("'" + fields[i] + "' is not share=, gap= or sizes=");
            }
        }
        return DiscKind.of(named[0], radii(fields[0], law)).withShare(share).withGap(gap);
    }

    static Scatter.Builder fixed(String text, List<DiscKind> kinds, Scatter.Builder dest) {
        String[] fields = text.split(",", 4);
        if (fields.length < 3) {
            throw new IllegalArgumentException("need X,Y,R[,NAME]");
        }
        List<String> names = kinds.stream().map(DiscKind::name).toList();
        int kind = fields.length == 3 ? 0 : names.indexOf(fields[3]);
        if (kind < 0) {
            throw new IllegalArgumentException("no kind is named '" + fields[3] + "'; need one of " + names);
        }
        return dest.fixed(number(fields[0]), number(fields[1]), number(fields[2]), kind);
    }

    private static double[] numbers(String text, String separator) {
        return Arrays.stream(text.split(separator, -1))
                .mapToDouble(OptionValues::number)
                .toArray();
    }

    private static double number(String text) {
        if (!NUMBER.matcher(text.strip()).matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a finite number");
        }
        return Double.parseDouble(text);
    }
}

package dev.karakuri.scatter.internal.edit;

import dev.karakuri.scatter.internal.ground.Primitive;
import dev.karakuri.scatter.internal.ground.Shape;
import dev.karakuri.scatter.internal.math.Disc;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Pattern;

/** Edits as text, one to a line, in the format that {@code docs/scatter.md} gives. */
public final class EditText {
    private static final String FORMAT = "karakuri-scatter-edits";
    private static final int VERSION = 1;
    private static final String MINUS = "minus";
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private EditText() {}

    public static String write(EditLog log) {
        StringBuilder text = new StringBuilder(FORMAT + " " + VERSION + "\n");
        for (Object edit : log.edits()) {
            if (edit instanceof EditLog.Clearing clearing) {
                write(clearing.shape(), text.append("clear"));
            } else if (edit instanceof Disc disc) {
                text.append("plant ")
                        .append(hex(disc.id()))
                        .append(' ')
                        .append(disc.x())
                        .append(' ')
                        .append(disc.y());
                text.append(' ').append(disc.radius()).append(' ').append(disc.kind());
            } else {
                text.append("remove ").append(hex((Long) edit));
            }
            text.append('\n');
        }
        return text.append("end\n").toString();
    }

    /** In postfix order, so that neither side recurses. */
    private static void write(Shape whole, StringBuilder dest) {
        Deque<Object> pending = new ArrayDeque<>();
        pending.push(whole);
        while (!pending.isEmpty()) {
            if (pending.pop() instanceof Shape shape) {
                dest.append(' ').append(shape.outline().name);
                for (double number : shape.outline().numbers) {
                    dest.append(' ').append(number);
                }
                for (Shape hole : shape.holesLastFirst()) {
                    pending.push(MINUS);
                    pending.push(hole);
                }
            } else {
                dest.append(' ').append(MINUS);
            }
        }
    }

    private static String hex(long id) {
        String digits = Long.toHexString(id);
        return "0000000000000000".substring(digits.length()) + digits;
    }

    public static EditLog read(String text) {
        String[] lines = (text.startsWith("\uFEFF") ? text.substring(1) : text).split("\r\n?|\n", -1);
        EditLog log = null;
        boolean ended = false;
        for (int i = 0; i < lines.length; i++) {
            String[] words = lines[i].replace('\u00A0', ' ')
                    .trim()
                    .toLowerCase(Locale.ROOT)
                    .split("\\s+", -1);
            if (words[0].isEmpty() || words[0].startsWith("#")) {
                continue;
            }
            try {
                if (ended) {
                    throw new IllegalArgumentException(
                            "\"" + shown(words[0]) + "\" follows \"end\"; need nothing more");
                } else if (log == null) {
                    checkHeader(words);
                    log = EditLog.EMPTY;
                } else if (words[0].equals("end") && words.length == 1) {
                    ended = true;
                } else {
                    log = apply(words, log);
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        if (log == null || !ended) {
            throw new IllegalArgumentException("the edits are " + (log == null ? "empty" : "cut short") + "; need \""
                    + FORMAT + " " + VERSION + "\" first and \"end\" last");
        }
        return log;
    }

    private static void checkHeader(String[] words) {
        if (words.length != 2 || !words[0].equals(FORMAT)) {
            throw new IllegalArgumentException(
                    "these are not scatter edits; need \"" + FORMAT + " " + VERSION + "\" first");
        }
        if (!words[1].equals(Integer.toString(VERSION))) {
            throw new IllegalArgumentException("the version is " + shown(words[1]) + "; this release reads " + VERSION);
        }
    }

    private static EditLog apply(String[] words, EditLog log) {
        if (words[0].equals("clear")) {
            return log.clear(shape(words));
        } else if (words[0].equals("remove") && words.length == 2) {
            return log.remove(id(words[1]));
        } else if (words[0].equals("plant") && words.length == 6 && words[5].matches("\\d{1,9}")) {
            return log.plant(
                    number(words[2]), number(words[3]), number(words[4]), Integer.parseInt(words[5]), id(words[1]));
        }
        throw new IllegalArgumentException("\"" + shown(String.join(" ", words))
                + "\" is no edit; need \"clear SHAPE\", \"remove ID\" or \"plant ID X Y RADIUS KIND\"");
    }

    private static Shape shape(String[] words) {
        Deque<Shape> shapes = new ArrayDeque<>();
        for (int at = 1; at < words.length; ) {
            String name = words[at++];
            if (name.equals(MINUS)) {
                if (shapes.size() < 2) {
                    throw new IllegalArgumentException(
                            "\"minus\" follows fewer than two shapes; need a shape and its hole");
                }
                Shape hole = shapes.pop();
                shapes.push(shapes.pop().minus(hole));
            } else {
                int first = at;
                while (at < words.length && !Character.isLetter(words[at].charAt(0))) {
                    at++;
                }
                double[] numbers = Arrays.stream(words, first, at)
                        .mapToDouble(EditText::number)
                        .toArray();
                shapes.push(new Shape(Primitive.of(shown(name), numbers)));
            }
        }
        if (shapes.size() != 1) {
            throw new IllegalArgumentException("\"clear\" has " + shapes.size() + " shapes; need one");
        }
        return shapes.pop();
    }

    private static double number(String word) {
        if (!NUMBER.matcher(word).matches()) {
            throw new IllegalArgumentException("\"" + shown(word) + "\" is no number; need one such as -12.5");
        }
        return Double.parseDouble(word);
    }

    private static long id(String word) {
        if (!word.matches("[0-9a-f]{16}")) {
            throw new IllegalArgumentException("the id is \"" + shown(word) + "\"; need 16 hex digits");
        }
        return Long.parseLong(word.substring(0, 8), 16) << 32 | Long.parseLong(word.substring(8), 16);
    }

    private static String shown(String words) {
        return words.length() > 60 ? words.substring(0, 60) + "..." : words;
    }
}

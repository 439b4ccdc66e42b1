package dev.karakuri.bvh.internal;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.joml.Vector3f;

/** Reads the text of a BVH file. Keywords may be in any case, and lines may break anywhere but in a name. */
public final class BvhParser {
    private static final int MOST_JOINTS = 10_000;
    private static final int DEEPEST = 256;
    private static final int LONGEST_NUMBER = 32;
    private static final float LARGEST = 1e9f;
    private static final float LONGEST_SECONDS = 1e6f;

    private final String text;
    private final String file;
    private final List<Problem> warnings;
    private final List<BvhDocument.Joint> joints = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private int at;
    private int line = 1;
    private int columns;

    private BvhParser(String text, String file, List<Problem> warnings) {
        this.text = text;
        this.file = file;
        this.warnings = warnings;
    }

    /** Messages call the file {@code file}. */
    public static BvhDocument parse(String text, String file, List<Problem> warnings) throws AssetException {
        return new BvhParser(text, file, warnings).document();
    }

    private BvhDocument document() throws AssetException {
        expect("HIERARCHY");
        expect("ROOT");
        do {
            joint(name(), -1, 0);
        } while (accept("ROOT"));
        expect("MOTION");
        expect("Frames");
        float declared = number("the number of frames");
        expect("Frame");
        expect("Time");
        float frameSeconds = number("the frame time");
        if (columns == 0) {
            throw error("no joint has a channel");
        }
        List<float[]> frames = frames(declared);
        if (frames.size() > 1 && !(frameSeconds >= 1e-6f && frameSeconds * frames.size() <= LONGEST_SECONDS)) {
            throw new AssetException(
                    file,
                    "",
                    "the frame time is " + frameSeconds + "; need seconds above 0, and at most a million in all");
        }
        if (frames.size() != declared) {
            warnings.add(Problem.warning(
                    frames.size() < declared ? "truncated" : "frame-count",
                    "declares " + (long) declared + " frames and holds " + frames.size()
                            + " whole ones, which are played"));
        }
        return new BvhDocument(joints, frames, frameSeconds);
    }

    private void joint(String given, int parent, int depth) throws AssetException {
        if (joints.size() == MOST_JOINTS || depth > DEEPEST) {
            throw error("more than " + MOST_JOINTS + " joints, or more than " + DEEPEST + " in one chain");
        }
        int index = joints.size();
        String name = given;
        while (!names.add(name)) {
            name += "." + index;
        }
        expect("{");
        expect("OFFSET");
        Vector3f offset = new Vector3f(number("an offset"), number("an offset"), number("an offset"));
        joints.add(new BvhDocument.Joint(name, parent, offset, accept("CHANNELS") ? channels() : List.of()));
        while (!accept("}")) {
            if (accept("End")) {
                name();
                joint(name + "_End", index, depth + 1);
            } else if (accept("JOINT")) {
                joint(name(), index, depth + 1);
            } else {
                throw unexpected(word(), "JOINT, End Site or }");
            }
        }
    }

    private List<BvhDocument.Channel> channels() throws AssetException {
        float count = number("the number of channels");
        if (count < 0 || count > 6 || count != (int) count) {
            throw error("the number of channels is " + count + "; need 0 to 6, for positions and rotations");
        }
        List<BvhDocument.Channel> channels = new ArrayList<>();
        while (channels.size() < count) {
            String word = word();
            String lower = word.toLowerCase(Locale.ROOT);
            if (!lower.matches("[xyz](position|rotation)")) {
                throw unexpected(word, "a channel such as Xposition or Zrotation");
            }
            channels.add(new BvhDocument.Channel(lower.endsWith("rotation"), lower.charAt(0) - 'x', columns++));
        }
        return channels;
    }

    private List<float[]> frames(float declared) throws AssetException {
        List<float[]> frames = new ArrayList<>();
        while (hasMore()) {
            if (frames.size() == declared && "+-.0123456789".indexOf(text.charAt(at)) < 0) {
                warnings.add(
                        Problem.warning("trailing-junk", "line " + line + ": what follows the last frame is left out"));
                break;
            }
            int firstLine = line;
            float[] frame = new float[columns];
            int filled = 0;
            while (filled < columns && hasMore() && !endsInsideNumber()) {
                frame[filled++] = number("a channel's value");
            }
            int lastLine = line;
            // Read on, a row with a value too few or too many would put every later one on the wrong joint.
            if (hasMore() && line == lastLine) {
                throw new AssetException(
                        file,
                        "line " + firstLine,
                        "the frame does not hold one value for each of the " + columns + " channels");
            }
            if (filled == columns) {
                frames.add(frame);
            }
        }
        if (frames.isEmpty()) {
            throw error("there is no whole frame");
        }
        return frames;
    }

    /** Passes over what is left if that is only the start of a number, as where a download was cut. */
    private boolean endsInsideNumber() {
        boolean cut =
                text.length() - at <= LONGEST_NUMBER && text.substring(at).matches("[-+]?(\\.?|[\\d.]+[eE][-+]?)");
        at = cut ? text.length() : at;
        return cut;
    }

    /** The rest of the line, up to a brace. */
    private String name() {
        int start = at;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '{') {
            at++;
        }
        return text.substring(start, at).strip();
    }

    private float number(String what) throws AssetException {
        String word = word();
        try {
            float value = Float.parseFloat(word);
            if (Math.abs(value) <= LARGEST) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw unexpected(word, what + (word.contains(",") ? ", with a decimal point and no comma" : ""));
        }
        throw unexpected(word, what + " within a billion");
    }

    private void expect(String keyword) throws AssetException {
        if (!accept(keyword)) {
            throw unexpected(word(), keyword);
        }
    }

    private boolean accept(String keyword) {
        if (!hasMore()) {
            return false;
        }
        int start = at;
        if (word().equalsIgnoreCase(keyword)) {
            return true;
        }
        at = start;
        return false;
    }

    /** A brace, or the letters up to the next space, colon or brace; empty at the end. */
    private String word() {
        if (!hasMore()) {
            return "";
        }
        int start = at++;
        while (!isBrace(text.charAt(start))
                && at < text.length()
                && !isGap(text.charAt(at))
                && !isBrace(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Passes over the gap before the next word. */
    private boolean hasMore() {
        while (at < text.length() && isGap(text.charAt(at))) {
            line += text.charAt(at++) == '\n' ? 1 : 0;
        }
        return at < text.length();
    }

    private static boolean isGap(char letter) {
        return letter <= ' ' || letter == ':' || letter == '\u00A0';
    }

    private static boolean isBrace(char letter) {
        return letter == '{' || letter == '}';
    }

    private AssetException unexpected(String word, String needed) {
        return error((word.isEmpty() ? "the file ends" : "found " + Text.quote(word)) + "; need " + needed);
    }

    private AssetException error(String reason) {
        return new AssetException(file, "line " + line, reason);
    }
}

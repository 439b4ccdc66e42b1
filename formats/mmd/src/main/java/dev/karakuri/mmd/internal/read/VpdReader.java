package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdMorphKey;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.names.StandardNames;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import dev.karakuri.mmd.internal.sections.VpdSections;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads VPD: a signature line, the model's name, a count, and then blocks such as {@code Bone0{name x,y,z; ...}}. */
public final class VpdReader {
    private static final char FIRST_CJK = 0x3000;
    private static final Pattern COMMENT = Pattern.compile("//[^\n]*");
    private static final Pattern BLOCK = Pattern.compile("(Bone|Morph)\\s*+\\d*+\\s*+", Pattern.CASE_INSENSITIVE);
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?|[-+]?Infinity");
    /** What C libraries print for a value that is not finite. */
    static final Pattern NOT_A_NUMBER = Pattern.compile("(?i)[-+]?(1\\.#\\w++|nan(\\(\\w*+\\))?|inf)");

    private final List<VmdBoneKey> bones = new ArrayList<>();
    private final List<VmdMorphKey> morphs = new ArrayList<>();
    private final RepairLog repairs;
    private final String text;
    private final String file;
    private int position;

    private VpdReader(String text, String file, RepairLog repairs) {
        this.repairs = repairs;
        this.text = text;
        this.file = file;
    }

    public static VpdSections read(byte[] bytes, String file, RepairLog repairs) throws AssetException {
        if (bytes.length > Limits.TEXT_BYTES) {
            throw Bytes.tooLarge(file, Limits.TEXT_BYTES);
        }
        String text = Text.decode(bytes, charsetOfNames(bytes));
        return new VpdReader(COMMENT.matcher(text).replaceAll(""), file, repairs).read();
    }

    /**
     * Judged by the names of whole blocks alone: Chinese MikuMikuDance writes its comments in CP932 and its names in GBK,
     * and junk or a cut at the end spoils the UTF-8 of a file but not of those names.
     */
    private static Charset charsetOfNames(byte[] bytes) {
        String raw = new String(bytes, StandardCharsets.ISO_8859_1);
        List<byte[]> names = Text.linesOf(raw.substring(0, raw.lastIndexOf(';') + 1))
                .filter(line ->
                        line.contains("{") && BLOCK.matcher(line.strip()).lookingAt())
                .limit(MmdLimits.TRACKS)
                .map(line -> line.substring(line.indexOf('{') + 1).strip().getBytes(StandardCharsets.ISO_8859_1))
                .toList();
        // A short name in a legacy code page may be valid UTF-8 by chance, but then seldom as Japanese or Chinese.
        List<String> asUtf8 = names.stream()
                .map(name -> new String(name, StandardCharsets.UTF_8))
                .toList();
        boolean utf8 = asUtf8.stream().noneMatch(name -> name.indexOf(Text.REPLACEMENT) >= 0)
                && asUtf8.stream().flatMapToInt(String::chars).anyMatch(letter -> letter >= FIRST_CJK);
        return utf8 ? StandardCharsets.UTF_8 : StandardNames.charsetOf(names);
    }

    private VpdSections read() throws AssetException {
        position = text.indexOf(VpdSections.SIGNATURE);
        until('\n', "the model's name");
        String modelName = until(';', "the model's name and a semicolon");
        float declared = numbers(1, "the number of bones")[0];
        VpdSections pose = new VpdSections(modelName, bones, morphs);
        while (skipBlanks()) {
            if (bones.size() >= declared
                    && !BLOCK.matcher(text).region(position, text.length()).lookingAt()) {
                repairs.add(Problem.warning(
                        "trailing-junk", "the text from line " + line() + " is no part of the format; ignored it"));
                return pose;
            }
            if (text.indexOf('}', position) < 0) {
                repairs.add(Problem.warning(
                        "truncated",
                        "the file is cut short after line " + line() + "; kept the whole blocks before it"));
                return pose;
            }
            block();
        }
        if (bones.size() < declared) {
            repairs.add(Problem.warning(
                    "truncated", "declares " + (long) declared + " bones but holds " + bones.size() + "; kept those"));
        }
        return pose;
    }

    private void block() throws AssetException {
        if (bones.size() + morphs.size() == MmdLimits.TRACKS) {
            throw error("has more than the limit of " + MmdLimits.TRACKS + " blocks");
        }
        int start = position;
        String heading = until('{', "a Bone or Morph block");
        if (!BLOCK.matcher(heading).matches()) {
            position = start;
            throw error("found " + Text.quote(heading) + "; need a Bone or Morph block");
        }
        skipBlanks();
        String name = until('\n', "a name");
        if (Character.toUpperCase(heading.charAt(0)) == 'B') {
            VmdBoneKey bone = new VmdBoneKey(name, 0);
            bone.offset.set(numbers(3, "an offset x,y,z"));
            float[] rotation = numbers(4, "a rotation x,y,z,w");
            bone.rotation.set(rotation[0], rotation[1], rotation[2], rotation[3]);
            bones.add(bone);
        } else {
            morphs.add(new VmdMorphKey(name, 0, numbers(1, "a weight")[0]));
        }
        if (!skipBlanks() || text.charAt(position) != '}') {
            throw error("need } to end the block of " + Text.quote(name));
        }
        position++;
    }

    private float[] numbers(int count, String what) throws AssetException {
        skipBlanks();
        int start = position;
        String statement = until(';', what + " and a semicolon");
        String[] words = statement.split(",", count + 1);
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            String word = words.length == count ? words[i].strip() : "";
            if (NUMBER.matcher(word).matches()) {
                numbers[i] = Float.parseFloat(word);
            } else if (NOT_A_NUMBER.matcher(word).matches()) {
                numbers[i] = Float.NaN;
            } else {
                position = start;
                throw error("found " + Text.quote(statement) + "; need " + what);
            }
        }
        return numbers;
    }

    /** The text up to {@code end}, without the spaces around it. The cursor passes {@code end}. */
    private String until(char end, String what) throws AssetException {
        int at = text.indexOf(end, position);
        if (at < 0) {
            throw error("the file is cut short; need " + what);
        }
        // Not strip(): a full-width space is part of a name.
        String found = text.substring(position, at).trim();
        position = at + 1;
        return found;
    }

    /** Returns whether any text is left. Old editors end a file with Ctrl-Z or NUL, which count as blank. */
    private boolean skipBlanks() {
        while (position < text.length() && text.charAt(position) <= ' ') {
            position++;
        }
        return position < text.length();
    }

    private long line() {
        return 1 + text.chars().limit(position).filter(letter -> letter == '\n').count();
    }

    private AssetException error(String reason) {
        return new AssetException(file, "line " + line(), reason);
    }
}

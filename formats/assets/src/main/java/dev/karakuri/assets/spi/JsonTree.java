package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in a JSON file that knows where it stands, so that every complaint names the line and the key. Immutable.
 * The {@code as} methods convert this value; those that take a key and a fallback read an optional member.
 *
 * <pre>{@code
 * JsonTree root = JsonTree.parse(bytes, "fire.json").allowOnly("format", "version", "rate");
 * root.checkFormat("karakuri-effect", 1);
 * float rate = root.floatOr("rate", 10);
 * }</pre>
 */
public final class JsonTree {
    private final String file;
    private final @Nullable JsonTree parent;
    private final Object step;
    private final int line;
    private final @Nullable Object value;
    int start;
    int end;

    record Members(Map<String, JsonTree> byKey) {}

    record Elements(List<JsonTree> inOrder) {}

    JsonTree(String file, @Nullable JsonTree parent, Object step, int line, @Nullable Object value) {
        this.file = file;
        this.parent = parent;
        this.step = step;
        this.line = line;
        this.value = value;
    }

    /** Parses strict JSON within {@link Limits}, in any encoding that {@link Text} reads. A repeated key is an error. */
    public static JsonTree parse(byte[] bytes, String file) throws AssetException {
        return JsonTreeParser.parse(bytes, file, JsonTreeParser.Dialect.STRICT);
    }

    /** The same for JSON that people type: it may have comments, as in Java, and a comma after a last element. */
    public static JsonTree parseRelaxed(byte[] bytes, String file) throws AssetException {
        return JsonTreeParser.parse(bytes, file, JsonTreeParser.Dialect.RELAXED);
    }

    /**
     * The same for JSON that programs write, such as glTF's, within wider limits. Of a repeated key the last counts, a
     * member that is null is absent, and NaN and infinities are 0. Values are known by their paths, and have no lines.
     */
    public static JsonTree parseExported(byte[] bytes, String file) throws AssetException {
        return JsonTreeParser.parse(bytes, file, JsonTreeParser.Dialect.EXPORTED);
    }

    /** The line of this value, or of its key, from 1. */
    public int line() {
        return line;
    }

    /** Where the value's first character stands in the file's {@link Text#decode(byte[]) text}; 0 in a property list. */
    public int start() {
        return start;
    }

    /** Where the character after its last one stands. */
    public int end() {
        return end;
    }

    /** The way here from the root, such as {@code emitters[0].rate}; empty for the root. */
    public String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        return step instanceof String key
                ? above + (above.isEmpty() ? "" : ".") + Text.printable(key)
                : above + "[" + step + "]";
    }

    /** An exception to throw about this value: {@code FILE: line N: PATH: reason}. */
    public AssetException error(String reason) {
        return new AssetException(
                file, line == 0 ? "" : "line " + line, parent == null ? reason : path() + ": " + reason);
    }

    public boolean isObject() {
        return value instanceof Members;
    }

    public boolean isArray() {
        return value instanceof Elements;
    }

    public boolean isString() {
        return value instanceof String;
    }

    public boolean isNumber() {
        return value instanceof Number;
    }

    public boolean isBoolean() {
        return value instanceof Boolean;
    }

    public boolean isNull() {
        return value == null;
    }

    /** Returns this object, or fails at its first other key and names the nearest valid one. */
    public JsonTree allowOnly(String... keys) throws AssetException {
        return allowOnly(List.of(keys));
    }

    /** The same, for keys in a collection. */
    public JsonTree allowOnly(Collection<String> keys) throws AssetException {
        for (Map.Entry<String, JsonTree> member : asMap().entrySet()) {
            if (!keys.contains(member.getKey())) {
                String nearest = Names.nearest(member.getKey(), keys);
                throw new AssetException(
                        file,
                        "line " + member.getValue().line,
                        "unknown key " + Text.quote(member.getKey()) + (parent == null ? "" : " in " + path())
                                + (nearest == null ? "" : "; did you mean \"" + nearest + "\"?"));
            }
        }
        return this;
    }

    /** Checks the {@code format} and {@code version} members of one of our own files, and returns the version. */
    public int checkFormat(String format, int newestVersion) throws AssetException {
        if (!get("format").asString().equals(format)) {
            throw get("format").mismatch('"' + format + '"');
        }
        int version = get("version").asInt();
        if (version < 1) {
            throw get("version").mismatch("at least 1");
        }
        if (version > newestVersion) {
            throw get("version")
                    .error("is " + version + ", from a newer release; this one reads up to version " + newestVersion);
        }
        return version;
    }

    /** Whether this is an object with that key. */
    public boolean has(String key) {
        return value instanceof Members members && members.byKey().containsKey(key);
    }

    /** A member that must be there. */
    public JsonTree get(String key) throws AssetException {
        JsonTree member = find(key);
        if (member == null) {
            throw error("the key \"" + key + "\" is missing");
        }
        return member;
    }

    /** A member of this object, or null if it has none of that key. */
    public @Nullable JsonTree find(String key) throws AssetException {
        return (value instanceof Members members ? members.byKey() : asMap()).get(key);
    }

    /** The members, in the file's order. */
    public Map<String, JsonTree> asMap() throws AssetException {
        if (value instanceof Members members) {
            return Collections.unmodifiableMap(members.byKey());
        }
        throw mismatch("an object");
    }

    public List<JsonTree> asList() throws AssetException {
        if (value instanceof Elements elements) {
            return Collections.unmodifiableList(elements.inOrder());
        }
        throw mismatch("a list");
    }

    public String asString() throws AssetException {
        if (value instanceof String text) {
            return text;
        }
        throw mismatch("a string");
    }

    public boolean asBoolean() throws AssetException {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw mismatch("true or false");
    }

    /** A finite number. */
    public double asDouble() throws AssetException {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mismatch(isNumber() ? "a smaller number" : "a number");
    }

    /** A number that is finite as a float. */
    public float asFloat() throws AssetException {
        if (value instanceof Number number && Float.isFinite(number.floatValue())) {
            return number.floatValue();
        }
        throw mismatch(isNumber() ? "a smaller number" : "a number");
    }

    /** A whole number, which may be written as {@code 3.0} or {@code 1e3}. */
    public long asLong() throws AssetException {
        if (value instanceof Integer whole) {
            return whole;
        }
        try {
            if (value instanceof BigDecimal number) {
                return number.longValueExact();
            }
        } catch (ArithmeticException e) {
            throw mismatch("a whole number of at most 64 bits");
        }
        throw mismatch("a whole number");
    }

    public int asInt() throws AssetException {
        long number = asLong();
        if (number != (int) number) {
            throw mismatch("a whole number of at most 32 bits");
        }
        return (int) number;
    }

    /** A list of exactly {@code count} numbers. */
    public double[] asDoubles(int count) throws AssetException {
        List<JsonTree> elements = numbers(count);
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = elements.get(i).asDouble();
        }
        return numbers;
    }

    /** A list of exactly {@code count} numbers. */
    public float[] asFloats(int count) throws AssetException {
        List<JsonTree> elements = numbers(count);
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = elements.get(i).asFloat();
        }
        return numbers;
    }

    /** The one of {@code choices} that this string is, in any letter case. */
    public String asOneOf(Collection<String> choices) throws AssetException {
        String text = asString();
        if (choices.contains(text)) {
            return text;
        }
        return choices.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> mismatch("one of " + String.join(", ", choices) + "; did you mean \""
                        + Names.nearest(text, choices) + "\"?"));
    }

    /** The constant that this string names, as {@link #nameOf} spells it. */
    public <E extends Enum<E>> E asEnum(Class<E> type) throws AssetException {
        E[] constants = type.getEnumConstants();
        List<String> names = Arrays.stream(constants).map(JsonTree::nameOf).toList();
        return constants[names.indexOf(asOneOf(names))];
    }

    /** How our files spell a constant: {@code WORLD_SPACE} is {@code world-space}. */
    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String stringOr(String key, String fallback) throws AssetException {
        JsonTree member = find(key);
        return member == null ? fallback : member.asString();
    }

    public boolean booleanOr(String key, boolean fallback) throws AssetException {
        return find(key) == null ? fallback : get(key).asBoolean();
    }

    public double doubleOr(String key, double fallback) throws AssetException {
        return find(key) == null ? fallback : get(key).asDouble();
    }

    public float floatOr(String key, float fallback) throws AssetException {
        return find(key) == null ? fallback : get(key).asFloat();
    }

    public int intOr(String key, int fallback) throws AssetException {
        JsonTree member = find(key);
        return member == null ? fallback : member.asInt();
    }

    public long longOr(String key, long fallback) throws AssetException {
        return find(key) == null ? fallback : get(key).asLong();
    }

    public <E extends Enum<E>> E enumOr(String key, E fallback) throws AssetException {
        return find(key) == null ? fallback : get(key).asEnum(fallback.getDeclaringClass());
    }

    /** The elements of an optional list. */
    public List<JsonTree> listOrEmpty(String key) throws AssetException {
        return find(key) == null ? List.of() : get(key).asList();
    }

    /** An exception to throw that shows this value and says what is {@code needed}, such as {@code "at least 1"}. */
    public AssetException mismatch(String needed) {
        return error((parent == null ? "the file holds " : "is ") + this + "; need " + needed);
    }

    @Override
    public String toString() {
        if (value instanceof Elements elements) {
            return "a list of " + elements.inOrder().size();
        }
        return isObject() ? "an object" : value instanceof String text ? Text.quote(text) : String.valueOf(value);
    }

    private List<JsonTree> numbers(int count) throws AssetException {
        if (!isArray() || asList().size() != count) {
            throw mismatch("a list of " + count + " numbers");
        }
        return asList();
    }
}

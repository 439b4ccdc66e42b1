package dev.karakuri.assets.spi;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.karakuri.assets.AssetException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a {@link JsonTree} from Jackson's tokens. */
final class JsonTreeParser {
    private static final JsonFactory STRICT = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();
    private static final JsonFactory RELAXED = STRICT.copy()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS.mappedFeature())
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA.mappedFeature());

    private static final JsonFactory EXPORTED = JsonFactory.builder()
            .enable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.EXPORTED_JSON_BYTES)
                    .build())
            .build();

    /** Any whole number of this many characters is an int. */
    private static final int INT_DIGITS = 9;

    /** Who wrote a file, which decides what it may hold. */
    enum Dialect {
        STRICT,
        RELAXED,
        EXPORTED
    }

    private final JsonParser parser;
    private final String file;
    private final boolean exported;
    private int values;

    private JsonTreeParser(JsonParser parser, String file, boolean exported) {
        this.parser = parser;
        this.file = file;
        this.exported = exported;
    }

    static JsonTree parse(byte[] bytes, String file, Dialect dialect) throws AssetException {
        UnreadFormats.refuse(bytes, file);
        boolean exported = dialect == Dialect.EXPORTED;
        int limit = exported ? Limits.EXPORTED_JSON_BYTES : Limits.TEXT_BYTES;
        if (bytes.length > limit) {
            throw Bytes.tooLarge(file, limit);
        }
        JsonFactory factory = exported ? EXPORTED : dialect == Dialect.RELAXED ? RELAXED : STRICT;
        String text = Text.decode(bytes);
        try (JsonParser parser = exported
                ? factory.createParser(text.getBytes(StandardCharsets.UTF_8))
                : factory.createParser(text.toCharArray())) {
            return new JsonTreeParser(parser, file, exported).document();
        } catch (IOException e) {
            throw Bytes.failure(file, e);
        }
    }

    private JsonTree document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new AssetException(file, "", "the file is empty");
            }
            JsonTree root = value(null, "", line(), 0);
            if (parser.nextToken() != null) {
                throw error("there is more text after the JSON value");
            }
            return root;
        } catch (JsonProcessingException e) {
            // An end just after a comma or a key is no JsonEOFException.
            if (e instanceof JsonEOFException || e.getOriginalMessage().startsWith("Unexpected end-of-input")) {
                throw error("the JSON is cut short");
            }
            // Jackson goes on to name its own options and sources, which mean nothing to the file's author.
            String reason =
                    e.getOriginalMessage().split(": enable `| \\(for \\w+ starting| \\(not recognized|\n", 2)[0];
            String place = "line " + parser.currentLocation().getLineNr();
            throw new AssetException(file, place, "not valid JSON: " + Text.printable(reason), e);
        } catch (NumberFormatException e) {
            throw error("the number is out of range");
        }
    }

    /** {@code step} is the key or the index that leads to the value from its parent. */
    private JsonTree value(@Nullable JsonTree parent, Object step, int keyLine, int depth) throws IOException {
        if (depth > Limits.JSON_DEPTH) {
            throw error("nested deeper than the limit of " + Limits.JSON_DEPTH);
        }
        int limit = exported ? Limits.EXPORTED_JSON_VALUES : Limits.JSON_VALUES;
        if (++values > limit) {
            throw error("more than the limit of " + limit + " values");
        }
        if (exported) {
            return content(parent, step, 0, depth);
        }
        int start = (int) parser.currentTokenLocation().getCharOffset();
        JsonTree tree = content(parent, step, keyLine, depth);
        tree.start = start;
        // The parser may have taken the character after a number.
        tree.end = tree.isNumber()
                ? start + parser.getTextLength()
                : (int) parser.currentLocation().getCharOffset();
        return tree;
    }

    private JsonTree content(@Nullable JsonTree parent, Object step, int keyLine, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, JsonTree> members = new JsonMembers();
            JsonTree object = new JsonTree(file, parent, step, keyLine, new JsonTree.Members(members));
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                int line = line();
                if (!exported && members.containsKey(key)) {
                    throw error("the key " + Text.quote(key) + " appears twice");
                }
                parser.nextToken();
                JsonTree member = value(object, key, line, depth + 1);
                if (!exported || !member.isNull()) {
                    members.put(key, member);
                }
            }
            return object;
        }
        if (token == JsonToken.START_ARRAY) {
            List<JsonTree> elements = new ArrayList<>();
            JsonTree array = new JsonTree(file, parent, step, keyLine, new JsonTree.Elements(elements));
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                elements.add(value(array, elements.size(), line(), depth + 1));
            }
            return array;
        }
        return new JsonTree(file, parent, step, keyLine, scalar(token));
    }

    private @Nullable Object scalar(JsonToken token) throws IOException {
        return switch (token) {
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            default -> null;
        };
    }

    /** From the token's characters, since Jackson's own conversions do not compile for the browser. */
    private Number number() throws IOException {
        char[] text = parser.getTextCharacters();
        int start = parser.getTextOffset();
        int end = start + parser.getTextLength();
        if (!Character.isDigit(text[end - 1])) {
            // NaN or an infinity, which only the exported dialect lets through.
            return BigDecimal.ZERO;
        }
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT || text[start] == '-' || end - start > INT_DIGITS) {
            return new BigDecimal(parser.getText());
        }
        int whole = 0;
        for (int at = start; at < end; at++) {
            whole = 10 * whole + text[at] - '0';
        }
        return whole;
    }

    private int line() {
        return exported ? 0 : parser.currentTokenLocation().getLineNr();
    }

    private AssetException error(String reason) {
        return new AssetException(file, "line " + parser.currentTokenLocation().getLineNr(), reason);
    }
}

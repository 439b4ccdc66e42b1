package dev.karakuri.assets.spi;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object that is being put together, to be written. Members keep the order in which they were first put. */
public final class JsonObject {
    private final Map<String, Object> members = new LinkedHashMap<>();

    /** A list in the making. */
    public static final class Array {
        private final List<Object> elements = new ArrayList<>();

        private Array() {}

        public Array add(String value) {
            elements.add(value);
            return this;
        }

        /** Adds a number, which is written with the digits of its own type. */
        public Array add(Number value) {
            elements.add(value);
            return this;
        }

        /** Adds a value as it was read. */
        public Array add(JsonTree value) {
            elements.add(value);
            return this;
        }

        /** Adds an empty object, and returns it. */
        public JsonObject addObject() {
            JsonObject object = new JsonObject();
            elements.add(object);
            return object;
        }

        public int size() {
            return elements.size();
        }
    }

    public JsonObject put(String key, String value) {
        members.put(key, value);
        return this;
    }

    /** Sets a number, which is written with the digits of its own type. */
    public JsonObject put(String key, Number value) {
        members.put(key, value);
        return this;
    }

    public JsonObject put(String key, boolean value) {
        members.put(key, value);
        return this;
    }

    /** Sets a value as it was read. */
    public JsonObject put(String key, JsonTree value) {
        members.put(key, value);
        return this;
    }

    /** The object under {@code key}, which is added if there is none. */
    public JsonObject object(String key) {
        return (JsonObject) members.computeIfAbsent(key, unused -> new JsonObject());
    }

    /** The list under {@code key}, which is added if there is none. */
    public Array array(String key) {
        return (Array) members.computeIfAbsent(key, unused -> new Array());
    }

    public boolean has(String key) {
        return members.containsKey(key);
    }

    /** The text as a JSON string, with its quotes. */
    public static String quote(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** The JSON in UTF-8, without white space. */
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = new JsonFactory().createGenerator(bytes)) {
            write(this, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void writeAsRead(JsonTree tree, JsonGenerator out) throws IOException {
        if (tree.isObject()) {
            JsonObject object = new JsonObject();
            object.members.putAll(tree.asMap());
            write(object, out);
        } else if (tree.isArray()) {
            Array array = new Array();
            array.elements.addAll(tree.asList());
            write(array, out);
        } else if (tree.isString()) {
            out.writeString(tree.asString());
        } else {
            out.writeRawValue(tree.toString());
        }
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof JsonObject object) {
            out.writeStartObject();
            for (Map.Entry<String, Object> member : object.members.entrySet()) {
                out.writeFieldName(member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof Array array) {
            out.writeStartArray();
            for (Object element : array.elements) {
                write(element, out);
            }
            out.writeEndArray();
        } else if (value instanceof JsonTree tree) {
            writeAsRead(tree, out);
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof Float single) {
            out.writeNumber(single);
        } else if (value instanceof Double precise) {
            out.writeNumber(precise);
        } else {
            out.writeNumber(((Number) value).longValue());
        }
    }
}

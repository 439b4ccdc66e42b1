package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** An element of an XML file that knows its line. Immutable once parsed. */
public final class XmlElement {
    final String file;
    final List<XmlElement> children = new ArrayList<>();
    String text = "";

    private final String name;
    private final Map<String, String> attributes;
    private final int line;

    XmlElement(String file, int line, String name, Map<String, String> attributes) {
        this.file = file;
        this.line = line;
        this.name = name;
        this.attributes = attributes;
    }

    /** The root of the XML in {@code text}, within {@link Limits}. Nothing is fetched, and no entity may be declared. */
    public static XmlElement parse(String text, String file) throws AssetException {
        return XmlParser.parse(text, file);
    }

    /** Its name as written, with any prefix. */
    public String name() {
        return name;
    }

    /** Its attributes, in the file's order. */
    public Map<String, String> attributes() {
        return Collections.unmodifiableMap(attributes);
    }

    public List<XmlElement> children() {
        return Collections.unmodifiableList(children);
    }

    /** The text directly inside it, without the white space at its ends. */
    public String text() {
        return text;
    }

    /** The line on which its start tag ends, from 1. */
    public int line() {
        return line;
    }

    /** An exception to throw about this element: {@code FILE: line N: reason}. */
    public AssetException error(String reason) {
        return new AssetException(file, "line " + line, reason);
    }
}

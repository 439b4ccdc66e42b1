package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads Apple's XML property lists as the tree that JSON gives: a {@code dict} is an object, an {@code array} a list,
 * an {@code integer} or a {@code real} a number, and anything else a string. Of a repeated key the last value counts.
 */
public final class PropertyList {
    private static final int LONGEST_NUMBER = 100;

    private PropertyList() {}

    /** The one value inside a {@code plist} element. */
    public static JsonTree read(XmlElement root) throws AssetException {
        if (!root.name().equals("plist")) {
            throw root.error("starts with " + Text.quote(root.name()) + "; need plist");
        }
        if (root.children.size() != 1) {
            throw root.error("the plist holds " + root.children.size() + " values; need one");
        }
        XmlElement top = root.children.get(0);
        return value(top, null, "", top.line());
    }

    private static JsonTree value(XmlElement element, @Nullable JsonTree parent, Object step, int line)
            throws AssetException {
        List<XmlElement> children = element.children;
        if (element.name().equals("dict")) {
            Map<String, JsonTree> members = new LinkedHashMap<>();
            JsonTree object = new JsonTree(element.file, parent, step, line, new JsonTree.Members(members));
            for (int i = 0; i < children.size(); i += 2) {
                XmlElement key = children.get(i);
                if (!key.name().equals("key")) {
                    throw key.error("has " + Text.quote(key.name()) + " where a key belongs");
                }
                if (i + 1 == children.size() || children.get(i + 1).name().equals("key")) {
                    throw key.error("the key " + Text.quote(key.text) + " has no value");
                }
                XmlElement member = children.get(i + 1);
                members.put(key.text, value(member, object, key.text, member.line()));
            }
            return object;
        }
        if (element.name().equals("array")) {
            List<JsonTree> elements = new ArrayList<>();
            JsonTree array = new JsonTree(element.file, parent, step, line, new JsonTree.Elements(elements));
            for (XmlElement child : children) {
                elements.add(value(child, array, elements.size(), child.line()));
            }
            return array;
        }
        return new JsonTree(element.file, parent, step, line, scalar(element));
    }

    private static Object scalar(XmlElement element) {
        return switch (element.name()) {
            case "true" -> true;
            case "false" -> false;
            case "integer", "real" -> number(element.text);
            default -> element.text;
        };
    }

    /** A malformed number stays text, so that it fails only a reader that needs it, and with its key. */
    private static Object number(String text) {
        try {
            return text.length() > LONGEST_NUMBER ? text : new BigDecimal(text);
        } catch (NumberFormatException e) {
            return text;
        }
    }
}

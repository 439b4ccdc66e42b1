package dev.karakuri.effects.internal.parse;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.PropertyList;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.XmlElement;
import dev.karakuri.effects.internal.context.LoadContext;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Reads Particle Designer's two kinds of XML into one table. */
public final class DesignerReader {
    private final Map<String, DesignerFile.Entry> entries = new LinkedHashMap<>();

    private DesignerReader() {}

    public static DesignerFile read(String text, LoadContext loading) throws AssetException {
        XmlElement root = XmlElement.parse(text, loading.file());
        if (root.name().equals("plist")) {
            return read(PropertyList.read(root), loading);
        }
        if (!root.name().equals("particleEmitterConfig")) {
            throw root.error("starts with " + Text.quote(root.name()) + "; need particleEmitterConfig or plist");
        }
        DesignerReader reader = new DesignerReader();
        for (XmlElement element : root.children()) {
            element.attributes()
                    .forEach((name, value) -> reader.put(keyOf(element.name(), name), value, element.line()));
        }
        return new DesignerFile(true, reader.entries, loading);
    }

    public static DesignerFile read(JsonTree list, LoadContext loading) throws AssetException {
        DesignerReader reader = new DesignerReader();
        for (Map.Entry<String, JsonTree> member : list.asMap().entrySet()) {
            JsonTree value = member.getValue();
            reader.put(member.getKey(), value.isString() ? value.asString() : value.toString(), value.line());
        }
        return new DesignerFile(false, reader.entries, loading);
    }

    /** A property list's names are a .pex's element and attribute run together, but for the texture's. */
    private static String keyOf(String element, String attribute) {
        return switch (element + "." + attribute) {
            case "texture.data" -> "textureImageData";
            case "texture.name" -> "textureFileName";
            default -> attribute.equals("value") ? element : element + attribute;
        };
    }

    private void put(String key, String text, int line) {
        entries.put(key.toLowerCase(Locale.ROOT), new DesignerFile.Entry(text.strip(), line));
    }
}

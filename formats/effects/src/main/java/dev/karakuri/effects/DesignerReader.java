package dev.karakuri.effects;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads Particle Designer's two kinds of XML into one table. It fetches nothing, and expands no entity. */
final class DesignerReader {
    private static final int MOST_ENTRIES = 1000;
    private static final int MOST_DEPTH = 32;
    private static final Pattern PLAIN_DOCTYPE = Pattern.compile("<!DOCTYPE[^>\\[]*+>");

    private final Map<String, DesignerFile.Entry> entries = new LinkedHashMap<>();
    private final Loading loading;
    private final int linesSkipped;

    private DesignerReader(Loading loading, int linesSkipped) {
        this.loading = loading;
        this.linesSkipped = linesSkipped;
    }

    static DesignerFile read(String text, Loading loading) throws AssetException {
        // XML allows nothing before its declaration, but editors leave blank lines there.
        String body = text.stripLeading();
        DesignerReader reader = new DesignerReader(loading, lineAt(text, text.length() - body.length()) - 1);
        body = PLAIN_DOCTYPE
                .matcher(body)
                .replaceFirst(
                        found -> "\n".repeat(lineAt(found.group(), found.group().length()) - 1));
        int doctype = body.indexOf("<!DOCTYPE");
        if (doctype >= 0) {
            throw loading.error(
                    reader.linesSkipped + lineAt(body, doctype),
                    "its DOCTYPE is cut short or declares entities, which are not read");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        try {
            return reader.read(factory.createXMLStreamReader(new StringReader(body)));
        } catch (XMLStreamException e) {
            String message = String.valueOf(e.getMessage());
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            throw loading.error(
                    reader.linesSkipped + line,
                    "is not valid XML: "
                            + message.replaceFirst("(?s)^ParseError.*?Message: ", "")
                                    .strip());
        }
    }

    private static int lineAt(String text, int offset) {
        return 1
                + (int) text.chars()
                        .limit(offset)
                        .filter(letter -> letter == '\n')
                        .count();
    }

    private DesignerFile read(XMLStreamReader xml) throws XMLStreamException, AssetException {
        xml.nextTag();
        boolean pex = xml.getLocalName().equals("particleEmitterConfig");
        if (!pex && !xml.getLocalName().equals("plist")) {
            throw loading.error(
                    line(xml),
                    "starts with " + Text.quote(xml.getLocalName()) + "; need particleEmitterConfig or plist");
        }
        String key = "";
        for (int depth = 1; xml.hasNext(); ) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                String name = xml.getLocalName();
                if (!pex && depth == 2 && name.equals("key")) {
                    key = xml.getElementText().strip();
                } else if (!pex && depth == 2 && !name.equals("dict") && !name.equals("array")) {
                    int line = line(xml);
                    String text = xml.getElementText().strip();
                    put(key, name.equals("true") || name.equals("false") ? name : text, line);
                } else if (++depth > MOST_DEPTH) {
                    throw loading.error(line(xml), "is nested deeper than the limit of " + MOST_DEPTH);
                } else if (pex && depth == 2) {
                    putAttributes(xml);
                }
            }
        }
        return new DesignerFile(pex, entries, loading);
    }

    /** A property list's names are a .pex's element and attribute run together, but for the texture's. */
    private void putAttributes(XMLStreamReader xml) throws AssetException {
        String element = xml.getLocalName();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            String attribute = xml.getAttributeLocalName(i);
            String key = element.equals("texture")
                    ? (attribute.equals("data")
                            ? "textureImageData"
                            : attribute.equals("name") ? "textureFileName" : element + attribute)
                    : attribute.equals("value") ? element : element + attribute;
            put(key, xml.getAttributeValue(i).strip(), line(xml));
        }
    }

    private void put(String key, String text, int line) throws AssetException {
        if (entries.size() == MOST_ENTRIES) {
            throw loading.error(line, "has more than the limit of " + MOST_ENTRIES + " settings");
        }
        entries.put(key.toLowerCase(Locale.ROOT), new DesignerFile.Entry(key, text, line));
    }

    private int line(XMLStreamReader xml) {
        return linesSkipped + xml.getLocation().getLineNumber();
    }
}

package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import org.codehaus.plexus.util.xml.pull.MXParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Builds {@link XmlElement}s from MXParser's events. Unlike the JDK's parsers it is plain Java, and runs anywhere. */
final class XmlParser {
    private final XmlPullParser parser = new MXParser();
    private final String file;
    private final int linesSkipped;
    private int elements;

    private XmlParser(String file, int linesSkipped) {
        this.file = file;
        this.linesSkipped = linesSkipped;
    }

    static XmlElement parse(String text, String file) throws AssetException {
        // XML allows nothing before its declaration, but editors leave blank lines there.
        String body = text.stripLeading();
        long lines = text.substring(0, text.length() - body.length())
                .chars()
                .filter(letter -> letter == '\n')
                .count();
        return new XmlParser(file, (int) lines).document(body);
    }

    private XmlElement document(String body) throws AssetException {
        try {
            parser.setInput(new StringReader(body));
            while (parser.nextToken() != XmlPullParser.START_TAG) {
                if (parser.getEventType() == XmlPullParser.DOCDECL
                        && parser.getText().contains("<!ENTITY")) {
                    throw error("its DOCTYPE declares entities, which are not read");
                }
            }
            XmlElement root = element(1);
            // Fails at anything but comments after the root.
            parser.next();
            return root;
        } catch (AssetException e) {
            throw e;
        } catch (EOFException e) {
            throw error("is not valid XML: it is cut short");
        } catch (IOException | XmlPullParserException | RuntimeException e) {
            // The parser goes on to quote the text around the place, and meets some damage with unchecked exceptions.
            String reason = String.valueOf(e.getMessage()).split(" \\(position:", 2)[0];
            throw error("is not valid XML: " + Text.printable(reason));
        }
    }

    private XmlElement element(int depth) throws IOException, XmlPullParserException {
        if (depth > Limits.JSON_DEPTH) {
            throw error("is nested deeper than the limit of " + Limits.JSON_DEPTH);
        }
        if (++elements > Limits.JSON_VALUES) {
            throw error("has more than the limit of " + Limits.JSON_VALUES + " elements");
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            attributes.put(parser.getAttributeName(i), parser.getAttributeValue(i));
        }
        XmlElement element = new XmlElement(file, line(), parser.getName(), attributes);
        StringBuilder text = new StringBuilder();
        for (int event = parser.next(); event != XmlPullParser.END_TAG; event = parser.next()) {
            if (event == XmlPullParser.START_TAG) {
                element.children.add(element(depth + 1));
            } else {
                text.append(parser.getText());
            }
        }
        element.text = text.toString().strip();
        return element;
    }

    private int line() {
        return linesSkipped + parser.getLineNumber();
    }

    private AssetException error(String reason) {
        return new AssetException(file, "line " + line(), reason);
    }
}

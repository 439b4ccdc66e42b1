package dev.karakuri.effects.internal.detect;

import dev.karakuri.assets.spi.BinaryPropertyList;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.effects.internal.json.JsonEffectReader;
import dev.karakuri.effects.internal.parse.GdxLines;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** What kind of effect file a text is. The other kinds of JSON and XML go to a reader too, for its better message. */
public enum Dialect {
    JSON,
    OTHER_JSON,
    GDX,
    PFX,
    DESIGNER,
    OTHER_XML,
    BINARY_DESIGNER,

    UNKNOWN;

    private static final Pattern OUR_FORMAT =
            Pattern.compile("\"format\"\\s*+:\\s*+\"" + JsonEffectReader.FORMAT + '"');

    public static Dialect of(byte[] bytes, String text) {
        if (BinaryPropertyList.recognizes(bytes)) {
            return new String(bytes, StandardCharsets.ISO_8859_1).contains("maxParticles") ? BINARY_DESIGNER : UNKNOWN;
        }
        if (Text.linesOf(text).filter(line -> !line.isBlank()).limit(2).anyMatch(GdxLines::startsEmitter)) {
            return GDX;
        }
        String start = text.stripLeading();
        if (start.startsWith("{")) {
            return OUR_FORMAT.matcher(start).find()
                    ? JSON
                    : start.contains("com.badlogic.gdx.graphics.g3d.particles.") ? PFX : OTHER_JSON;
        }
        if (start.startsWith("/") && OUR_FORMAT.matcher(start).find()) {
            return JSON;
        }
        if (start.startsWith("<")) {
            boolean plist =
                    start.contains("<plist") && (start.contains("maxParticles") || start.contains("angleVariance"));
            return plist || start.contains("<particleEmitterConfig") ? DESIGNER : OTHER_XML;
        }
        return UNKNOWN;
    }
}

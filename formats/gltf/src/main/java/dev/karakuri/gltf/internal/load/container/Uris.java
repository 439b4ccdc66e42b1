package dev.karakuri.gltf.internal.load.container;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.function.Predicate;

/** The two kinds of URI that are followed: one that holds its data, and the name of a file. Nothing is ever fetched. */
public final class Uris {
    private static final String BASE64 = ";base64";

    private Uris() {}

    public static boolean holdsData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, 5);
    }

    /** The bytes of a data URI. */
    public static byte[] data(JsonTree uri) throws AssetException {
        String text = uri.asString();
        int comma = text.indexOf(',');
        if (!text.regionMatches(true, comma - BASE64.length(), BASE64, 0, BASE64.length())) {
            throw uri.error("the data URI is not in base64");
        }
        String digits = text.substring(comma + 1).replace("\n", "").replace("\r", "");
        try {
            return Base64.getDecoder().decode(unescaped(digits));
        } catch (IllegalArgumentException e) {
            throw uri.error("the data URI's base64 is damaged");
        }
    }

    /** The path that a URI names. A percent sign should be an escape, but some exporters write file names as they are. */
    public static String path(String uri, Predicate<String> exists) {
        String path = unescaped(uri);
        return path.equals(uri) || exists.test(path) || !exists.test(uri) ? path : uri;
    }

    @SuppressWarnings("JdkObsolete") // Android 8 lacks the overload that takes a Charset.
    private static String unescaped(String text) {
        try {
            return text.indexOf('%') < 0 ? text : URLDecoder.decode(text.replace("+", "%2B"), "UTF-8");
        } catch (IllegalArgumentException | UnsupportedEncodingException notEscaped) {
            return text;
        }
    }
}

package dev.karakuri.web.internal.substitute;

import dev.karakuri.web.internal.charset.TableCharset;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;

/** Stands for the lookup of legacy charsets. Their tables are the browser's own, so they add nothing to a download. */
public final class BrowserCharsets {
    private static final Map<String, Charset> BY_NAME = Map.of(
            "UTF-8", StandardCharsets.UTF_8,
            "ISO-8859-1", StandardCharsets.ISO_8859_1,
            "windows-31j", new TableCharset("windows-31j", "shift_jis"),
            "GBK", new TableCharset("GBK", "gbk"),
            "x-windows-950", new TableCharset("x-windows-950", "big5"),
            "x-windows-949", new TableCharset("x-windows-949", "euc-kr"),
            "windows-1252", new TableCharset("windows-1252", "windows-1252"),
            "windows-1251", new TableCharset("windows-1251", "windows-1251"),
            "IBM866", new TableCharset("IBM866", "ibm866"),
            "x-MacRoman", new TableCharset("x-MacRoman", "macintosh"));

    private BrowserCharsets() {}

    public static Optional<Charset> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }
}

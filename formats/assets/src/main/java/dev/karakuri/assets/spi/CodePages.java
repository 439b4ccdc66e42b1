package dev.karakuri.assets.spi;

import dev.karakuri.assets.internal.charset.LegacyCharsets;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Names in files that do not say which code page they are in. */
public final class CodePages {
    /** Japanese Windows. Java's {@code Shift_JIS} decodes some of its bytes differently. */
    public static final Charset CP932 = LegacyCharsets.named("windows-31j").orElseThrow();
    /** Chinese Windows. */
    public static final Charset GBK = LegacyCharsets.named("GBK").orElseThrow();

    private static final Charset WESTERN = LegacyCharsets.named("windows-1252").orElseThrow();

    /** What the authors of MMD files write names in: also traditional Chinese and Korean Windows. */
    private static final List<Charset> WRITTEN = charsets("windows-31j GBK UTF-8 x-windows-950 x-windows-949");

    /** What archivers around the world take those names to be. */
    private static final List<Charset> ASSUMED = charsets("IBM437 ISO-8859-1 windows-1252 GBK windows-31j IBM850 IBM866"
            + " windows-1251 x-windows-949 x-windows-950 x-MacRoman IBM852 UTF-8");

    /** The rest of Windows' code pages, and those of older Unix. Few zips need them, so they load on first use. */
    private static final class Rare {
        static final List<Charset> PAGES = charsets(
                "x-MS950-HKSCS GB18030 EUC-JP KOI8-R x-windows-874 windows-1250 windows-1253"
                        + " windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 x-IBM737 IBM775 IBM855 IBM857 IBM862");
    }

    private CodePages() {}

    /** Every code page that a zip's names may be in, the likeliest first. */
    public static List<Charset> everyKnown() {
        return Stream.of(WRITTEN, ASSUMED, Rare.PAGES)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** Those of them that the platform has. */
    private static List<Charset> charsets(String names) {
        return Stream.of(names.split(" "))
                .flatMap(name -> LegacyCharsets.named(name).stream())
                .toList();
    }

    /**
     * CP932 or GBK, whichever makes the more ordinary text of these names; CP932 if they tie. Most bytes are valid in
     * both, but Japanese read as GBK gives rare characters, and Chinese read as CP932 gives half-width katakana.
     */
    public static Charset guess(Collection<byte[]> names) {
        long lead = 0;
        for (byte[] name : names) {
            lead += oddnessAsJapanese(name) - oddnessAsChinese(name);
        }
        return lead > 0 ? GBK : CP932;
    }

    /** What {@code name} turns into when it is written in one code page and read in another. */
    static Set<String> garblings(String name) {
        Set<String> garbled = new LinkedHashSet<>();
        if (Names.isAscii(name)) {
            return garbled;
        }
        for (Charset written : WRITTEN) {
            if (written.newEncoder().canEncode(name)) {
                byte[] bytes = name.getBytes(written);
                ASSUMED.forEach(assumed -> garbled.add(new String(bytes, assumed)));
                garbled.add(asWindowsReadsWestern(bytes));
            }
        }
        garbled.add(asInfoZipEscapes(name));
        garbled.remove(name);
        // A name of which nothing but replacement marks is left could be any name.
        garbled.removeIf(text -> text.indexOf(Text.REPLACEMENT) >= 0
                && Names.isAscii(text.replace(String.valueOf(Text.REPLACEMENT), "")));
        return garbled;
    }

    /** Windows maps the five gaps of its Western code page to control characters, where Java gives up. */
    private static String asWindowsReadsWestern(byte[] bytes) {
        char[] letters = new String(bytes, WESTERN).toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] == Text.REPLACEMENT) {
                letters[i] = (char) (bytes[i] & 0xFF);
            }
        }
        return new String(letters);
    }

    private static String asInfoZipEscapes(String name) {
        StringBuilder escaped = new StringBuilder();
        name.chars()
                .forEach(letter -> escaped.append(
                        letter < 0x80 ? Character.toString(letter) : String.format(Locale.ROOT, "#U%04x", letter)));
        return escaped.toString();
    }

    private static int oddnessAsJapanese(byte[] name) {
        int oddness = invalid(name, CP932);
        int at = 0;
        while (at < name.length) {
            int lead = name[at] & 0xFF;
            boolean halfWidth = lead >= 0xA1 && lead <= 0xDF;
            oddness += halfWidth || lead > 0x98 ? 1 : 0;
            at += lead < 0x80 || halfWidth ? 1 : 2;
        }
        return oddness;
    }

    private static int oddnessAsChinese(byte[] name) {
        int oddness = invalid(name, GBK);
        int at = 0;
        while (at + 1 < name.length) {
            int lead = name[at] & 0xFF;
            // Outside GB2312, which holds the everyday characters.
            oddness += lead >= 0x80 && (lead < 0xA1 || (name[at + 1] & 0xFF) < 0xA1) ? 1 : 0;
            at += lead < 0x80 ? 1 : 2;
        }
        return oddness;
    }

    /** The last character is not counted, since a field of fixed width may end inside it. */
    private static int invalid(byte[] name, Charset charset) {
        String text = new String(name, charset);
        int first = text.indexOf(Text.REPLACEMENT);
        return first >= 0 && first < text.length() - 1 ? 4 : 0;
    }
}

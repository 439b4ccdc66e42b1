package dev.karakuri.mmd.internal.names;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Text;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bone and morph names that nearly every model has. They settle which code page a file is in. */
public final class StandardNames {
    private static final Set<String> NAMES = Stream.concat(
                    Stream.of(("全ての親 センター グルーブ 腰 上半身 上半身2 下半身 首 頭 両目 まばたき 笑い ウィンク ウィンク右 ウィンク２ "
                                    + "ｳｨﾝｸ２右 ﾈｸﾀｲ はぅ なごみ びっくり じと目 あ い う え お 真面目 困る にこり 怒り にやり")
                            .split(" ", -1)),
                    Stream.of("目 肩 腕 ひじ 手首 足 ひざ 足首 つま先 足ＩＫ つま先ＩＫ".split(" ", -1))
                            .flatMap(part -> Stream.of("左" + part, "右" + part)))
            .collect(Collectors.toUnmodifiableSet());

    /** What most words in half-width katakana have, and little Chinese: a mark, a small letter, or an odd length. */
    private static final Pattern KATAKANA = Pattern.compile("[ｧ-ｰﾝ-ﾟ]|(?<![｡-ﾟ])([ｱ-ﾜ]{2}){0,9}[ｱ-ﾜ](?![｡-ﾟ])");

    /** Punctuation, a mark on a letter that takes none, or a letter that cannot stand where it does. */
    private static final Pattern NO_KATAKANA =
            Pattern.compile("[｡-､ｦ]|(?<![ｧ-ﾟ])[･ｧ-ｰﾝ]|･(?![ｱ-ﾜ])|(?<![ｳｶ-ﾄﾊ-ﾎ])ﾞ|(?<![ﾊ-ﾎ])ﾟ|(?<![ｷｼﾁﾆﾋﾐﾘﾃﾌﾞﾟ])[ｬ-ｮ]");

    private StandardNames() {}

    /** CP932 or GBK if the bytes spell a standard name in it, else null. */
    public static @Nullable Charset charsetOf(byte[] name) {
        if (NAMES.contains(new String(name, CodePages.CP932))) {
            return CodePages.CP932;
        }
        return NAMES.contains(new String(name, CodePages.GBK)) ? CodePages.GBK : null;
    }

    /** The code page of a file with these names. MikuMikuDance writes CP932, but GBK on Chinese Windows. */
    public static Charset charsetOf(Collection<byte[]> names) {
        int lead = 0;
        for (byte[] name : names) {
            Charset charset = charsetOf(name);
            lead += charset == null ? 0 : charset.equals(CodePages.GBK) ? 1 : -1;
        }
        if (lead != 0) {
            return lead > 0 ? CodePages.GBK : CodePages.CP932;
        }
        return CodePages.guess(names.stream().filter(name -> !isKatakana(name)).toList());
    }

    /** Chinese read as CP932 gives half-width katakana too, but seldom such as can be pronounced. */
    private static boolean isKatakana(byte[] name) {
        String text = new String(name, CodePages.CP932);
        return KATAKANA.matcher(text).find()
                && !NO_KATAKANA.matcher(text).find()
                && text.chars().allMatch(StandardNames::isEveryday);
    }

    /** Not one of the rare kanji or the gaps that CP932 has from lead byte 0x99 on. */
    private static boolean isEveryday(int letter) {
        byte[] bytes = Character.toString((char) letter).getBytes(CodePages.CP932);
        return letter != Text.REPLACEMENT && (bytes.length == 1 || (bytes[0] & 0xFF) <= 0x98);
    }
}

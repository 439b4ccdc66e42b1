package dev.karakuri.web.internal.substitute;

import dev.karakuri.web.internal.charset.UnicodeForms;

/** Stands for {@code java.text.Normalizer}. */
public final class BrowserNormalizer {
    /** Named as in JavaScript. */
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private BrowserNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return UnicodeForms.normalize(text.toString(), form.name());
    }
}

package dev.karakuri.web.internal.substitute;

import org.teavm.jso.JSBody;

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
        return inBrowser(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inBrowser(String text, String form);
}

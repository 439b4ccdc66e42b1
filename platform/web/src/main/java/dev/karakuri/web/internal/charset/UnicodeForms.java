package dev.karakuri.web.internal.charset;

import org.teavm.jso.JSBody;

/** The browser's normalisation. A class that stands for another cannot call JavaScript from WebAssembly, so this does. */
public final class UnicodeForms {
    private UnicodeForms() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}

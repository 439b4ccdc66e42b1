package dev.karakuri.cli.scatter;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Gathers a batch's text, and sends it in one write of whole UTF-8 characters. */
final class TextBatch {
    private final StringBuilder text = new StringBuilder();
    private final OutputStream out;

    TextBatch(OutputStream out) {
        this.out = out;
    }

    TextBatch add(String part) {
        text.append(part);
        return this;
    }

    /** The fewest digits that read back exactly. Java's own digits differ between its versions, and are slower. */
    TextBatch add(double number) {
        return add(NumberOutput.toString(number, true));
    }

    void send() throws IOException {
        out.write(text.toString().getBytes(StandardCharsets.UTF_8));
        text.setLength(0);
    }
}

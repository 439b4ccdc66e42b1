package dev.karakuri.web.internal.substitute;

import java.io.IOException;

/** Stands for {@code java.io.CharConversionException}, which Jackson's parser of bytes names. */
public final class BadEncodingException extends IOException {
    private static final long serialVersionUID = 1L;

    public BadEncodingException(String message) {
        super(message);
    }
}

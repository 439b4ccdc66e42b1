package dev.karakuri.assets.internal.charset;

import java.nio.charset.Charset;
import java.util.Optional;

/** The one place that asks the platform for a charset, so that {@code platform/web} can replace it by name. */
public final class LegacyCharsets {
    private LegacyCharsets() {}

    /** The charset that the JDK knows by this name, if the platform has it. */
    public static Optional<Charset> named(String name) {
        return Charset.isSupported(name) ? Optional.of(Charset.forName(name)) : Optional.empty();
    }
}

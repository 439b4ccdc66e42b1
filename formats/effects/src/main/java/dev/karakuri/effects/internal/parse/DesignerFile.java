package dev.karakuri.effects.internal.parse;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.particles.Effect;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a Particle Designer file, by their names in a property list. Case is ignored, since it varies.
 *
 * @param isPex whether it came from a {@code .pex}, which is authored with Y down
 */
public record DesignerFile(boolean isPex, Map<String, Entry> entries, LoadContext loading) {
    public record Entry(String text, int line) {}

    @Nullable
    public Entry find(String key) {
        return entries.get(key.toLowerCase(Locale.ROOT));
    }

    public int lineOf(String key) {
        Entry entry = find(key);
        return entry == null ? 0 : entry.line();
    }

    public String text(String key) {
        Entry entry = find(key);
        return entry == null ? "" : entry.text();
    }

    /** A number, or 0 if it is absent, as the engines have it. */
    public float number(String key) throws AssetException {
        return number(key, 0);
    }

    public float number(String key, float fallback) throws AssetException {
        Entry entry = find(key);
        if (entry == null) {
            return fallback;
        }
        float number = entry.text().equals("true") ? 1 : entry.text().equals("false") ? 0 : Numbers.parse(entry.text());
        if (!(Math.abs(number) <= Effect.MAX_CAPACITY)) {
            throw loading.error(
                    entry.line(),
                    key + " is " + Text.quote(entry.text()) + "; need a number within ±" + Effect.MAX_CAPACITY);
        }
        return number;
    }
}

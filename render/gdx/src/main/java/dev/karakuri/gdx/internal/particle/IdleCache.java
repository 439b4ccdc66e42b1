package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** GL objects by key, each disposed once it has gone unused for some seconds' worth of drawings. */
final class IdleCache<K, V extends Disposable> implements Disposable {
    private static final int MOST_IDLE_DRAWINGS = 600;

    private static final class Entry<K, V> {
        final K key;
        final V value;
        int idle;

        Entry(K key, V value) {
            this.key = key;
            this.value = value;
        }
    }

    private final Map<K, Entry<K, V>> byKey = new HashMap<>();
    private final List<Entry<K, V>> entries = new ArrayList<>();
    private final Function<K, V> factory;

    IdleCache(Function<K, V> factory) {
        this.factory = factory;
    }

    V get(K key) {
        Entry<K, V> entry = byKey.get(key);
        if (entry == null) {
            entry = new Entry<>(key, factory.apply(key));
            byKey.put(key, entry);
            entries.add(entry);
        }
        entry.idle = 0;
        return entry.value;
    }

    /** Counts one drawing. */
    void age() {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry<K, V> entry = entries.get(i);
            if (++entry.idle > MOST_IDLE_DRAWINGS) {
                entry.value.dispose();
                byKey.remove(entry.key);
                entries.remove(i);
            }
        }
    }

    @Override
    public void dispose() {
        entries.forEach(entry -> entry.value.dispose());
    }
}

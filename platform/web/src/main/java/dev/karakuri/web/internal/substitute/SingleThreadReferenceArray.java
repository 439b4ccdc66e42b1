package dev.karakuri.web.internal.substitute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands for {@code AtomicReferenceArray}, in which Jackson keeps its buffers.
 *
 * @param <E> the type of an element
 */
public final class SingleThreadReferenceArray<E extends @Nullable Object> {
    private final List<@Nullable E> elements;

    public SingleThreadReferenceArray(int length) {
        elements = new ArrayList<>(Collections.nCopies(length, null));
    }

    public @Nullable E get(int index) {
        return elements.get(index);
    }

    public void set(int index, E value) {
        elements.set(index, value);
    }

    public @Nullable E getAndSet(int index, E value) {
        return elements.set(index, value);
    }
}

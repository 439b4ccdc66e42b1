package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.utils.Disposable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Owns GL objects, and builds them again after the context was lost. libGDX tells no one of a loss, but reloads its
 * managed textures; so this holds one, and counts the loads.
 */
public final class ContextBound<T extends Disposable> implements Disposable {
    private final String owner;
    private final Supplier<T> factory;
    private final LoadCounter counter = new LoadCounter();
    private final Texture sentinel;
    private @Nullable T held;
    private int builtAt;
    private boolean disposed;

    /**
     * Builds the objects at once.
     *
     * @param owner what to call the owner in a message, such as "renderer"
     * @throws IllegalStateException without GL 3
     */
    public ContextBound(String owner, Supplier<T> factory) {
        this.owner = owner;
        this.factory = factory;
        held = factory.get();
        int bound = Gl.integer(GL20.GL_TEXTURE_BINDING_2D);
        sentinel = new Texture(counter);
        Gl.require().glBindTexture(GL20.GL_TEXTURE_2D, bound);
        builtAt = counter.loads;
    }

    /**
     * The objects, valid in the current context.
     *
     * @throws IllegalStateException after {@link #dispose}
     */
    public T get() {
        if (disposed) {
            throw new IllegalStateException("the " + owner + " is disposed");
        }
        T objects = peek();
        if (objects == null) {
            // The old ones are not deleted: by now their names belong to others.
            objects = factory.get();
            held = objects;
            builtAt = counter.loads;
        }
        return objects;
    }

    /** The objects, or null if they are disposed or went with their context. */
    public @Nullable T peek() {
        return builtAt == counter.loads ? held : null;
    }

    /** Disposing again does nothing. */
    @Override
    public void dispose() {
        if (!disposed) {
            disposed = true;
            T objects = peek();
            if (objects != null) {
                objects.dispose();
            }
            held = null;
            sentinel.dispose();
        }
    }

    private static final class LoadCounter extends GLOnlyTextureData {
        int loads;

        LoadCounter() {
            super(1, 1, 0, GL20.GL_RGBA, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE);
        }

        @Override
        public boolean isPrepared() {
            return true;
        }

        @Override
        public void consumeCustomData(int target) {
            loads++;
        }

        @Override
        public boolean isManaged() {
            return true;
        }
    }
}

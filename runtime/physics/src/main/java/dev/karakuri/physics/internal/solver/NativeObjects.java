package dev.karakuri.physics.internal.solver;

import com.badlogic.gdx.physics.bullet.BulletBase;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * The one owner of some Bullet objects. It frees them in reverse order, so each goes before those that it points to.
 *
 * <p>If its user is dropped without being closed, it keeps the objects from gdx-bullet's finalizers, which run in any
 * order and so crash the process. The next world to be made frees them instead, which needs no thread of ours.
 */
final class NativeObjects extends PhantomReference<Object> {
    /** gdx-bullet lists every body in a static map that is not thread-safe, so making and freeing them holds this. */
    static final Object LOCK = new Object();

    private static final Set<NativeObjects> UNFREED = new HashSet<>();
    private static final ReferenceQueue<Object> DROPPED = new ReferenceQueue<>();

    private final Deque<Runnable> undo = new ArrayDeque<>();

    NativeObjects(Object user) {
        super(user, DROPPED);
        synchronized (LOCK) {
            while (DROPPED.poll() instanceof NativeObjects dropped) {
                dropped.free();
            }
            UNFREED.add(this);
        }
    }

    <T extends BulletBase> T own(T object) {
        undo.push(object::dispose);
        return object;
    }

    /** Adds a step that comes before freeing all that is owned so far. It must not refer to the user. */
    void beforeFreeing(Runnable step) {
        undo.push(step);
    }

    void free() {
        synchronized (LOCK) {
            UNFREED.remove(this);
            while (!undo.isEmpty()) {
                undo.pop().run();
            }
        }
    }
}

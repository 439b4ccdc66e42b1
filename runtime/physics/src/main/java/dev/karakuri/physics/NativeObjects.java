package dev.karakuri.physics;

import com.badlogic.gdx.physics.bullet.BulletBase;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The one owner of some Bullet objects. It frees them in reverse order, so each goes before those that it points to.
 */
final class NativeObjects {
    /** gdx-bullet lists every body in a static map that is not thread-safe, so making and freeing them holds this. */
    static final Object LOCK = new Object();

    private final Deque<BulletBase> owned = new ArrayDeque<>();

    <T extends BulletBase> T own(T object) {
        owned.push(object);
        return object;
    }

    void free() {
        synchronized (LOCK) {
            while (!owned.isEmpty()) {
                owned.pop().dispose();
            }
        }
    }
}

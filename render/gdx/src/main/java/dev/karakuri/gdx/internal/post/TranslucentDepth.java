package dev.karakuri.gdx.internal.post;

import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.TargetFormat;
import dev.karakuri.gdx.internal.gl.TextureTarget;
import org.jspecify.annotations.Nullable;

/** The depth of the nearest glass or veil at each pixel, which parts the particles behind it from those before it. */
public final class TranslucentDepth implements Disposable {
    private final CallersTarget callers = new CallersTarget();
    private @Nullable TextureTarget target;

    /** Runs {@code translucent} on an empty depth buffer, and returns that texture's name. */
    public int capture(Runnable translucent) {
        callers.save();
        TextureTarget depth = TextureTarget.fit(target, callers.right(), callers.top(), TargetFormat.DEPTH24);
        target = depth;
        try {
            depth.clearDepth();
            Gl.require().glViewport(callers.x(), callers.y(), callers.width(), callers.height());
            translucent.run();
        } finally {
            callers.restore();
        }
        return depth.texture;
    }

    @Override
    public void dispose() {
        Gl.disposeAll(target);
    }
}

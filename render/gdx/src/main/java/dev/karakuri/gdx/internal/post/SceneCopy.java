package dev.karakuri.gdx.internal.post;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.TargetFormat;
import dev.karakuri.gdx.internal.gl.TextureTarget;
import org.jspecify.annotations.Nullable;

/** Copies of what has been drawn so far, in textures that a shader reads at {@code gl_FragCoord}. */
public final class SceneCopy implements Disposable {
    private final CallersTarget callers = new CallersTarget();
    private final Copy depth = new Copy();
    private final Copy color = new Copy();

    /** Copies the current frame buffer's depth, and returns the texture's name, or 0 if the driver cannot. */
    public int depth() {
        return depth.take(callers.save().depthFormat());
    }

    /** The same for its colour. */
    public int color() {
        return color.take(callers.save().colorFormat());
    }

    private final class Copy {
        @Nullable
        TextureTarget target;

        boolean works;

        int take(@Nullable TargetFormat format) {
            if (format == null) {
                return 0;
            }
            TextureTarget old = target;
            TextureTarget copy = TextureTarget.fit(old, callers.right(), callers.top(), format);
            target = copy;
            if (copy != old) {
                // An earlier error must not pass for this copy's.
                Gl.require().glGetError();
            }
            if (copy != old || works) {
                copy.copyFrom(callers.frameBuffer());
                callers.restore();
            }
            if (copy != old) {
                // A window may keep its pixels in a format that has no name, and only trying tells.
                works = Gl.require().glGetError() == GL20.GL_NO_ERROR;
            }
            return works ? copy.texture : 0;
        }
    }

    @Override
    public void dispose() {
        Gl.disposeAll(depth.target, color.target);
    }
}

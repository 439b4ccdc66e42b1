package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gdx.internal.character.ModelTransform;
import dev.karakuri.gdx.internal.character.SkeletonPass;
import dev.karakuri.gdx.internal.gl.ContextBound;

/**
 * Draws a puppet's skeleton over everything else, for finding faults. Bones are blue and taper away from their parents,
 * and those that IK turns are yellow. An IK goal is an orange ring, tied to the bone that reaches for it, or a grey one
 * while it is switched off. It leaves GL's state as it found it. For the GL thread only.
 */
public final class SkeletonRenderer implements Disposable {
    private final ContextBound<SkeletonPass> pass = new ContextBound<>("renderer", SkeletonPass::new);
    private final ModelTransform transform = new ModelTransform();

    /**
     * A renderer for any puppet.
     *
     * @throws IllegalStateException without GL 3
     */
    public SkeletonRenderer() {}

    /** Sets the point from which cameras' positions are measured, as {@link CharacterRenderer#setOrigin} does. */
    public SkeletonRenderer setOrigin(double x, double y, double z) {
        transform.setOrigin(x, y, z);
        return this;
    }

    /** Draws the puppet's bones and IK goals, without testing or writing depth. */
    public void render(Camera camera, Puppet puppet) {
        pass.get().draw(camera, puppet, transform);
    }

    /** Frees its shader and buffer. Disposing again does nothing. */
    @Override
    public void dispose() {
        pass.dispose();
    }
}

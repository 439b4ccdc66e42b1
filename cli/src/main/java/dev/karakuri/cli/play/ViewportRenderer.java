package dev.karakuri.cli.play;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.SkeletonRenderer;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** Draws a session's picture into a buffer of its own, so that the bars can change without it. For the GL thread. */
final class ViewportRenderer implements AutoCloseable {
    private static final int SAMPLES = 4;

    private final Offscreen gl;
    private final SkeletonRenderer skeletons = new SkeletonRenderer();
    private final BodyOutlines bodies;
    private final PerspectiveCamera camera = new PerspectiveCamera();
    /** Without a GPU, multisampling doubles the cost of a frame, so only a picture that stands still gets it. */
    private final boolean software = String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER))
            .matches("(?i).*(llvmpipe|softpipe|software|basic render).*");

    private @Nullable OffscreenTarget target;
    private int samples;

    ViewportRenderer(Offscreen gl, VectorCanvas pen) {
        this.gl = gl;
        bodies = new BodyOutlines(pen);
    }

    void paint(ViewerState session, WindowLayout layout, boolean moving) throws IOException {
        int width = layout.pictureSize().width();
        int height = layout.pictureSize().height();
        ScenePlayback stage = session.stage();
        targetOf(width, height, software && moving ? 1 : SAMPLES)
                .clear(stage.show().shot().backdrop());
        camera.viewportWidth = width;
        camera.viewportHeight = height;
        session.aim(camera);
        stage.render(camera, session.isOn(KeyCommand.SHADOWS));
        if (session.isOn(KeyCommand.BODIES)) {
            bodies.draw(camera, stage.puppets(), layout.scale);
        }
        if (session.isOn(KeyCommand.BONES)) {
            for (Puppet puppet : stage.puppets()) {
                skeletons.render(camera, puppet);
            }
        }
    }

    /** The last picture. */
    ArgbImage read() {
        OffscreenTarget picture = Objects.requireNonNull(target);
        return ArgbImage.wrap(picture.width(), picture.height(), picture.read());
    }

    /** Fills the window with the bars' colour and the last picture, and leaves it bound for drawing. */
    void present(WindowLayout layout) {
        OffscreenTarget picture = Objects.requireNonNull(target);
        int width = picture.width();
        int height = picture.height();
        int bottom = layout.height - layout.pixels(layout.picture.y()) - height;
        picture.bind();
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, 0);
        GL33C.glViewport(0, 0, layout.width, layout.height);
        GL33C.glClearColor(
                (HudColors.BAR >> 16 & 255) / 255f, (HudColors.BAR >> 8 & 255) / 255f, (HudColors.BAR & 255) / 255f, 1);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        GL33C.glBlitFramebuffer(
                0, 0, width, height, 0, bottom, width, bottom + height, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
    }

    private OffscreenTarget targetOf(int width, int height, int wantedSamples) throws IOException {
        if (target == null || target.width() != width || target.height() != height || samples != wantedSamples) {
            if (target != null) {
                target.close();
            }
            target = gl.newTarget(width, height, wantedSamples);
            samples = wantedSamples;
        }
        return target;
    }

    @Override
    public void close() {
        skeletons.dispose();
        if (target != null) {
            target.close();
        }
    }
}

package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.RootTransform;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.SpriteTarget;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A Scene2D widget that shows a live figure over transparency, from the front, wherever it stands and faces in the world. It
 * takes its parents' transforms, clipping and alpha as an image does. It does not update the puppet. For the GL thread only.
 *
 * <pre>{@code
 * FigurePortrait portrait = new FigurePortrait(characters, hero).frame(hero.puppet().bone("head"), 0.5f);
 * table.add(portrait).size(128);
 * }</pre>
 */
public final class FigurePortrait extends Widget implements Disposable {
    private static final float FIELD_OF_VIEW = 20;
    private static final float PREFERRED_SIDE = 128;

    /** It is drawn this many times as large each way, which smooths its edges. */
    private static final int OVERSAMPLING = 2;

    private static final int LARGEST_SIDE = 2048;

    private final CharacterRenderer renderer;
    private final Figure figure;
    private final Lighting lighting = new Lighting();
    private final PerspectiveCamera camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1);
    private final CallersTarget callers = new CallersTarget();
    private final GlState state = new GlState();
    private final FloatBuffer transparent = BufferUtils.newFloatBuffer(4);
    private final FloatBuffer farthest = BufferUtils.newFloatBuffer(4).put(0, 1);
    private final Vector3f middle = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private final Color batchColor = new Color();
    private @Nullable PuppetBone subject;
    private @Nullable ContextBound<SpriteTarget> buffer;
    private float metres;
    private float turn;

    /**
     * One that holds the whole figure as it stands now. The caller owns the renderer, and has added the model to it.
     *
     * @throws IllegalStateException without GL 3
     */
    public FigurePortrait(CharacterRenderer renderer, Figure figure) {
        this.renderer = renderer;
        this.figure = figure;
        Puppet puppet = figure.puppet();
        puppet.skin().bounds(middle, scratch);
        metres = Math.max(0.01f, 1.1f * (scratch.y - middle.y) / puppet.root().scale());
        puppet.root().modelToWorld(new Matrix4f()).invertAffine().transformPosition(middle.lerp(scratch, 0.5f));
        setSize(PREFERRED_SIDE, PREFERRED_SIDE);
    }

    /** Follows a bone of the figure, showing this many of the model's metres from top to bottom. */
    public FigurePortrait frame(PuppetBone bone, float metres) {
        this.metres = Arguments.positive("metres", metres);
        subject = Objects.requireNonNull(bone, "bone");
        return this;
    }

    /** Looks at it from this many degrees round to its left; the default is 0. */
    public FigurePortrait setTurnDegrees(float degrees) {
        turn = (float) Math.toRadians(Arguments.within("degrees", degrees, -360, 360));
        return this;
    }

    /** Its own lighting, to be changed at will. The sun's direction is set at each draw, from over the viewer's shoulder. */
    public Lighting lighting() {
        return lighting;
    }

    @Override
    public float getPrefWidth() {
        return PREFERRED_SIDE;
    }

    @Override
    public float getPrefHeight() {
        return PREFERRED_SIDE;
    }

    @Override
    public float getMinWidth() {
        return 0;
    }

    @Override
    public float getMinHeight() {
        return 0;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        validate();
        if (!(getWidth() > 0 && getHeight() > 0)) {
            return;
        }
        batch.flush();
        Texture picture = take(batch);
        int source = batch.getBlendSrcFunc();
        int destination = batch.getBlendDstFunc();
        int sourceAlpha = batch.getBlendSrcFuncAlpha();
        int destinationAlpha = batch.getBlendDstFuncAlpha();
        batchColor.set(batch.getColor());
        Color color = getColor();
        float alpha = color.a * parentAlpha;
        batch.setColor(color.r * alpha, color.g * alpha, color.b * alpha, alpha);
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        batch.draw(
                picture,
                getX(),
                getY(),
                getOriginX(),
                getOriginY(),
                getWidth(),
                getHeight(),
                getScaleX(),
                getScaleY(),
                getRotation(),
                0,
                0,
                picture.getWidth(),
                picture.getHeight(),
                false,
                true);
        batch.setBlendFunctionSeparate(source, destination, sourceAlpha, destinationAlpha);
        batch.setColor(batchColor);
    }

    private Texture take(Batch batch) {
        callers.save();
        float pixelsAUnit = Math.abs(batch.getProjectionMatrix().val[Matrix4.M11]) * callers.height() / 2;
        GL30 gl = state.begin(1);
        try {
            SpriteTarget target = fitted(pixels(getWidth() * pixelsAUnit), pixels(getHeight() * pixelsAUnit));
            target.enter();
            gl.glClearBufferfv(GL30.GL_COLOR, 0, transparent);
            gl.glClearBufferfv(GL30.GL_DEPTH, 0, farthest);
            aim();
            renderer.render(camera, lighting, figure);
            return target.texture;
        } finally {
            callers.restore();
            state.end();
        }
    }

    private static int pixels(float side) {
        return MathUtils.clamp(OVERSAMPLING * Math.round(side), 1, LARGEST_SIDE);
    }

    private SpriteTarget fitted(int width, int height) {
        Gl.require().glActiveTexture(GL20.GL_TEXTURE0);
        if (buffer == null
                || buffer.get().texture.getWidth() != width
                || buffer.get().texture.getHeight() != height) {
            dispose();
            buffer = new ContextBound<>("portrait", () -> new SpriteTarget(width, height));
        }
        return buffer.get();
    }

    private void aim() {
        RootTransform root = figure.puppet().root();
        float distance = metres * root.scale() / 2 / (float) Math.tan(Math.toRadians(FIELD_OF_VIEW / 2));
        renderer.toCameraSpace(figure.puppet())
                .transformPosition(subject == null ? scratch.set(middle) : subject.modelPosition(scratch));
        camera.position.set(scratch.x, scratch.y, scratch.z);
        aroundFigure(0, 0, -1);
        camera.position.mulAdd(camera.direction.set(scratch.x, scratch.y, scratch.z), -distance);
        aroundFigure(0, 1, 0);
        camera.up.set(scratch.x, scratch.y, scratch.z);
        aroundFigure(-0.4f, -0.6f, -0.7f);
        lighting.setDirection(scratch.x, scratch.y, scratch.z);
        camera.viewportWidth = getWidth();
        camera.viewportHeight = getHeight();
        camera.near = distance / 10;
        camera.far = distance * 10;
        camera.update();
    }

    /** Sets {@link #scratch} to a direction that is given as the viewer sees it. */
    private void aroundFigure(float x, float y, float z) {
        scratch.set(x, y, z).rotateY(turn).rotate(figure.puppet().root().rotation());
    }

    /** Frees its frame buffer, which the next draw would make again. */
    @Override
    public void dispose() {
        Gl.disposeAll(buffer);
        buffer = null;
    }
}

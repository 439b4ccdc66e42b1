package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import dev.karakuri.animation.SkinPalette;
import dev.karakuri.gdx.internal.gl.DataTexture;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.material.TextureUnits;

/**
 * All that the vertex shader knows of a pass's figures, in one texture, so that neither bones nor morphs have a limit.
 * A figure takes three texels for its place, one each for its tint, flash and hook data, and one that says where its
 * morph weights are, or 0 if all are 0. Its palette follows, and then those weights.
 */
final class FigureTable implements Disposable {
    static final int WIDTH = 2048;
    static final int HEADER_TEXELS = 7;

    /** A float counts texels exactly up to here. */
    private static final int MOST_TEXELS = 1 << 24;

    /** Each instance's first texel. */
    final GpuBuffer instances = GpuBuffer.streamed();

    private final DataTexture texture = new DataTexture(WIDTH);
    private final FloatArray values = new FloatArray();
    private final int mostTexels = (int) Math.min(MOST_TEXELS, (long) WIDTH * Gl.integer(GL20.GL_MAX_TEXTURE_SIZE));
    private final FloatArray listed = new FloatArray();
    private final FloatArray uploaded = new FloatArray();

    /** Describes the figures, and leaves the table bound. */
    void upload(Array<QueuedFigure> figures) {
        values.clear();
        for (int i = 0; i < figures.size; i++) {
            add(figures.get(i));
        }
        requireRoom(values.size, "the poses of the figures in view");
        texture.upload(TextureUnits.FIGURE_TABLE, values.items, values.size);
    }

    void requireRoom(int floats, String what) {
        if (floats / 4 > mostTexels) {
            throw new IllegalStateException(what + " take " + floats / 4 + " texels, and the driver has room for "
                    + mostTexels + "; skin them on the CPU");
        }
    }

    private void add(QueuedFigure queued) {
        FigureState figure = queued.figure();
        SkinPalette palette = figure.puppet.palette();
        int[] morphs = queued.model().gpuSkinned(this).morphs;
        float[] weights = palette.morphWeights();
        boolean morphed = false;
        for (int morph : morphs) {
            morphed |= weights[morph] != 0;
        }
        queued.firstTexel = values.size / 4;
        values.addAll(queued.world, 0, queued.world.length);
        values.add(figure.tint.r, figure.tint.g, figure.tint.b, figure.tint.a);
        values.add(figure.flash.r, figure.flash.g, figure.flash.b, figure.flash.a);
        values.add(figure.hookData.x, figure.hookData.y, figure.hookData.z, figure.hookData.w);
        values.add(morphed ? (float) (HEADER_TEXELS + 3 * palette.matrixCount()) : 0, 0, 0, 0);
        values.addAll(palette.matrices(), 0, 12 * palette.matrixCount());
        for (int slot = 0; morphed && (slot < morphs.length || slot % 4 != 0); slot++) {
            values.add(slot < morphs.length ? weights[morphs[slot]] : 0);
        }
    }

    /** Makes these the instances of the next draws. Most parts of a model share a list, and so an upload. */
    void select(Array<QueuedFigure> figures) {
        listed.clear();
        for (int i = 0; i < figures.size; i++) {
            listed.add((float) figures.get(i).firstTexel);
        }
        if (!listed.equals(uploaded)) {
            instances.upload(listed.items, listed.size);
            uploaded.clear();
            uploaded.addAll(listed);
        }
    }

    int selectedCount() {
        return uploaded.size;
    }

    @Override
    public void dispose() {
        instances.dispose();
        texture.dispose();
    }
}

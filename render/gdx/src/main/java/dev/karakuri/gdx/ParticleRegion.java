package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.karakuri.gdx.internal.GpuTexture;
import java.nio.FloatBuffer;

/** Where a particle texture lies: on a page of our atlas, or in a region of the caller's. */
sealed interface ParticleRegion {
    void bind(int unit);

    /** Whether it is in a caller's texture, whose alpha has not been multiplied in. */
    default boolean isCallers() {
        return this instanceof Callers;
    }

    boolean sharesTextureWith(ParticleRegion other);

    /** Puts the left, top, right and bottom of one cell of a grid. */
    void putCell(int cell, int columns, int rows, FloatBuffer dest);

    /** The soft dot stands in for a whole flip-book, so it is not cut into cells. */
    record Packed(GpuTexture page, float left, float top, float right, float bottom, boolean isDot)
            implements ParticleRegion {
        @Override
        public void bind(int unit) {
            page.bind(unit);
        }

        @Override
        public boolean sharesTextureWith(ParticleRegion other) {
            return other instanceof Packed packed && packed.page == page;
        }

        @Override
        public void putCell(int cell, int columns, int rows, FloatBuffer dest) {
            if (isDot) {
                dest.put(left).put(top).put(right).put(bottom);
            } else {
                put(left, top, (right - left) / columns, (bottom - top) / rows, cell % columns, cell / columns, dest);
            }
        }
    }

    record Callers(TextureRegion region) implements ParticleRegion {
        @Override
        public void bind(int unit) {
            region.getTexture().bind(unit);
        }

        @Override
        public boolean sharesTextureWith(ParticleRegion other) {
            return other instanceof Callers callers && callers.region.getTexture() == region.getTexture();
        }

        @Override
        public void putCell(int cell, int columns, int rows, FloatBuffer dest) {
            float width = (region.getU2() - region.getU()) / columns;
            float height = (region.getV2() - region.getV()) / rows;
            put(region.getU(), region.getV(), width, height, cell % columns, cell / columns, dest);
        }
    }

    private static void put(float left, float top, float width, float height, int column, int row, FloatBuffer dest) {
        dest.put(left + column * width)
                .put(top + row * height)
                .put(left + (column + 1) * width)
                .put(top + (row + 1) * height);
    }
}

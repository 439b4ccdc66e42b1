package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.FloatArray;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.particles.EffectEmitter;

/** Where a particle texture lies: on a page of our atlas, or in a region of the caller's. */
sealed interface ParticleRegion {
    void bind(int unit);

    /** Whether it is in a caller's texture, whose alpha may not have been multiplied in. */
    default boolean isCallers() {
        return this instanceof Callers;
    }

    boolean sharesTextureWith(ParticleRegion other);

    /** Whether it stands in for an image that is missing. */
    default boolean isDot() {
        return false;
    }

    /** Adds the left, top, right and bottom of one cell of a grid. */
    void putCell(int cell, int columns, int rows, FloatArray dest);

    /** Adds the scale and the shift that fit a quad to the image, then whether it is stored turned: five floats. */
    default void putShape(EffectEmitter emitter, FloatArray dest) {
        dest.add(1, 1, 0, 0);
        dest.add(0);
    }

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
        public void putCell(int cell, int columns, int rows, FloatArray dest) {
            if (isDot) {
                dest.add(left, top, right, bottom);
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
        public void putCell(int cell, int columns, int rows, FloatArray dest) {
            float width = region.getU2() - region.getU();
            float height = region.getV2() - region.getV();
            int column = cell % columns;
            int row = cell / columns;
            if (isTurned()) {
                put(region.getU(), region.getV(), width / rows, height / columns, row, columns - 1 - column, dest);
            } else {
                put(region.getU(), region.getV(), width / columns, height / rows, column, row, dest);
            }
        }

        @Override
        public void putShape(EffectEmitter emitter, FloatArray dest) {
            float width = isTurned() ? region.getRegionHeight() : region.getRegionWidth();
            float height = isTurned() ? region.getRegionWidth() : region.getRegionHeight();
            float wholeWidth = width;
            float wholeHeight = height;
            float shiftX = 0;
            float shiftY = 0;
            if (region instanceof AtlasRegion packed && emitter.columns() * emitter.rows() == 1) {
                wholeWidth = packed.originalWidth;
                wholeHeight = packed.originalHeight;
                shiftX = (packed.offsetX + width / 2) / wholeWidth - 0.5f;
                shiftY = (packed.offsetY + height / 2) / wholeHeight - 0.5f;
            }
            if (wholeWidth > 0 && wholeHeight > 0) {
                float taller = emitter.takesRegionAspect() ? wholeHeight / wholeWidth / emitter.aspect() : 1;
                dest.add(width / wholeWidth, taller * height / wholeHeight, shiftX, taller * shiftY);
            } else {
                dest.add(1, 1, 0, 0);
            }
            dest.add(isTurned() ? 1 : 0);
        }

        private boolean isTurned() {
            return region instanceof AtlasRegion packed && packed.rotate;
        }
    }

    private static void put(float left, float top, float width, float height, int column, int row, FloatArray dest) {
        dest.add(left + column * width, top + row * height, left + (column + 1) * width, top + (row + 1) * height);
    }
}

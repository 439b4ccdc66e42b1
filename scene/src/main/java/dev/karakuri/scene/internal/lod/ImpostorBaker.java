package dev.karakuri.scene.internal.lod;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MToon;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.PropMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;

/**
 * Bakes a mesh into a card for each of {@link Prop#VIEWS} views. A card is a coarse grid that follows the depths and
 * normals of what it shows, so any shading lights it as it would the mesh, and it needs no shader of its own.
 */
final class ImpostorBaker {
    private static final int CELLS = 4;
    private static final int ROW = CELLS + 1;
    private static final int PIXELS_IN_CELL = ViewRaster.SIDE / CELLS;
    /** Texels across a view in the atlas: one for four pixels of the raster. */
    private static final int TEXELS = ViewRaster.SIDE / 2;

    private static final int COLUMNS = 6;
    private static final int ROWS = (Prop.VIEWS + COLUMNS - 1) / COLUMNS;

    private ImpostorBaker() {}

    static List<PropMesh> cards(PropMesh mesh) {
        ViewRaster raster = new ViewRaster(mesh);
        int[] texels = new int[COLUMNS * TEXELS * ROWS * TEXELS];
        ArgbImage atlas = ArgbImage.wrap(COLUMNS * TEXELS, ROWS * TEXELS, texels);
        List<PropMesh> cards = new ArrayList<>();
        for (int view = 0; view < Prop.VIEWS; view++) {
            raster.draw(view);
            shrink(raster, view, texels);
            int[] indices = coveredCells(raster);
            float[] vertices = indices.length == 0 ? new float[0] : grid(raster, view);
            cards.add(new PropMesh(vertices, indices, List.of(new PropMesh.Part(0, indices.length, atlas))));
        }
        Loaded<CharacterModel> model = mesh.model();
        if (model != null) {
            SurfaceMaterial chief =
                    Collections.max(model.asset().surfaces(), Comparator.comparingInt(SurfaceMaterial::triangleCount));
            MToon shade = shadeOf(chief);
            cards.replaceAll(card -> card.drawnAs(card.toModel(chief.shading(), shade)));
        }
        return cards;
    }

    /** The base colour is baked into the atlas, so the shade is given as a share of it. */
    private static MToon shadeOf(SurfaceMaterial surface) {
        MToon own = surface.mtoon();
        Vector3f shade = new Vector3f();
        for (int channel = 0; channel < 3; channel++) {
            shade.setComponent(
                    channel,
                    Math.min(
                            1,
                            own.shadeColor().get(channel)
                                    / Math.max(1e-3f, surface.baseColor().get(channel))));
        }
        return MToon.builder()
                .shadeColor(shade.x, shade.y, shade.z)
                .shadingShift(own.shadingShift())
                .shadingToony(own.shadingToony())
                .build();
    }

    /** Empty texels get the view's mean colour, so that filtering draws no dark fringe. */
    private static void shrink(ViewRaster raster, int view, int[] dest) {
        int background = mean(raster.colors, 0, ViewRaster.SIDE) & 0xFFFFFF;
        int corner = (view / COLUMNS * TEXELS * COLUMNS + view % COLUMNS) * TEXELS;
        for (int row = 0; row < TEXELS; row++) {
            for (int column = 0; column < TEXELS; column++) {
                int texel = mean(raster.colors, 2 * (row * ViewRaster.SIDE + column), 2);
                dest[corner + row * COLUMNS * TEXELS + column] = texel == 0 ? background : texel;
            }
        }
    }

    /** The mean colour of the covered pixels of a square, with their share as its alpha. */
    private static int mean(int[] colors, int corner, int side) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int count = 0;
        for (int i = 0; i < side * side; i++) {
            int color = colors[corner + i / side * ViewRaster.SIDE + i % side];
            red += color >> 16 & 255;
            green += color >> 8 & 255;
            blue += color & 255;
            count += color >>> 31;
        }
        return count == 0
                ? 0
                : Math.min(255, 256 * count / (side * side)) << 24
                        | (red / count) << 16
                        | (green / count) << 8
                        | (blue / count);
    }

    private static int[] coveredCells(ViewRaster raster) {
        int[] indices = new int[6 * CELLS * CELLS];
        int count = 0;
        for (int row = 0; row < CELLS; row++) {
            for (int column = 0; column < CELLS; column++) {
                if (mean(raster.colors, (row * ViewRaster.SIDE + column) * PIXELS_IN_CELL, PIXELS_IN_CELL) != 0) {
                    for (int step : new int[] {0, ROW, 1, 1, ROW, ROW + 1}) {
                        indices[count++] = row * ROW + column + step;
                    }
                }
            }
        }
        return Arrays.copyOf(indices, count);
    }

    private static float[] grid(ViewRaster raster, int view) {
        float[] vertices = new float[ROW * ROW * PropMesh.STRIDE];
        Vector3f position = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int row = 0, at = 0; row < ROW; row++) {
            for (int column = 0; column < ROW; column++, at += PropMesh.STRIDE) {
                int x = column * PIXELS_IN_CELL;
                int y = row * PIXELS_IN_CELL;
                raster.unproject(x, y, average(raster, x, y, raster.depths, 1, 0), position);
                for (int axis = 0; axis < 3; axis++) {
                    normal.setComponent(axis, average(raster, x, y, raster.normals, 3, axis));
                }
                normal.add(0, 1e-9f, 0).normalize();
                for (int axis = 0; axis < 3; axis++) {
                    vertices[at + axis] = position.get(axis);
                    vertices[at + PropMesh.NORMAL + axis] = normal.get(axis);
                    vertices[at + PropMesh.COLOR + axis] = 1;
                }
                vertices[at + PropMesh.TINT_GLOW_SWAY] = average(raster, x, y, raster.tints, 1, 0);
                vertices[at + PropMesh.UV] = (view % COLUMNS + (float) column / CELLS) / COLUMNS;
                vertices[at + PropMesh.UV + 1] = (Math.floorDiv(view, COLUMNS) + (float) row / CELLS) / ROWS;
            }
        }
        return vertices;
    }

    /** One of the {@code stride} values of each pixel, over those that are covered in the cells round a point of the grid. */
    private static float average(ViewRaster raster, int x, int y, float[] values, int stride, int offset) {
        double sum = 0;
        double total = 0;
        for (int row = Math.max(0, y - PIXELS_IN_CELL); row < Math.min(ViewRaster.SIDE, y + PIXELS_IN_CELL); row++) {
            for (int column = Math.max(0, x - PIXELS_IN_CELL);
                    column < Math.min(ViewRaster.SIDE, x + PIXELS_IN_CELL);
                    column++) {
                int pixel = row * ViewRaster.SIDE + column;
                if (raster.colors[pixel] != 0) {
                    float weight = (PIXELS_IN_CELL - Math.abs(column + 0.5f - x))
                            * (PIXELS_IN_CELL - Math.abs(row + 0.5f - y));
                    sum += (double) weight * values[stride * pixel + offset];
                    total += weight;
                }
            }
        }
        return total == 0 ? 0 : (float) (sum / total);
    }
}

package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.GroundTile;
import dev.karakuri.scene.spi.View;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the ground as a quadtree of tiles that double in size with distance. Each size keeps its tiles in a small ring
 * around the focus, so memory and the frame's cost are the same anywhere. It reads the noise on texture unit 0.
 */
final class GroundPainter implements Disposable {
    private static final double FINEST = 8;
    /** A tile splits when the focus is nearer than this many of its sides. */
    private static final double SPLIT = 1;
    /** The tiles of one size in use span at most 2 x (2 x SPLIT + 1) each way. */
    private static final int RING = 8;
    /** Metres after which the noise repeats. */
    private static final double PATTERN = 8;

    /** A bit for each side: towards -X, +X, -Z and +Z. */
    private static final int ALL_SKIRTS = 15;

    private final class Tile {
        final GpuBuffer vertices = GpuBuffer.streamed();
        final VertexInput input = new VertexInput()
                .floats(0, vertices, 3, 4 * GroundTile.STRIDE, 0)
                .floats(1, vertices, 3, 4 * GroundTile.STRIDE, 12)
                .floats(2, vertices, 4, 4 * GroundTile.STRIDE, 24)
                .indices(indices);
        double x = Double.NaN;
        double z = Double.NaN;
    }

    private final Ground ground;
    private final Frame frame;
    private final LitProgram lit;
    /** Where the indices start for each choice of skirts, and where the last ones end. */
    private final int[] firstIndex = new int[ALL_SKIRTS + 2];

    private final GpuBuffer indices;
    private final int coarsest;
    private final Tile[] rings;
    private final List<Tile> made = new ArrayList<>();
    private final float[] scratch = new float[GroundTile.FLOATS];

    GroundPainter(Ground ground, Frame frame) {
        this.ground = ground;
        this.frame = frame;
        String pattern = ground.grid() > 0 ? "GRID " + (float) ground.grid() : "PATTERN " + (float) PATTERN;
        lit = new LitProgram("ground", frame.lampDefine(), pattern);
        indices = GpuBuffer.of(withEachChoiceOfSkirts(GroundTile.indices()));
        int level = 0;
        while (side(level) < frame.scenery.fog().end() / 2) {
            level++;
        }
        coarsest = level;
        rings = new Tile[(coarsest + 1) * RING * RING];
    }

    /** A skirt is hidden, yet costs as much to draw as what is seen; so a tile has one only where it can have a crack. */
    private int[] withEachChoiceOfSkirts(int[] whole) {
        int last = (int) Math.sqrt(whole.length / 6.0) - 1;
        IntArray chosen = new IntArray();
        for (int skirts = 0; skirts <= ALL_SKIRTS; skirts++) {
            for (int cell = 0; cell < whole.length / 6; cell++) {
                int column = cell % (last + 1);
                int row = cell / (last + 1);
                int sides =
                        (column == 0 ? 1 : 0) | (column == last ? 2 : 0) | (row == 0 ? 4 : 0) | (row == last ? 8 : 0);
                if ((sides & ~skirts) == 0) {
                    chosen.addAll(whole, 6 * cell, 6);
                }
            }
            firstIndex[skirts + 1] = chosen.size;
        }
        return chosen.toArray();
    }

    private boolean splits(int level, long column, long row) {
        double side = side(level);
        return level > 0
                && frame.view.distanceToSquare(side * (double) column, side * (double) row, side) < SPLIT * side;
    }

    /** Whether the ground of this square is drawn by larger or by smaller tiles. */
    private boolean hasOtherSize(int level, long column, long row) {
        return splits(level, column, row) || (level < coarsest && !splits(level + 1, column >> 1, row >> 1));
    }

    private static double side(int level) {
        return FINEST * (1L << level);
    }

    void draw(Camera camera, SceneLights lights) {
        Program program = frame.use(lit, camera, lights, true);
        Rgb.set(program, "u_color", ground.color());
        Rgb.set(program, "u_patchColor", ground.patchColor());
        Rgb.set(program, "u_earthColor", ground.earthColor());
        long column = (long) Math.floor(frame.view.focusX() / side(coarsest));
        long row = (long) Math.floor(frame.view.focusZ() / side(coarsest));
        for (int down = -3; down <= 3; down++) {
            for (int across = -3; across <= 3; across++) {
                visit(program, coarsest, column + across, row + down);
            }
        }
    }

    private void visit(Program program, int level, long column, long row) {
        View view = frame.view;
        double side = side(level);
        double x = side * (double) column;
        double z = side * (double) row;
        double distance = view.distanceToSquare(x, z, side);
        if (distance > frame.scenery.fog().end() + FINEST
                || !view.seesSquare(x, z, side, -ground.relief(), ground.relief())) {
            return;
        }
        if (splits(level, column, row)) {
            for (int child = 0; child < 4; child++) {
                visit(program, level - 1, 2 * column + (child & 1), 2 * row + (child >> 1));
            }
            return;
        }
        Tile tile = tile((level * RING + Math.floorMod(row, RING)) * RING + Math.floorMod(column, RING));
        if (tile.x != x || tile.z != z) {
            GroundTile.fill(ground, frame.seed, x, z, side, scratch);
            tile.vertices.upload(scratch, scratch.length);
            tile.x = x;
            tile.z = z;
        }
        double period = ground.grid() > 0 ? ground.grid() : PATTERN;
        program.set("u_corner", (float) (x - view.x()), (float) -view.y(), (float) (z - view.z()));
        program.set("u_patternCorner", (float) (x % period), (float) (z % period));
        program.set("u_cell", (float) (side / GroundTile.CELLS));
        int skirts = (hasOtherSize(level, column - 1, row) ? 1 : 0)
                | (hasOtherSize(level, column + 1, row) ? 2 : 0)
                | (hasOtherSize(level, column, row - 1) ? 4 : 0)
                | (hasOtherSize(level, column, row + 1) ? 8 : 0);
        tile.input.drawIndexed(firstIndex[skirts], firstIndex[skirts + 1] - firstIndex[skirts]);
    }

    private Tile tile(int slot) {
        if (rings[slot] == null) {
            rings[slot] = new Tile();
            made.add(rings[slot]);
        }
        return rings[slot];
    }

    @Override
    public void dispose() {
        for (Tile tile : made) {
            tile.input.dispose();
            tile.vertices.dispose();
        }
        indices.dispose();
        lit.dispose();
    }
}

package dev.karakuri.animation.internal.graph.blend;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.internal.graph.clip.FootProbe;
import dev.karakuri.animation.internal.graph.clip.Footfalls;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.clip.MeasuredClip;

/**
 * Keeps planted feet from sliding, without IK. A mix of a walk and a run does not push the ground back at the mix of
 * their speeds, and a clip made in place seldom pushes it steadily. So each cell's mixes are played when the graph is
 * built, and what the feet would slip is kept: its sum corrects the stride, and the rest sways the body about a root
 * that goes steadily. Immutable.
 */
final class SlipTable {
    private static final int STEPS_PER_STRIDE = 64;
    private static final int PARTS_OF_A_SEGMENT = 16;
    private static final int PARTS_OF_A_TRIANGLE = 4;

    private final int period;
    private final int steps;

    /** A cell is a grid: rows go from its first corner to the far side, and columns along that side. */
    private final int rows;

    private final int columns;

    /** For each cell and point of its grid: x and z of the sway at each step, and then of the stride's correction. */
    private final float[][][] tables;

    SlipTable(ClipGroup group, FootProbe probe) {
        period = group.period;
        steps = STEPS_PER_STRIDE * period;
        rows = group.layout.plane ? PARTS_OF_A_TRIANGLE : PARTS_OF_A_SEGMENT;
        columns = group.layout.plane ? PARTS_OF_A_TRIANGLE : 0;
        ClipSampler sampler = new ClipSampler(probe.rig, group.clips);
        tables = new float[group.layout.cells.length][(rows + 1) * (columns + 1)][];
        for (int cell = 0; cell < tables.length; cell++) {
            measureCell(cell, group, probe, sampler);
        }
    }

    void correctStride(Mix mix) {
        add(mix, steps, 1, mix.stride);
    }

    void findSway(double phase, Mix mix) {
        double place = (phase / period - Math.floor(phase / period)) * steps;
        int step = Math.min((int) place, steps - 1);
        add(mix, step, 1 - (place - step), mix.sway.zero());
        add(mix, (step + 1) % steps, place - step, mix.sway);
    }

    private void add(Mix mix, int step, double factor, GroundMove dest) {
        double far = mix.weights[1] + mix.weights[2];
        double down = far * rows;
        double across = far > 0 ? mix.weights[2] / far * columns : 0;
        int row = Math.min((int) down, rows - 1);
        int column = Math.max(0, Math.min((int) across, columns - 1));
        for (int corner = 0; corner < (columns > 0 ? 4 : 2); corner++) {
            float[] table = tables[mix.cell][point(row + (corner & 1), column + (corner >> 1))];
            double weight = factor
                    * ((corner & 1) == 0 ? row + 1 - down : down - row)
                    * (corner < 2 ? column + 1 - across : across - column);
            dest.x += weight * table[2 * step];
            dest.z += weight * table[2 * step + 1];
        }
    }

    private int point(int row, int column) {
        return row * (columns + 1) + column;
    }

    /** A clip whose keys say how far it goes plays as its author made it, so its own slip is not corrected. */
    private void measureCell(int cell, ClipGroup group, FootProbe probe, ClipSampler sampler) {
        Mix mix = new Mix();
        float[][] grid = tables[cell];
        for (int point = 0; point < grid.length; point++) {
            weigh(cell, point, mix);
            grid[point] = point > 0 && point <= columns ? grid[0].clone() : measure(group, mix, probe, sampler);
        }
        float[][] pure = {grid[0].clone(), grid[point(rows, 0)].clone(), grid[point(rows, columns)].clone()};
        for (int point = 0; point < grid.length; point++) {
            weigh(cell, point, mix);
            for (int corner = 0; corner < Mix.CORNERS; corner++) {
                float kept = group.clip(mix, corner).inPlace ? 0 : (float) mix.weights[corner];
                for (int i = 0; i < grid[point].length; i++) {
                    grid[point][i] -= kept * pure[corner][i];
                }
            }
        }
    }

    private void weigh(int cell, int point, Mix dest) {
        int row = point / (columns + 1);
        double far = (double) row / rows;
        double third = columns == 0 ? 0 : far * (point % (columns + 1)) / columns;
        dest.set(cell, 1 - far, far - third, third);
    }

    private float[] measure(ClipGroup group, Mix mix, FootProbe probe, ClipSampler sampler) {
        float[] table = new float[2 * (steps + 1)];
        boolean walks = false;
        for (int corner = 0; corner < Mix.CORNERS; corner++) {
            MeasuredClip clip = group.clip(mix, corner);
            walks |= mix.weights[corner] > 0 && clip.walks();
        }
        if (walks) {
            group.combine(mix);
            Pose rest = Pose.of(probe.rig.model);
            Footfalls feet = probe.measure(
                    (share, dest) -> sampler.sample(group, mix, share * period, 0, rest, dest),
                    steps,
                    new GroundMove().set(mix.stride).scale(period));
            integrate(feet.slipX, table, 0);
            integrate(feet.slipZ, table, 1);
        }
        return table;
    }

    private void integrate(double[] slips, float[] table, int axis) {
        double[] gone = new double[steps + 1];
        for (int step = 0; step < steps; step++) {
            gone[step + 1] = gone[step] + slips[step];
        }
        double mean = 0;
        for (int step = 0; step < steps; step++) {
            gone[step] -= gone[steps] * step / steps;
            mean += gone[step] / steps;
        }
        for (int step = 0; step < steps; step++) {
            table[2 * step + axis] = (float) (gone[step] - mean);
        }
        table[2 * steps + axis] = (float) (gone[steps] / period);
    }
}

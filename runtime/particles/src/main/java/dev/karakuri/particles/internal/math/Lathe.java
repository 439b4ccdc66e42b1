package dev.karakuri.particles.internal.math;

/** The surface that a straight line makes as it goes round the Y axis, with U round it and V from its end to its start. */
public final class Lathe {
    private static final int SIDES = 48;

    /** Several bands keep the texture of a wide ring from zigzagging across its triangles. */
    private static final int BANDS = 4;

    private static final int VERTICES = (SIDES + 1) * (BANDS + 1);

    public final float[] positions = new float[3 * VERTICES];
    public final float[] normals = new float[3 * VERTICES];
    public final float[] uvs = new float[2 * VERTICES];
    public final int[] indices = new int[6 * SIDES * BANDS];

    public Lathe(float firstRadius, float lastRadius, float height) {
        float slant = (float) Math.sqrt((lastRadius - firstRadius) * (lastRadius - firstRadius) + height * height);
        float outward = height == 0 ? 0 : height / slant;
        float upward = height == 0 ? 1 : (firstRadius - lastRadius) / slant;
        for (int vertex = 0, index = 0; vertex < VERTICES; vertex++) {
            int side = vertex % (SIDES + 1);
            int band = vertex / (SIDES + 1);
            float turns = side / (float) SIDES;
            float along = band / (float) BANDS;
            float radius = firstRadius + (lastRadius - firstRadius) * along;
            put(radius, height * along, turns, 3 * vertex, positions);
            put(outward, upward, turns, 3 * vertex, normals);
            uvs[2 * vertex] = turns;
            uvs[2 * vertex + 1] = 1 - along;
            if (side < SIDES && band < BANDS) {
                for (int corner : new int[] {0, 1, SIDES + 2, 0, SIDES + 2, SIDES + 1}) {
                    indices[index++] = vertex + corner;
                }
            }
        }
    }

    private static void put(float radius, float y, float turns, int at, float[] dest) {
        dest[at] = -radius * Trig.sin(turns);
        dest[at + 1] = y;
        dest[at + 2] = -radius * Trig.cos(turns);
    }
}

package dev.karakuri.content.internal.props;

import dev.karakuri.scene.spi.PropMesh;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects the vertices and triangles of one prop mesh. */
final class MeshMaker {
    private float[] vertices = new float[256 * PropMesh.STRIDE];
    private int[] indices = new int[768];
    private int vertexCount;
    private int indexCount;
    private float tint;
    private float glow;
    private float swayPerMetre;

    /** How much the next vertices take an instance's tint, and how much they shine by themselves. */
    void surface(float tint, float glow) {
        this.tint = tint;
        this.glow = glow;
    }

    /** The next vertices move in the breeze by this share of their height. */
    void sway(float perMetre) {
        swayPerMetre = perMetre;
    }

    int vertex(Vector3fc position, Vector3fc normal, Vector3fc color) {
        int at = vertexCount * PropMesh.STRIDE;
        if (at == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * at);
        }
        put(at, position);
        put(at + PropMesh.NORMAL, normal.normalize(new Vector3f()));
        put(at + PropMesh.COLOR, color);
        put(at + PropMesh.TINT_GLOW_SWAY, new Vector3f(tint, glow, swayPerMetre * Math.max(0, position.y())));
        return vertexCount++;
    }

    private void put(int at, Vector3fc value) {
        vertices[at] = value.x();
        vertices[at + 1] = value.y();
        vertices[at + 2] = value.z();
    }

    void triangle(int a, int b, int c) {
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indexCount);
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    void twoSided(int a, int b, int c) {
        triangle(a, b, c);
        triangle(a, c, b);
    }

    /** Joins two rings of {@code sides} vertices, each numbered counter-clockwise as seen from the upper one. */
    void band(int lower, int upper, int sides) {
        for (int i = 0; i < sides; i++) {
            int next = (i + 1) % sides;
            triangle(lower + i, lower + next, upper + next);
            triangle(lower + i, upper + next, upper + i);
        }
    }

    /** One ring of a tube. */
    record Ring(Vector3fc centre, float radius, Vector3fc color) {}

    /** A smooth tube through the rings. A ring of radius 0 closes an end. */
    void tube(List<Ring> rings, int sides) {
        Vector3f whole = new Vector3f(rings.get(rings.size() - 1).centre)
                .sub(rings.get(0).centre)
                .normalize();
        Vector3f across = Math.abs(whole.x) < 0.9f ? new Vector3f(1, 0, 0) : new Vector3f(0, 0, 1);
        for (int i = 0; i < rings.size(); i++) {
            Ring ring = rings.get(i);
            Ring before = rings.get(Math.max(0, i - 1));
            Ring after = rings.get(Math.min(rings.size() - 1, i + 1));
            Vector3f along = new Vector3f(after.centre).sub(before.centre);
            float run = along.length();
            along = run > 0 ? along.div(run) : whole;
            Vector3f second = along.cross(across, new Vector3f()).normalize();
            second.cross(along, across);
            int first = vertexCount;
            for (int side = 0; side < sides; side++) {
                double angle = 2 * Math.PI * side / sides;
                Vector3f out = new Vector3f(across).mul(cos(angle)).fma(sin(angle), second);
                Vector3f normal = new Vector3f(out).mul(run + 1e-4f).fma(before.radius - after.radius, along);
                vertex(new Vector3f(ring.centre).fma(ring.radius, out), normal, ring.color);
            }
            if (i > 0) {
                band(first - sides, first, sides);
            }
        }
    }

    PropMesh build() {
        return new PropMesh(
                Arrays.copyOf(vertices, vertexCount * PropMesh.STRIDE),
                Arrays.copyOf(indices, indexCount),
                List.of(new PropMesh.Part(0, indexCount, null)));
    }

    static Vector3f rgb(int color) {
        return new Vector3f(color >> 16 & 255, color >> 8 & 255, color & 255).div(255);
    }

    static Vector3f blend(int from, int to, float share) {
        return rgb(from).lerp(rgb(to), Math.max(0, Math.min(1, share)));
    }

    /** The level direction at {@code angle} radians counter-clockwise from +X, seen from above. */
    static Vector3f heading(double angle) {
        return new Vector3f(cos(angle), 0, -sin(angle));
    }

    static float sin(double angle) {
        return (float) StrictMath.sin(angle);
    }

    static float cos(double angle) {
        return (float) StrictMath.cos(angle);
    }
}

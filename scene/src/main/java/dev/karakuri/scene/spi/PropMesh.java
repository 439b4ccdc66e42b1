package dev.karakuri.scene.spi;

import dev.karakuri.assets.ArgbImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rigid triangle mesh, with counter-clockwise front faces. Nothing changes its arrays once it is made. */
public final class PropMesh {
    /** Floats in a vertex: position, normal, colour, then tint, glow and sway from 0 to 1, then u and v. */
    public static final int STRIDE = 14;

    public static final int NORMAL = 3;
    public static final int COLOR = 6;
    public static final int TINT_GLOW_SWAY = 9;
    public static final int UV = 12;

    /** A run of indices drawn with one texture, or with none. */
    public record Part(
            int firstIndex, int indexCount, @Nullable ArgbImage texture) {}

    private final float[] vertices;
    private final int[] indices;
    private final List<Part> parts;

    public PropMesh(float[] vertices, int[] indices, List<Part> parts) {
        this.vertices = vertices;
        this.indices = indices;
        this.parts = List.copyOf(parts);
    }

    public float[] vertices() {
        return vertices;
    }

    public int[] indices() {
        return indices;
    }

    public List<Part> parts() {
        return parts;
    }

    public int triangleCount() {
        return indices.length / 3;
    }
}

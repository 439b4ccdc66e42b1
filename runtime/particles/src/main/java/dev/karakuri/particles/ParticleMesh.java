package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.math.PackedColors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Rigid triangles that each particle of an emitter is drawn as, in the effect's units. Immutable. {@code ModelParticles},
 * in {@code karakuri-loader}, makes one from any model.
 */
public final class ParticleMesh {
    /** The triangles that share a texture and a colour. Its arrays are its own, and must not be changed. */
    public static final class Part {
        private final float[] positions;
        private final float[] normals;
        private final float[] uvs;
        private final int[] indices;
        private final @Nullable String texture;
        private final int color;

        private Part(
                float[] positions, float[] normals, float[] uvs, int[] indices, @Nullable String texture, int color) {
            this.positions = positions.clone();
            this.normals = normals.clone();
            this.uvs = uvs.clone();
            this.indices = indices.clone();
            this.texture = texture;
            this.color = color;
        }

        /** X, Y and Z of each vertex. */
        public float[] positions() {
            return positions;
        }

        /** X, Y and Z of each vertex's normal. */
        public float[] normals() {
            return normals;
        }

        /** U and V of each vertex, with V = 0 at the texture's top. */
        public float[] uvs() {
            return uvs;
        }

        /** Three vertices for each triangle. Both its sides are drawn. */
        public int[] indices() {
            return indices;
        }

        /** The name of its image, or null for the emitter's texture if there is one, and else none. */
        public @Nullable String texture() {
            return texture;
        }

        /** What multiplies the particle's colour, as 0xRRGGBB. */
        public int color() {
            return color;
        }
    }

    private final String name;
    private final List<Part> parts;
    private final float radius;

    private ParticleMesh(String name, List<Part> parts) {
        this.name = name;
        this.parts = List.copyOf(parts);
        float farthest = 0;
        for (Part part : parts) {
            for (int at = 0; at < part.positions.length; at += 3) {
                farthest = Math.max(
                        farthest, Vector3f.length(part.positions[at], part.positions[at + 1], part.positions[at + 2]));
            }
        }
        radius = farthest;
    }

    /** Starts a mesh with no parts. An effect file knows it by its name. */
    public static Builder builder(String name) {
        return new Builder(Objects.requireNonNull(name, "name"));
    }

    /** Its name. */
    public String name() {
        return name;
    }

    /** Its parts, at least one. */
    public List<Part> parts() {
        return parts;
    }

    /** The distance from its origin, about which it tumbles, to its farthest vertex. */
    public float radius() {
        return radius;
    }

    /** Builds a {@link ParticleMesh}; for one thread. */
    public static final class Builder {
        private final String name;
        private final List<Part> parts = new ArrayList<>();

        private Builder(String name) {
            this.name = name;
        }

        /** Adds a {@link Part}, whose accessors describe the arguments. The arrays are copied. */
        public Builder add(
                float[] positions, float[] normals, float[] uvs, int[] indices, @Nullable String texture, int color) {
            int vertices = positions.length / 3;
            numbers("positions", positions, 3 * vertices);
            numbers("normals", normals, 3 * vertices);
            numbers("uvs", uvs, 2 * vertices);
            if (indices.length == 0 || indices.length % 3 != 0) {
                throw new IllegalArgumentException(
                        "indices has " + indices.length + " values; need three for each triangle");
            }
            for (int index : indices) {
                Checks.within("an index", index, 0, vertices - 1);
            }
            parts.add(new Part(positions, normals, uvs, indices, texture, PackedColors.checkRgb(color)));
            return this;
        }

        private static void numbers(String name, float[] values, int count) {
            if (values.length != count) {
                throw new IllegalArgumentException(name + " has " + values.length + " numbers; need " + count);
            }
            for (float value : values) {
                Checks.number(name, value);
            }
        }

        /** The mesh, which needs 1 to 1,024 parts. */
        public ParticleMesh build() {
            Checks.within("the number of parts", parts.size(), 1, 1024);
            return new ParticleMesh(name, parts);
        }
    }
}

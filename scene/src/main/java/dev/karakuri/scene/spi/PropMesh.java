package dev.karakuri.scene.spi;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MToon;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
            int firstIndex, int indexCount, @Nullable ArgbImage texture) {
        /** The ARGB texel at a place of its repeating texture; white without one. */
        public int texel(double u, double v) {
            if (texture == null) {
                return 0xFFFFFFFF;
            }
            int x = Math.floorMod((long) Math.floor(u * texture.width()), texture.width());
            return texture.pixel(x, Math.floorMod((long) Math.floor(v * texture.height()), texture.height()));
        }
    }

    private final float[] vertices;
    private final int[] indices;
    private final List<Part> parts;
    private final @Nullable Loaded<CharacterModel> model;

    public PropMesh(float[] vertices, int[] indices, List<Part> parts) {
        this(vertices, indices, parts, null);
    }

    private PropMesh(float[] vertices, int[] indices, List<Part> parts, @Nullable Loaded<CharacterModel> model) {
        this.model = model;
        this.vertices = vertices;
        this.indices = indices;
        this.parts = List.copyOf(parts);
    }

    /** This mesh for its bounds and for rays, with a model to draw in its place. */
    public PropMesh drawnAs(Loaded<CharacterModel> model) {
        return new PropMesh(vertices, indices, parts, model);
    }

    /** What is drawn in its place, with its own materials; null if it is drawn with the scenery's shading. */
    public @Nullable Loaded<CharacterModel> model() {
        return model;
    }

    /** A model of the same triangles and colours, with matte materials of that shading. It does not sway or glow. */
    public Loaded<CharacterModel> toModel(SurfaceMaterial.Shading shading) {
        return toModel(shading, MToon.builder().build());
    }

    /** The same, with the values for MToon's shading, whose shade colour multiplies the texture. */
    public Loaded<CharacterModel> toModel(SurfaceMaterial.Shading shading, MToon mtoon) {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder(vertices.length / STRIDE);
        float units = 1 / CharacterModel.METRES_PER_UNIT;
        for (int at = 0; at < vertices.length; at += STRIDE) {
            int normal = at + NORMAL;
            mesh.vertex(
                            units * vertices[at],
                            units * vertices[at + 1],
                            -units * vertices[at + 2],
                            vertices[normal],
                            vertices[normal + 1],
                            -vertices[normal + 2],
                            vertices[at + UV],
                            vertices[at + UV + 1])
                    .color(
                            linear(vertices[at + COLOR]),
                            linear(vertices[at + COLOR + 1]),
                            linear(vertices[at + COLOR + 2]),
                            1);
        }
        CharacterModel.Builder built = CharacterModel.builder();
        Map<String, ArgbImage> images = new HashMap<>();
        for (Part part : parts) {
            for (int i = part.firstIndex; i < part.firstIndex + part.indexCount; i += 3) {
                mesh.triangle(indices[i], indices[i + 2], indices[i + 1]);
            }
            String name = "part" + part.firstIndex;
            boolean toon = shading == SurfaceMaterial.Shading.TOON;
            SurfaceMaterial.Builder surface = SurfaceMaterial.builder(
                            name, part.indexCount / 3, toon ? SurfaceMaterial.Shading.PBR : shading)
                    .metallic(0)
                    .mtoon(mtoon);
            if (part.texture != null) {
                images.put(name, part.texture);
                SurfaceTexture texture = SurfaceTexture.builder(name).build();
                if (shading == SurfaceMaterial.Shading.MTOON) {
                    surface.texture(SurfaceMaterial.Slot.SHADE, texture);
                }
                // Under a half, since mipmaps thin out what is finer than their texels.
                surface.texture(SurfaceMaterial.Slot.BASE_COLOR, texture)
                        .alphaMode(SurfaceMaterial.AlphaMode.MASK)
                        .alphaCutoff(0.4f);
            }
            built.surface(toon ? SurfaceMaterial.of(surface.build().toon()) : surface.build());
        }
        return Loaded.of(built.mesh(mesh.build()).build(), images, List.of());
    }

    private static float linear(float srgb) {
        return srgb <= 0.04045f ? srgb / 12.92f : (float) Math.pow((srgb + 0.055) / 1.055, 2.4);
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

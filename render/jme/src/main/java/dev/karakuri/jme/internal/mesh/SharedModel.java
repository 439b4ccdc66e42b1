package dev.karakuri.jme.internal.mesh;

import com.jme3.scene.VertexBuffer;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MToon;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.jme.internal.material.StockMaterials;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** What all copies of a model share: its surfaces' indices, its vertex colours and the widths of its outlines. */
final class SharedModel {
    /** MMD's and MToon's widths on the screen become those of a figure that fills the picture. */
    private static final float METRES_PER_MMD_EDGE = 0.003f;

    private static final float METRES_PER_SCREEN = 2;

    /** A surface that has triangles. */
    record Part(
            int index,
            SurfaceMaterial surface,
            @Nullable SurfaceTexture leadingTexture,
            VertexBuffer indices,
            boolean hasTangents,
            boolean outlined) {}

    final SkinnedMesh mesh;
    final List<Part> parts = new ArrayList<>();
    final @Nullable VertexBuffer colors;
    /** In metres for each vertex; empty if nothing is outlined. */
    final float[] outlineWidths;

    SharedModel(Loaded<CharacterModel> model) {
        mesh = model.asset().mesh();
        int[] all = mesh.indices();
        float[] widths = new float[mesh.vertexCount()];
        List<SurfaceMaterial> surfaces = model.asset().surfaces();
        int first = 0;
        for (int i = 0; i < surfaces.size(); i++) {
            SurfaceMaterial surface = surfaces.get(i);
            int[] own = Arrays.copyOfRange(all, first, first + 3 * surface.triangleCount());
            first += own.length;
            if (own.length > 0) {
                turnAnticlockwise(own);
                parts.add(new Part(
                        i,
                        surface,
                        StockMaterials.leadingTexture(surface),
                        VertexBuffers.indices(VertexBuffer.Usage.Static, own),
                        mesh.hasTangents() && mesh.tangent(own[0], new Vector4f()).w != 0,
                        outline(surface, model.images(), own, widths)));
            }
        }
        outlineWidths = parts.stream().anyMatch(Part::outlined) ? widths : new float[0];
        colors = mesh.hasColors() ? colors(mesh) : null;
    }

    private static void turnAnticlockwise(int[] indices) {
        for (int i = 0; i < indices.length; i += 3) {
            int second = indices[i + 1];
            indices[i + 1] = indices[i + 2];
            indices[i + 2] = second;
        }
    }

    /** Sets the widths of a surface's vertices, and returns whether it has an outline. */
    private boolean outline(SurfaceMaterial surface, Map<String, ArgbImage> images, int[] vertices, float[] dest) {
        float width = outlineWidth(surface);
        if (!(width > 0)) {
            return false;
        }
        SurfaceTexture texture = surface.texture(SurfaceMaterial.Slot.OUTLINE_WIDTH);
        ArgbImage image = texture == null ? null : images.get(texture.image());
        Vector2f uv = new Vector2f();
        for (int vertex : vertices) {
            dest[vertex] = width * mesh.edgeScale(vertex) * (image == null ? 1 : green(image, mesh.uv(vertex, uv)));
        }
        return true;
    }

    private static float outlineWidth(SurfaceMaterial surface) {
        if (surface.shading() == SurfaceMaterial.Shading.TOON) {
            return surface.toon().edge() ? METRES_PER_MMD_EDGE * surface.toon().edgeSize() : 0;
        }
        return switch (surface.shading() == SurfaceMaterial.Shading.MTOON
                ? surface.mtoon().outline()
                : MToon.Outline.NONE) {
            case NONE -> 0;
            case WORLD -> surface.mtoon().outlineWidth();
            case SCREEN -> METRES_PER_SCREEN * surface.mtoon().outlineWidth();
        };
    }

    private static float green(ArgbImage image, Vector2f uv) {
        int x = Math.floorMod((int) (uv.x * image.width()), image.width());
        int y = Math.floorMod((int) (uv.y * image.height()), image.height());
        return ((image.pixel(x, y) >> 8) & 255) / 255f;
    }

    private static VertexBuffer colors(SkinnedMesh mesh) {
        VertexBuffer buffer =
                VertexBuffers.floats(VertexBuffer.Type.Color, VertexBuffer.Usage.Static, 4, mesh.vertexCount());
        FloatBuffer data = VertexBuffers.begin(buffer, mesh.vertexCount());
        Vector4f color = new Vector4f();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            mesh.color(vertex, color);
            data.put(color.x).put(color.y).put(color.z).put(color.w);
        }
        VertexBuffers.finish(data, buffer);
        return buffer;
    }
}

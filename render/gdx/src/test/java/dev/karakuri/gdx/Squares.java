package dev.karakuri.gdx;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Builds a model of squares that face +Z, given in world metres, one material each. */
final class Squares {
    final CharacterModel.Builder model =
            CharacterModel.builder().bone(Bone.builder("root").build());
    private final SkinnedMesh.Builder mesh = SkinnedMesh.builder();
    private final Map<String, ArgbImage> images = new HashMap<>();
    private final Vector3f normal = new Vector3f(0, 0, 1);
    private boolean normalsPointOutward;
    private boolean backwards;
    private @Nullable Vector4f color;
    private @Nullable Vector4f tangent;
    private float edgeScale = 1;

    /** A material that the light does not change. */
    static ToonMaterial.Builder flat(float red, float green, float blue, float alpha) {
        return ToonMaterial.builder("flat", 2).diffuse(0, 0, 0, alpha).ambient(red, green, blue);
    }

    Squares image(String name, int width, int... argb) {
        images.put(name, ArgbImage.wrap(width, argb.length / width, argb));
        return this;
    }

    /** Sets the world normal of the squares that follow. */
    Squares normal(float x, float y, float z) {
        normal.set(x, y, z).normalize();
        return this;
    }

    /** Makes the squares that follow show their backs. */
    Squares backwards() {
        backwards = true;
        return this;
    }

    /** Gives the squares that follow normals away from their centres, along which an outline grows. */
    Squares outlined(float scale) {
        normalsPointOutward = true;
        edgeScale = scale;
        return this;
    }

    Squares square(ToonMaterial.Builder material) {
        return square(0, 0, 0, 1, material);
    }

    Squares square(SurfaceMaterial.Builder surface) {
        return square(0, 0, 0, 1, surface.build());
    }

    Squares square(float x, float y, float z, float half, ToonMaterial.Builder material) {
        return square(x, y, z, half, SurfaceMaterial.of(material.build()));
    }

    /** Gives the squares that follow a colour at every vertex. */
    Squares vertexColor(float red, float green, float blue, float alpha) {
        color = new Vector4f(red, green, blue, alpha);
        return this;
    }

    /** Gives the squares that follow a tangent, with a sign as glTF has it. */
    Squares tangent(float x, float y, float sign) {
        tangent = new Vector4f(x, y, 0, -sign);
        return this;
    }

    Squares square(float x, float y, float z, float half, SurfaceMaterial surface) {
        int first = mesh.vertexCount();
        float units = 1 / CharacterModel.METRES_PER_UNIT;
        for (int corner = 0; corner < 4; corner++) {
            int u = corner == 1 || corner == 2 ? 1 : 0;
            int v = corner / 2;
            float right = 2 * u - 1;
            float up = 1 - 2 * v;
            Vector3f n = normalsPointOutward ? new Vector3f(right, up, 0).normalize() : normal;
            mesh.vertex((x + right * half) * units, (y + up * half) * units, -z * units, n.x, n.y, -n.z, u, v)
                    .extraUv(1 - u, v)
                    .edgeScale(edgeScale)
                    .weight(0);
            if (color != null) {
                mesh.color(color.x, color.y, color.z, color.w);
            }
            if (tangent != null) {
                mesh.tangent(tangent.x, tangent.y, tangent.z, tangent.w);
            }
        }
        int second = first + (backwards ? 3 : 1);
        int fourth = first + (backwards ? 1 : 3);
        mesh.triangle(first, second, first + 2).triangle(first, first + 2, fourth);
        model.surface(surface);
        return this;
    }

    /** Adds vertices that no triangle uses, so that later indices are large. */
    Squares padding(int vertices) {
        for (int i = 0; i < vertices; i++) {
            mesh.vertex(0, 0, 0, 0, 0, 1, 0, 0);
        }
        return this;
    }

    Loaded<CharacterModel> build() {
        return Loaded.of(model.mesh(mesh.build()).build(), images, List.of());
    }
}

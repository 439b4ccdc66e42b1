package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.testkit.GltfValidator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlbInstancesTest {
    @TempDir
    Path folder;

    /** A triangle with a corner 0.8 m along +X. */
    private static Loaded<CharacterModel> model(SurfaceMaterial surface) {
        SkinnedMesh mesh = SkinnedMesh.builder()
                .vertex(10, 0, 0, 0, 0, -1, 0, 0)
                .color(0.25f, 1, 1, 1)
                .extraUv(0.5f, 0.75f)
                .vertex(0, 0, 0, 0, 0, -1, 1, 0)
                .vertex(0, 10, 0, 0, 0, -1, 0, 1)
                .triangle(0, 1, 2)
                .build();
        return Loaded.of(
                CharacterModel.builder().mesh(mesh).surface(surface).build(),
                Map.of("bark", ArgbImage.wrap(1, 1, new int[] {0x80402010})),
                List.of());
    }

    private static SurfaceMaterial bark() {
        SurfaceTexture texture = SurfaceTexture.builder("bark")
                .uvSet(1)
                .wrapU(SurfaceTexture.Wrap.MIRROR)
                .wrapV(SurfaceTexture.Wrap.CLAMP)
                .magFilter(SurfaceTexture.Filter.NEAREST)
                .scale(2, 3)
                .build();
        return SurfaceMaterial.builder("bark", 1, Shading.PBR)
                .roughness(0.25f)
                .emissive(4, 2, 0)
                .alphaMode(SurfaceMaterial.AlphaMode.MASK)
                .occlusionStrength(0.5f)
                .texture(Slot.BASE_COLOR, texture)
                .texture(Slot.OCCLUSION, texture)
                .build();
    }

    @Test
    void copiesReadBackInTheirPlacesWithTheirMaterial() throws IOException {
        GlbInstances glb = new GlbInstances();
        glb.addModel("unused", model(bark()));
        int tree = glb.addModel("tree", model(bark()));
        glb.addCopy(tree, new Matrix4d());
        glb.addCopy(
                tree, new Matrix4d().translation(3, 4, 5).rotateY(Math.PI / 2).scale(2));
        glb.write(folder.resolve("a.glb"));
        Loaded<CharacterModel> read = Gltf.loadModel(folder.resolve("a.glb"));
        SkinnedMesh mesh = read.asset().mesh();
        List<Vector3f> corners = new ArrayList<>();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            if (mesh.color(i, new Vector4f()).x == 0.25f) {
                corners.add(mesh.position(i, new Vector3f()).mul(0.08f, 0.08f, -0.08f));
                assertThat(mesh.extraUv(i, new Vector2f())).isEqualTo(new Vector2f(0.5f, 0.75f));
            }
        }
        assertThat(corners).hasSize(2);
        assertThat(corners.get(0).distance(0.8f, 0, 0) + corners.get(1).distance(3, 4, 3.4f))
                .isLessThan(1e-5f);
        SurfaceMaterial surface = read.asset().surfaces().get(0);
        SurfaceTexture texture = surface.texture(Slot.BASE_COLOR);
        assertThat(surface)
                .usingRecursiveComparison()
                .comparingOnlyFields("roughness", "emissive", "alphaMode", "occlusionStrength")
                .isEqualTo(bark());
        assertThat(texture)
                .usingRecursiveComparison()
                .ignoringFields("image")
                .isEqualTo(bark().texture(Slot.BASE_COLOR));
        assertThat(read.images().get(texture.image()).pixels()).containsExactly(0x80402010);
    }

    @Test
    void theValidatorFindsNothingInAnEmptyFileOrOneOfEveryShadingFarAway() throws Exception {
        GlbInstances glb = new GlbInstances();
        glb.write(folder.resolve("empty.glb"));
        for (SurfaceMaterial surface : List.of(
                bark(),
                SurfaceMaterial.builder("flat", 1, Shading.MTOON).build(),
                SurfaceMaterial.of(
                        ToonMaterial.builder("toon", 1).texture("bark").build()))) {
            glb.addCopy(glb.addModel(surface.name(), model(surface)), new Matrix4d().translation(1e9, 0, 0.5));
        }
        glb.write(folder.resolve("all.glb"));
        assertThat(GltfValidator.findings(List.of(folder.resolve("empty.glb"), folder.resolve("all.glb"))))
                .isEmpty();
    }

    @Test
    void aBadCopyIsRefusedByName() {
        GlbInstances glb = new GlbInstances();
        int tree = glb.addModel("tree", model(bark()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> glb.addCopy(tree + 1, new Matrix4d()))
                .withMessageContaining("model is 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> glb.addCopy(tree, new Matrix4d().scale(1, -1, 1)))
                .withMessageContaining("mirrored");
    }
}

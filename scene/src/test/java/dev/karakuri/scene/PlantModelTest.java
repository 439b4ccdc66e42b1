package dev.karakuri.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MToon;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scene.internal.lod.ModelProps;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.PropMesh;
import java.util.List;
import java.util.TreeMap;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PlantModelTest {
    private static final int SIDES = 12;

    /** An upright tube of twice {@link #SIDES} triangles for each ring, in model units. */
    private static SkinnedMesh.Builder tube(float radius, float height, int rings, SkinnedMesh.Builder dest) {
        int first = dest.vertexCount();
        for (int ring = 0; ring <= rings; ring++) {
            for (int side = 0; side < SIDES; side++) {
                float x = (float) Math.cos(2 * Math.PI * side / SIDES);
                float z = (float) Math.sin(2 * Math.PI * side / SIDES);
                dest.vertex(radius * x, height * ring / rings, radius * z, x, 0, z, 0, 0);
                int at = first + ring * SIDES + side;
                int next = first + ring * SIDES + (side + 1) % SIDES;
                if (ring < rings) {
                    dest.triangle(at, at + SIDES, next).triangle(next, at + SIDES, next + SIDES);
                }
            }
        }
        return dest;
    }

    private static SurfaceMaterial blended(int rings, float alpha) {
        return SurfaceMaterial.builder("alpha " + alpha, 2 * SIDES * rings, SurfaceMaterial.Shading.PBR)
                .baseColor(1, 1, 1, alpha)
                .alphaMode(SurfaceMaterial.AlphaMode.BLEND)
                .build();
    }

    private static Loaded<CharacterModel> model(SkinnedMesh.Builder mesh, SurfaceMaterial... surfaces) {
        CharacterModel.Builder model = CharacterModel.builder().mesh(mesh.build());
        List.of(surfaces).forEach(model::surface);
        return Loaded.of(model.build());
    }

    @Test
    void glassCountsForItsSizeAndAPlantOfGlassAloneHasTrianglesToMeet() {
        Prop crystal = PlantModel.of(model(tube(10, 25, 1, SkinnedMesh.builder()), blended(1, 0.3f)))
                .species
                .prop();
        assertThat(crystal.footprint()).isCloseTo(0.8f, within(1e-6f));
        assertThat(crystal.mesh(0, 0).triangleCount()).isEqualTo(2 * SIDES);
        SkinnedMesh.Builder three = tube(40, 25, 1, tube(10, 25, 1, tube(1, 25, 1, SkinnedMesh.builder())));
        Prop lamp = PlantModel.of(model(three, blended(1, 1), blended(1, 0.3f), blended(1, 0)))
                .species
                .prop();
        assertThat(lamp.footprint()).isCloseTo(0.8f, within(1e-6f));
        assertThat(lamp.mesh(0, 0).triangleCount()).isEqualTo(2 * SIDES);
    }

    @Test
    void aSlimTrunkKeepsItsHeightAndMostOfItsWidthAtTheCoarsestLevel() {
        SkinnedMesh.Builder tree = tube(30, 2, 1, tube(1, 100, 100, SkinnedMesh.builder()));
        Prop prop = PlantModel.of(model(tree, blended(100, 1), blended(1, 0.9f)))
                .species
                .prop();
        CharacterModel coarse = prop.mesh(0, Prop.LEVELS - 1).model().asset();
        assertThat(coarse.mesh().triangleCount()).isLessThan(200);
        double area = 0;
        int[] corners = coarse.mesh().indices();
        for (int at = 0; at < 3 * coarse.surfaces().get(0).triangleCount(); at += 3) {
            Vector3f first = coarse.mesh().position(corners[at], new Vector3f());
            Vector3f second =
                    coarse.mesh().position(corners[at + 1], new Vector3f()).sub(first);
            area += second.cross(coarse.mesh()
                                    .position(corners[at + 2], new Vector3f())
                                    .sub(first))
                            .length()
                    / 2;
        }
        assertThat(area / (2 * Math.PI * 100)).isBetween(0.7, 1.0);
    }

    @Test
    void anImpostorTakesTheShadeOfItsMToonMaterial() {
        SurfaceMaterial skin = SurfaceMaterial.builder("skin", 2 * SIDES, SurfaceMaterial.Shading.MTOON)
                .baseColor(0.8f, 0.5f, 1, 1)
                .mtoon(MToon.builder()
                        .shadeColor(0.4f, 0.5f, 0.25f)
                        .shadingShift(0.3f)
                        .build())
                .build();
        Prop prop = PlantModel.builder(model(tube(10, 25, 1, SkinnedMesh.builder()), skin))
                .impostor(9)
                .build()
                .species
                .prop();
        SurfaceMaterial card =
                prop.mesh(0, Prop.LEVELS).model().asset().surfaces().get(0);
        assertThat(card.mtoon().shadeColor()).isEqualTo(new Vector3f(0.5f, 1, 0.25f));
        assertThat(card.mtoon().shadingShift()).isEqualTo(0.3f);
        assertThat(card.texture(SurfaceMaterial.Slot.SHADE))
                .isNotNull()
                .isEqualTo(card.texture(SurfaceMaterial.Slot.BASE_COLOR));
    }

    @Test
    void anImpostorIsTintedOnlyWhereItsMeshIs() {
        Prop tree = ModelProps.of(model(tube(10, 25, 8, SkinnedMesh.builder()), blended(8, 1)), false);
        float[] vertices = tree.mesh(0, 0).vertices();
        for (int at = 0; at < vertices.length; at += PropMesh.STRIDE) {
            vertices[at + PropMesh.TINT_GLOW_SWAY] = vertices[at + 1] > 1 ? 1 : 0;
        }
        float[] card = ModelProps.withLevels(tree, new TreeMap<>(), 9)
                .mesh(0, Prop.LEVELS)
                .vertices();
        assertThat(card[PropMesh.TINT_GLOW_SWAY]).isCloseTo(1, within(1e-6f));
        assertThat(card[card.length - PropMesh.STRIDE + PropMesh.TINT_GLOW_SWAY])
                .isZero();
    }
}

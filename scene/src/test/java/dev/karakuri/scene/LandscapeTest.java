package dev.karakuri.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.ScatterEdits;
import dev.karakuri.scene.internal.lod.ModelProps;
import dev.karakuri.scene.spi.GroundTile;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.PropBatches;
import dev.karakuri.scene.spi.PropMesh;
import dev.karakuri.scene.spi.PropStream;
import dev.karakuri.scene.spi.SceneryParts;
import dev.karakuri.scene.spi.View;
import dev.karakuri.testkit.Allocations;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class LandscapeTest {
    private static final String WOOD = """
            'ground': {'hillHeight': 8, 'clearings': [{'centre': [5, 0], 'radius': 12, 'earthRadius': 3}],
                       'paths': [{'points': [[5, 0], [5, -80]], 'width': 3}]},
            'scatter': [{'range': 80, 'kinds': [{'model': 'builtin:post', 'radius': [0.5, 2], 'core': 0.3}]},
                        {'range': 20, 'inClearings': true, 'shadows': false,
                         'kinds': [{'model': 'builtin:post', 'radius': [0.2, 0.3]}]}]""";

    private static Landscape wood(long seed) throws AssetException {
        return Landscape.of(Fixtures.scene(WOOD).scenery(), seed);
    }

    private static PropStream stream(Landscape land) {
        return new PropStream(SceneryParts.of(land.scenery()), land.seed(), land.vegetation()::visibleField);
    }

    private static View lookingNorth(double x, double z) {
        View view = new View();
        view.setEye(x, 6, z, new Matrix4f().perspective(0.8f, 1.8f, 0.1f, 500).get(new float[16]));
        view.setFocus(x, z);
        return view;
    }

    private static int instances(PropStream stream, View view, boolean casters) {
        stream.collect(view, casters);
        return stream.batches().all().stream()
                .mapToInt(PropBatches.Batch::count)
                .sum();
    }

    @Test
    void treesKeepOffTheClearingAndThePathAndGrassOffTheEarth() throws AssetException {
        for (int seed = 0; seed < 3; seed++) {
            for (int layer = 0; layer < 2; layer++) {
                Discs discs = wood(seed).layers().get(layer).window(-15, -50, 25, 20, new Discs());
                double fromCentre = Double.POSITIVE_INFINITY;
                double fromPath = Double.POSITIVE_INFINITY;
                for (int i = 0; i < discs.size(); i++) {
                    fromCentre = Math.min(fromCentre, Math.hypot(discs.x(i) - 5, discs.y(i)) - discs.radius(i));
                    if (discs.y(i) < 0) {
                        fromPath = Math.min(fromPath, Math.abs(discs.x(i) - 5) - discs.radius(i));
                    }
                }
                double open = layer == 0 ? 12 : 3;
                assertThat(fromCentre).isBetween(open, open + 0.6);
                assertThat(fromPath).isBetween(1.5, 2.1);
            }
        }
    }

    @Test
    void theGroundIsLevelInAClearingAndRollsOutside() throws AssetException {
        Landscape land = wood(1);
        assertThat(land.height(14, 7)).isCloseTo(0, within(0.0));
        var heights = IntStream.range(0, 2000)
                .mapToDouble(i -> land.height(50 + i, -i))
                .summaryStatistics();
        assertThat(heights.getMax() - heights.getMin()).isBetween(4.0, 8.0);
    }

    @Test
    void whatASeedGivesIsPinned() throws AssetException {
        Landscape land = wood(1);
        assertThat(land.height(100, -70)).isEqualTo(2.9591066768617242);
        Discs trees = land.layers().get(0).window(20, 20, 40, 40, new Discs());
        assertThat(trees.size() + " from " + trees.x(0)).isEqualTo("30 from 25.66893557973512");
    }

    @Test
    void aViewShowsAsMuchFarAwayAsNearTheOriginAndOnlyWhatIsAhead() throws AssetException {
        PropStream stream = stream(wood(1));
        int near = instances(stream, lookingNorth(300, 300), true);
        int far = instances(stream, lookingNorth(1e7, -1e7), true);
        int allRound =
                wood(1).layers().get(0).window(230, 230, 370, 370, new Discs()).size();
        assertThat((double) far / near).isCloseTo(1, within(0.15));
        assertThat((double) near / allRound).isBetween(0.15, 0.3);
        assertThat(stream.batches().all()).allMatch(level -> level.count() > 0);
    }

    @Test
    void comingBackShowsTheSameAndAWarmViewAllocatesNothing() throws AssetException {
        PropStream stream = stream(wood(1));
        View home = lookingNorth(100, 100);
        int first = instances(stream, home, false);
        float[] before = stream.batches().all().get(0).instances().clone();
        int values = stream.batches().all().get(0).count() * PropBatches.STRIDE;
        instances(stream, lookingNorth(5000, 0), false);
        assertThat(instances(stream, home, false)).isEqualTo(first).isGreaterThan(instances(stream, home, true));
        instances(stream, home, false);
        assertThat(Arrays.copyOf(stream.batches().all().get(0).instances(), values))
                .isEqualTo(Arrays.copyOf(before, values));
        assertThat(Allocations.whenWarm(50, () -> stream.collect(home, false))).isZero();
    }

    @Test
    void aPropStandsWhereItIsPutAndEditsReachTheLayers() throws AssetException {
        Landscape land = Landscape.of(
                Fixtures.scene(
                                WOOD
                                        + ", 'props': [{'model': 'builtin:acrobat', 'position': [5, 1, -9], 'turn': 90, 'scale': 2}]")
                        .scenery(),
                1);
        PropStream stream = stream(land);
        stream.collect(lookingNorth(5, 10), false);
        PropBatches.Batch prop = stream.batches().all().get(0);
        assertThat(prop.model()).isNotNull();
        assertThat(Arrays.copyOf(prop.instances(), 12))
                .containsExactly(new float[] {0, 0, -0.16f, 5, 0, 0.16f, 0, 1, -0.16f, 0, 0, -9}, within(1e-6f));
        land.vegetation().edit(0, ScatterEdits.none().clear(Area.circle(0, 0, 500)));
        assertThat(instances(stream, lookingNorth(5, 10), true)).isEqualTo(1);
        assertThat(land.layers().get(0).edits().size()).isEqualTo(1);
    }

    @Test
    void aGroundTileLiesOnTheGroundAndKnowsItsBareEarth() throws AssetException {
        Landscape land = wood(1);
        float[] vertices = new float[GroundTile.FLOATS];
        GroundTile.fill(SceneryParts.of(land.scenery()).ground(), 1, 0, -64, 16, vertices);
        int row = (int) Math.sqrt((double) GroundTile.FLOATS / GroundTile.STRIDE);
        for (int column = 1; column < 13; column++) {
            int at = (3 * row + column) * GroundTile.STRIDE;
            assertThat((double) vertices[at + 1]).isCloseTo(land.height(column - 1, -62), within(1e-5));
            assertThat(Arrays.copyOfRange(vertices, at + 7, at + 10))
                    .containsExactly(new float[] {column - 6, 0, 1.5f}, within(1e-5f));
        }
        assertThat(Arrays.stream(GroundTile.indices()).max()).hasValue(row * row - 1);
    }

    @Test
    void aPropTakesItsMaterialsTextureTransformAndIgnoresTheAlphaOfAnOpaqueOne() {
        SurfaceTexture texture =
                SurfaceTexture.builder("bark").offset(0.5f, 0.25f).build();
        CharacterModel model = CharacterModel.builder()
                .mesh(Fixtures.post().mesh())
                .bone(Fixtures.post().bones().get(0))
                .surface(SurfaceMaterial.builder("bark", 3, SurfaceMaterial.Shading.PBR)
                        .texture(SurfaceMaterial.Slot.BASE_COLOR, texture)
                        .twoSided(true)
                        .build())
                .material(
                        ToonMaterial.builder("glass", 1).diffuse(1, 1, 1, 0.2f).build())
                .build();
        PropMesh mesh = ModelProps.of(
                        Loaded.of(model, Map.of("bark", ArgbImage.wrap(1, 1, new int[] {0x00123456})), List.of()),
                        false)
                .mesh(0, 0);
        assertThat(mesh.triangleCount()).isEqualTo(6);
        assertThat(mesh.parts().get(0).texel(0, 0)).isEqualTo(0xFF123456);
        assertThat(Arrays.copyOfRange(mesh.vertices(), PropMesh.UV, PropMesh.UV + 2))
                .containsExactly(0.5f, 0.25f);
    }

    @Test
    void aUsersModelGetsCoarserLevels() {
        int cells = 100;
        SkinnedMesh.Builder sheet = SkinnedMesh.builder();
        for (int row = 0; row <= cells; row++) {
            for (int column = 0; column <= cells; column++) {
                sheet.vertex(column - 50, row, 0, 0, 0, -1, 0, 0);
                int corner = row * (cells + 1) + column;
                if (row < cells && column < cells) {
                    sheet.triangle(corner, corner + cells + 1, corner + 1)
                            .triangle(corner + 1, corner + cells + 1, corner + cells + 2);
                }
            }
        }
        Prop prop = ModelProps.of(
                Loaded.of(CharacterModel.builder()
                        .mesh(sheet.build())
                        .material(ToonMaterial.builder("all", 2 * cells * cells).build())
                        .build()),
                false);
        assertThat(prop.footprint()).isCloseTo(4, within(1e-4f));
        assertThat(IntStream.range(0, Prop.LEVELS)
                        .map(level -> prop.mesh(0, level).triangleCount()))
                .containsExactly(2 * cells * cells, 2 * 48 * 48, 2 * 16 * 16);
    }
}

package dev.karakuri.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterEdits;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.testkit.Allocations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class VegetationTest {
    private static final Loaded<CharacterModel> POST = Loaded.of(Fixtures.acrobat());
    private static final PlantModel PLAIN = PlantModel.of(POST);

    private final PlantHit hit = new PlantHit();

    private static double slope(double x, double z) {
        return 100 + x / 2;
    }

    private static ScatterField wood() {
        return ScatterField.of(Scatter.builder()
                .kind(DiscKind.of("post", Radii.uniform(0.8, 1.6)).withCore(0.25))
                .coverage(0.3)
                .build());
    }

    /** Posts at their own size, at x = 0 and 10 on the axis. */
    private static ScatterField two() {
        return ScatterField.of(Scatter.builder()
                .kind(DiscKind.of("post", Radii.uniform(0.8, 0.8)).withCore(0.5))
                .coverage(0)
                .fixed(0, 0, 0.8, 0)
                .fixed(10, 0, 0.8, 0)
                .build());
    }

    private static int look(PlantStream stream, Vector3f eye, Vector3f target) {
        stream.advance(eye.x, eye.z);
        stream.collect(
                eye,
                new Matrix4f().perspective(1, 1.8f, 0.1f, 500).lookAt(eye, target, new Vector3f(0.001f, 1, 0)),
                false);
        return IntStream.range(0, stream.batchCount()).map(stream::count).sum();
    }

    @Test
    void plantsStandOnTheTerrainWithTheirSizeTurnTiltAndSlope() {
        Discs discs = wood().window(0, 0, 60, 60, new Discs());
        PlantModel tree = PlantModel.builder(POST).size(0.5, 2).tilt(0.2).build();
        PlantModel rock = PlantModel.builder(POST).align(1).turn(0).sink(0.25).build();
        Matrix4d place = new Matrix4d();
        List<Double> tilts = new ArrayList<>();
        List<Double> sizes = new ArrayList<>();
        for (int i = 0; i < discs.size(); i++) {
            Vector3d foot = new Vector3d(discs.x(i), slope(discs.x(i), 0), discs.y(i));
            Vector3d up =
                    tree.transform(discs, i, VegetationTest::slope, place).transformDirection(new Vector3d(0, 1, 0));
            assertThat(place.getTranslation(new Vector3d())).isEqualTo(foot);
            tilts.add(up.angle(new Vector3d(0, 1, 0)));
            sizes.add(up.length() * 0.8 / discs.radius(i));
            rock.transform(discs, i, VegetationTest::slope, place);
            assertThat(place.transformDirection(new Vector3d(0, 1, 0)).angle(new Vector3d(-1, 2, 0)))
                    .isLessThan(1e-6);
            assertThat(place.transformDirection(new Vector3d(0, 0, 1)).angle(new Vector3d(0, 0, 1)))
                    .isLessThan(1e-6);
            assertThat(place.transformPosition(new Vector3d(0, 0.5, 0)).distance(foot))
                    .isLessThan(1e-6);
        }
        assertThat(Collections.max(tilts)).isBetween(0.19, 0.2);
        assertThat(Collections.min(sizes)).isBetween(0.5, 0.55);
        assertThat(Collections.max(sizes)).isBetween(1.95, 2.0);
    }

    @Test
    void aRayMeetsTrianglesAndAWalkerTrunksUnlessTheyAreHidden() {
        Vegetation posts = Vegetation.builder((x, z) -> 5)
                .shadowlessLayer(
                        two().withEdits(ScatterEdits.none()
                                .clear(Area.circle(0, 0, 50))
                                .plant(30, 0, 0.8, 0)),
                        50,
                        PLAIN)
                .layer(two(), 50, PlantModel.builder(POST).turn(0).build())
                .build();
        Vector3f eye = new Vector3f(-5, 6, 0.1f);
        Vector3f east = new Vector3f(3, 0, 0);
        assertThat(posts.raycast(eye, east, 100, hit)).isTrue();
        assertThat(List.of(hit.layer(), hit.kind())).containsExactly(1, 0);
        // Half way up, the pyramid's edge is where |x| + |z| = 0.4.
        assertThat(hit.distance()).isCloseTo(4.7, within(1e-5));
        assertThat(hit.point(new Vector3f()).distance(-0.3f, 6, 0.1f)).isLessThan(1e-5f);
        assertThat(hit.normal(new Vector3f()).distance(new Vector3f(-1, 0.4f, 1).normalize()))
                .isLessThan(1e-5f);
        assertThat(hit.transform(new Matrix4f()).equals(new Matrix4f().translation(0, 5, 0), 1e-5f))
                .isTrue();
        assertThat(posts.raycast(new Vector3f(-5, 6, 0.5f), east, 100, hit)).isFalse();
        assertThat(posts.raycast(eye, east, 4.6, hit)).isFalse();
        assertThat(posts.raycast(new Vector3f(10.1f, 50, 0.1f), new Vector3f(0, -1, 0), 100, hit))
                .isTrue();
        assertThat(hit.distance()).isCloseTo(43.5, within(1e-4));
        assertThat(posts.sweep(-5, 0, 0.3, 50, 0, hit)).isTrue();
        assertThat(hit.distance()).isCloseTo(4.3, within(1e-9));
        assertThat(hit.point(new Vector3f())).isEqualTo(new Vector3f(-0.4f, 5, 0));

        long first = hit.id();
        posts.hide(1, first);
        posts.edit(1, ScatterEdits.none().plant(0, 20, 1, 0));
        assertThat(posts.raycast(eye, east, 100, hit)).isTrue();
        assertThat(hit.distance()).isCloseTo(14.7, within(1e-5));
        posts.hide(1, hit.id());
        assertThat(posts.sweep(-5, 0, 0.3, 50, 0, hit)).isTrue();
        assertThat(hit.layer()).isZero();
        assertThat(posts.field(1).edits().size()).isEqualTo(1);
        posts.show(1, first);
        assertThat(posts.sweep(-5, 0, 0.3, 50, 0, hit)).isTrue();
        assertThat(hit.id()).isEqualTo(first);
        assertThat(Allocations.whenWarm(50, () -> {
                    posts.raycast(eye, east, 100, hit);
                    posts.sweep(-5, 0, 0.3, 50, 0, hit);
                }))
                .isZero();
    }

    @Test
    void aWalkerPassesADiscThatHasNoGround() {
        Vegetation posts = Vegetation.builder((x, z) -> x < 5 ? Double.NaN : 2)
                .layer(two(), 50, PLAIN)
                .build();
        assertThat(posts.sweep(-5, 0, 0.3, 10, 0, hit)).isFalse();
        assertThat(posts.sweep(-5, 0, 0.3, 50, 0, hit)).isTrue();
        assertThat(hit.point(new Vector3f())).isEqualTo(new Vector3f(9.6f, 2, 0));
    }

    @Test
    void aRayPassesThroughTheHolesOfATexture() {
        CharacterModel leafy = CharacterModel.builder()
                .mesh(POST.asset().mesh())
                .bone(POST.asset().bones().get(0))
                .surface(SurfaceMaterial.builder("leaves", 4, SurfaceMaterial.Shading.PBR)
                        .texture(
                                SurfaceMaterial.Slot.BASE_COLOR,
                                SurfaceTexture.builder("hole").build())
                        .alphaMode(SurfaceMaterial.AlphaMode.MASK)
                        .build())
                .build();
        for (int texel : new int[] {0x10FFFFFF, 0xF0FFFFFF}) {
            PlantModel plant =
                    PlantModel.of(Loaded.of(leafy, Map.of("hole", ArgbImage.wrap(1, 1, new int[] {texel})), List.of()));
            Vegetation posts =
                    Vegetation.builder((x, z) -> 0).layer(two(), 50, plant).build();
            assertThat(posts.raycast(new Vector3f(-5, 1, 0.1f), new Vector3f(1, 0, 0), 100, hit))
                    .isEqualTo(texel < 0);
        }
    }

    @Test
    void theStreamGivesEachLevelAtItsDistanceAndFollowsEdits() {
        Loaded<CharacterModel> low = Loaded.of(Fixtures.post());
        PlantModel plant = PlantModel.builder(POST)
                .turn(0)
                .tints(0xFF8000)
                .simpler(20, low)
                .impostor(40)
                .build();
        Vegetation posts = Vegetation.builder(VegetationTest::slope)
                .layer(two(), 100, plant)
                .build();
        PlantStream stream = new PlantStream(posts);
        Vector3f target = new Vector3f(0, 100, 0);
        assertThat(look(stream, new Vector3f(-15, 100, 0), target)).isEqualTo(2);
        assertThat(List.of(stream.model(0), stream.model(1))).containsExactly(POST, low);
        assertThat(Arrays.copyOf(stream.instances(1), stream.stride()))
                .containsExactly(
                        new float[] {0.08f, 0, 0, 10, 0, 0.08f, 0, 105, 0, 0, -0.08f, 0, 1, 128 / 255f, 0, 1},
                        within(1e-5f));
        Set<Integer> cards = new HashSet<>();
        for (Vector3f from : List.of(
                new Vector3f(-60, 5, 0), new Vector3f(0, 5, 60), new Vector3f(50, 60, -50), new Vector3f(0, 300, 45))) {
            assertThat(look(stream, new Vector3f(from).add(target), target)).isEqualTo(2);
            int card = IntStream.range(0, stream.batchCount())
                    .filter(batch -> stream.count(batch) > 0)
                    .findFirst()
                    .orElseThrow();
            cards.add(card);
            SkinnedMesh mesh = stream.model(card).asset().mesh();
            assertThat(mesh.triangleCount()).isBetween(8, 32);
            Vector3f across = mesh.position(14, new Vector3f())
                    .sub(mesh.position(10, new Vector3f()))
                    .mul(1, 1, -1);
            assertThat(Math.abs(across.angleCos(from))).isLessThan(0.3f);
            assertThat(stream.model(card).images().values().iterator().next().pixels())
                    .contains(0xFFFF0000, 0x00FF0000);
        }
        assertThat(cards).hasSize(4).doesNotContain(0, 1);
        posts.edit(0, ScatterEdits.none().clear(Area.circle(10, 0, 1)));
        assertThat(look(stream, new Vector3f(-15, 100, 0), target)).isEqualTo(1);
        posts.hide(0, posts.field(0).window(-1, -1, 1, 1, new Discs()).id(0));
        assertThat(look(stream, new Vector3f(-15, 100, 0), target)).isZero();
    }

    @Test
    void aRunThroughTheWoodDoesALittleInEachFrameAndShowsWhatAColdStreamWould() {
        AtomicInteger samples = new AtomicInteger();
        Scatter counted = Scatter.builder()
                .radii(Radii.uniform(0.8, 1.6))
                .coverage(0.3)
                .density((x, z) -> samples.incrementAndGet() > 0 ? 1 : 0)
                .build();
        Vegetation wood = Vegetation.builder((x, z) -> z > 40 ? Double.NaN : 0)
                .layer(ScatterField.of(counted), 100, PLAIN)
                .build();
        PlantStream stream = new PlantStream(wood);
        look(stream, new Vector3f(0, 2, 0), new Vector3f(9, 2, 0));
        int cold = samples.get();
        int shown = 0;
        for (int x = 1; x <= 200; x++) {
            samples.set(0);
            shown = look(stream, new Vector3f(x, 2, 0), new Vector3f(x + 9, 2, 0));
            assertThat(samples.get()).isLessThan(cold / 15);
        }
        assertThat(shown)
                .isGreaterThan(300)
                .isEqualTo(look(new PlantStream(wood), new Vector3f(200, 2, 0), new Vector3f(209, 2, 0)));
        assertThat(look(stream, new Vector3f(200, 2, 50), new Vector3f(200, 2, 90)))
                .isZero();
    }

    @Test
    void aDetailedModelGetsSimplerOnesWithItsMaterial() {
        SkinnedMesh.Builder sheet = SkinnedMesh.builder();
        for (int at = 0; at < 101 * 101; at++) {
            int row = at / 101;
            sheet.vertex(at % 101 - 50, row, 0, 0, 0, -1, 0, 0).color(0, 1, 0, 1);
            if (row < 100 && at % 101 < 100) {
                sheet.triangle(at, at + 101, at + 1).triangle(at + 1, at + 101, at + 102);
            }
        }
        SurfaceMaterial brass = SurfaceMaterial.builder("brass", 20_000, SurfaceMaterial.Shading.PBR)
                .roughness(0.3f)
                .build();
        PlantModel plant = PlantModel.of(Loaded.of(
                CharacterModel.builder().mesh(sheet.build()).surface(brass).build()));
        PlantStream stream = new PlantStream(
                Vegetation.builder((x, z) -> 0).layer(two(), 50, plant).build());
        assertThat(IntStream.range(0, 3)
                        .map(batch -> stream.model(batch).asset().mesh().triangleCount()))
                .containsExactly(20_000, 2 * 48 * 48, 2 * 16 * 16);
        CharacterModel coarse = stream.model(2).asset();
        assertThat(coarse.surfaces().get(0).roughness()).isEqualTo(0.3f);
        assertThat(coarse.materials().get(0).triangleCount()).isEqualTo(2 * 16 * 16);
        assertThat(coarse.mesh().color(9, new Vector4f())).isEqualTo(new Vector4f(0, 1, 0, 1));
    }

    @Test
    void badArgumentsAreRefusedByNameAndChangeNothing() {
        ScatterField field = two();
        Vegetation posts =
                Vegetation.builder((x, z) -> 0).layer(field, 50, PLAIN).build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> posts.edit(0, ScatterEdits.none().plant(0, 0, 1, 3)))
                .withMessageContaining("kind is 3");
        assertThatIllegalArgumentException().isThrownBy(() -> posts.hide(1, 0)).withMessageContaining("layer is 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> posts.raycast(new Vector3f(), new Vector3f(), 1, hit))
                .withMessageContaining("direction");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Vegetation.builder((x, z) -> 0).layer(field, 50))
                .withMessageContaining("1 kinds and there are 0 models");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PlantModel.builder(POST).size(2, 1))
                .withMessageContaining("most is 1");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> PlantModel.of(Loaded.of(CharacterModel.builder().build())))
                .withMessageContaining("triangles");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> look(new PlantStream(posts), new Vector3f(), new Vector3f()))
                .withMessageContaining("not finite");
        assertThat(posts.visibleField(0)).isSameAs(field);
        assertThat(posts.layerCount()).isEqualTo(1);
    }
}

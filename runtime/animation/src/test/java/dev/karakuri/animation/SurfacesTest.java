package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.NodeFigures.vertex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurfacesTest {
    private static final SurfaceMaterial SKIN = SurfaceMaterial.builder("skin", 0, SurfaceMaterial.Shading.MTOON)
            .baseColor(0.214f, 1, 0, 0.5f)
            .texture(
                    SurfaceMaterial.Slot.BASE_COLOR,
                    SurfaceTexture.builder("skin.png").build())
            .texture(
                    SurfaceMaterial.Slot.NORMAL,
                    SurfaceTexture.builder("bumps.png").uvSet(1).build())
            .mtoon(MToon.builder()
                    .shadeColor(0.5f, 0, 0)
                    .outline(MToon.Outline.WORLD)
                    .outlineWidth(0.01f)
                    .build())
            .build();

    @Test
    void everyMaterialHasBothForms() {
        ToonMaterial toon = ToonMaterial.builder("toon", 0)
                .diffuse(0.5f, 0, 1, 1)
                .texture("toon.png")
                .build();
        CharacterModel model = CharacterModel.builder()
                .surface(SKIN)
                .material(toon)
                .term("authors", "someone")
                .build();
        ToonMaterial likeness = model.materials().get(0);
        assertThat(likeness.diffuse().equals(new Vector4f(0.5f, 1, 0, 1), 1e-3f))
                .isTrue();
        assertThat(likeness.texture()).isEqualTo("skin.png");
        assertThat(likeness.edge()).isTrue();
        assertThat(model.materials().get(1)).isSameAs(toon);
        assertThat(model.surfaces().get(1).baseColor().x()).isCloseTo(0.214f, within(1e-3f));
        assertThat(model.textureNames()).containsExactly("skin.png", "bumps.png", "toon.png");
        assertThat(model.terms()).isEqualTo(Map.of("authors", "someone"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurfaceMaterial.builder("m", 0, SurfaceMaterial.Shading.TOON));
    }

    /** A setter that stored into its neighbour's field would show as two accessors that changed, or none. */
    @Test
    void eachNumberSetOnABuilderComesBackFromTheAccessorOfItsName() throws ReflectiveOperationException {
        List<Supplier<Object>> builders = List.of(
                MToon::builder,
                () -> SurfaceTexture.builder("image"),
                () -> SurfaceMaterial.builder("m", 0, SurfaceMaterial.Shading.PBR),
                () -> ToonMaterial.builder("m", 0));
        int checked = 0;
        for (Supplier<Object> fresh : builders) {
            for (Method setter : fresh.get().getClass().getMethods()) {
                int count = setter.getParameterCount();
                if (count > 0 && Stream.of(setter.getParameterTypes()).allMatch(type -> type == float.class)) {
                    Object builder = setter.invoke(
                            fresh.get(), Arrays.copyOf(new Object[] {0.125f, 0.25f, 0.375f, 0.625f}, count));
                    Object built = builder.getClass().getMethod("build").invoke(builder);
                    assertThat(built.getClass().getMethod(setter.getName()).invoke(built))
                            .as(setter.getName())
                            .isEqualTo(List.of(
                                            0.125f,
                                            new Vector2f(0.125f, 0.25f),
                                            v(0.125, 0.25, 0.375),
                                            new Vector4f(0.125f, 0.25f, 0.375f, 0.625f))
                                    .get(count - 1));
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(30);
    }

    @Test
    void eachChangeReachesItsOwnValue() {
        MaterialChange change = MaterialChange.adding(MaterialChange.ALL)
                .emissive(1, 0, 0)
                .matcapColor(2, 0, 0)
                .rimColor(3, 0, 0)
                .outlineColor(4, 0, 0)
                .uvScale(5, 0)
                .specular(6, 0, 0)
                .ambient(7, 0, 0)
                .edgeColor(8, 0, 0, 0)
                .sphereTint(9, 0, 0, 0)
                .toonTint(10, 0, 0, 0)
                .baseColor(0, 0, 0, -0.25f)
                .build();
        Puppet puppet = Puppet.of(CharacterModel.builder()
                .material(ToonMaterial.builder("m", 0).build())
                .morph(Morph.builder("m", Morph.Kind.MATERIAL)
                        .material(change)
                        .restWeight(1)
                        .build())
                .build());
        MaterialState state = puppet.palette().materials().get(0);
        assertThat(List.of(
                        state.emissive().x(),
                        state.matcapColor().x(),
                        state.rimColor().x(),
                        state.outlineColor().x(),
                        state.uvScaleAdd().x(),
                        state.specular().x(),
                        state.ambient().x(),
                        state.edgeColor().x(),
                        state.sphereAdd().x(),
                        state.toonAdd().x(),
                        state.diffuse().w()))
                .containsExactly(1f, 3f, 3f, 4f, 5f, 6f, 7.5f, 8f, 9f, 10f, 0.75f);
    }

    @Test
    void aMorphChangesASurfaceAndItsLikeness() {
        MaterialChange change = MaterialChange.adding(0)
                .baseColor(0.786f, 0, 0, 0)
                .shadeColor(0, 1, 0)
                .uvOffset(0.5f, 0)
                .build();
        Puppet puppet = Puppet.of(CharacterModel.builder()
                .surface(SKIN)
                .morph(Morph.builder("blush", Morph.Kind.MATERIAL)
                        .material(change)
                        .restWeight(1)
                        .build())
                .build());
        MaterialState state = puppet.palette().materials().get(0);
        assertThat(state.diffuse().x()).isCloseTo(1, within(1e-3f));
        assertNear(state.shadeColor(), v(0.5, 1, 0));
        assertThat(state.uvOffsetAdd().x()).isEqualTo(0.5f);
        puppet.morph(0).setWeight(0);
        assertThat(puppet.skin().materials().get(0).baseColor()).isEqualTo(SKIN.baseColor());
        assertThatIllegalStateException()
                .isThrownBy(() -> MaterialChange.multiplying(0).uvScale(1, 1));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0.8, 0.8, 1",
        "0.25, 0, 0.6, 0.8, 0",
        "7, 0, 0, 0.8, 0",
        "0, 0.4, 0.8, 0.8, 1",
        "0, 0.6, 0.8, 0, 1"
    })
    void expressionsHoldEachOtherBackAsVrmSays(float happy, float shout, float blink, float vowel, float wink) {
        CharacterModel.Builder model = CharacterModel.builder()
                .morph(Morph.builder("lids", Morph.Kind.VERTEX).build());
        List<ExpressionRules.Builder> rules = List.of(
                ExpressionRules.builder().blends(ExpressionRules.Role.BLINK),
                ExpressionRules.builder()
                        .binary(true)
                        .blocks(ExpressionRules.Role.MOUTH)
                        .blocks(ExpressionRules.Role.LOOK),
                ExpressionRules.builder().role(ExpressionRules.Role.BLINK).blocks(ExpressionRules.Role.BLINK),
                ExpressionRules.builder().role(ExpressionRules.Role.MOUTH),
                ExpressionRules.builder().role(ExpressionRules.Role.BLINK).binary(true));
        for (int i = 0; i < rules.size(); i++) {
            model.morph(Morph.builder("e" + i, Morph.Kind.GROUP)
                    .member(0, i == 2 ? 1 : 0)
                    .expression(rules.get(i).build())
                    .build());
        }
        Puppet puppet = Puppet.of(model.build());
        float[] weights = {happy, shout, 0.8f, 0.8f, 0.8f};
        for (int i = 0; i < weights.length; i++) {
            puppet.morph(i + 1).setWeight(weights[i]);
        }
        assertThat(puppet.palette().morphWeights())
                .containsExactly(
                        new float[] {blink, Math.min(1, happy), Math.round(shout), blink, vowel, wink}, within(1e-6f));
    }

    @Test
    void coloursTangentsAndMorphedNormalsComeThrough() {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        for (int i = 0; i < 100; i++) {
            mesh.vertex(1, 0, 0, 0, 1, 0, 0, 0).weight(0);
            if (i == 1) {
                mesh.color(1, 0, 0, 0.5f).tangent(1, 0, 0, -1);
            }
        }
        Morph dent = Morph.builder("dent", Morph.Kind.VERTEX)
                .vertex(0, 1, 0, 0)
                .vertex(1, 0, 4, 0, 2, 0, 0)
                .build();
        Puppet puppet =
                playing(skeleton(Bone.builder("a")).mesh(mesh.build()).morph(dent), holding("a", STILL, aboutZ(90)));
        puppet.morph(0).setWeight(0.5f);
        SkinnedMesh built = puppet.model().mesh();
        assertThat(IntStream.of(0, 1, 99).mapToObj(vertex -> built.color(vertex, new Vector4f()).w))
                .containsExactly(1f, 0.5f, 1f);
        assertThat(Arrays.copyOfRange(puppet.skin().vertices(), 6, 12))
                .containsExactly(new float[] {-2, 1, 0, -1, 1, 0}, within(1e-5f));
        assertThat(Arrays.copyOfRange(puppet.skin().tangents(), 4, 8))
                .containsExactly(new float[] {0, 1, 0, -1}, within(1e-5f));
        assertThat(built.tangent(1, new Vector4f())).isEqualTo(new Vector4f(1, 0, 0, -1));
        assertNear(dent.normalOffset(1, new Vector3f()), v(2, 0, 0));
    }
}

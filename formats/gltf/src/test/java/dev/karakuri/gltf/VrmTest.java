package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SpringChain;
import dev.karakuri.animation.SpringCollider;
import dev.karakuri.animation.SpringSettings;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VrmTest {
    private static CharacterModel avatar(int version) throws AssetException {
        Loaded<CharacterModel> loaded = GltfSample.load(
                version == 0 ? VrmSamples.version0() : VrmSamples.version1("'rotation': {'source': 1}"));
        assertThat(loaded.warnings()).isEmpty();
        return loaded.asset();
    }

    @Test
    void version0IsTurnedHalfRoundWithItsClips() throws IOException {
        CharacterModel old = avatar(0);
        Posed.expect(Posed.vertices(old), 0, 1, -0.5, -1, 1, -0.5, 0, 2, -0.5);
        Posed.expect(Posed.vertices(old, old.clip("move"), 1), -1, 1, -0.5, -2, 1, -0.5, -1, 1, -1.5);
        Posed.expect(Posed.vertices(avatar(1)), 0, 1, 0.5, 1, 1, 0.5, 0, 2, 0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void bothVersionsGiveOneHumanoidAndTheSameExpressions(int version) throws IOException {
        CharacterModel model = avatar(version);
        assertThat(Stream.of(HumanBone.HIPS, HumanBone.HEAD, HumanBone.LEFT_THUMB_PROXIMAL)
                        .map(model.humanoid()::bone))
                .containsExactly(0, 1, 5);
        Puppet puppet = Puppet.of(model);
        puppet.morph("blink").setWeight(1);
        assertThat(puppet.morph("face.blink").effectiveWeight()).isEqualTo(0.5f);
        puppet.morph("happy").setWeight(0.5f);
        MaterialState skin = puppet.skin().materials().get(0);
        assertThat(skin.baseColor().distance(0.5f, 0.75f, 0.25f, 1)).isLessThan(1e-6f);
        assertThat(skin.uvOffsetAdd()).isEqualTo(new Vector2f(0.25f, -0.125f));
        puppet.lookAt(100, 1, 0, 1);
        puppet.update(1);
        assertThat(puppet.morph("wide").effectiveWeight()).isCloseTo(0.5f, within(1e-3f));
    }

    @Test
    void expressionsHoldBackBlinking() throws IOException {
        Puppet puppet = Puppet.of(avatar(1));
        puppet.morph("blink").setWeight(1);
        puppet.morph("happy").setWeight(0.5f);
        puppet.morph("shock").setWeight(0.4f);
        assertThat(puppet.morph("face.blink").effectiveWeight()).isEqualTo(0.25f);
        puppet.morph("shock").setWeight(0.6f);
        assertThat(puppet.morph("face.blink").effectiveWeight()).isZero();
    }

    @Test
    void termsAreAsTheFileGivesThemWithTheDefaultsOfVersion1() throws IOException {
        assertThat(avatar(0).name()).isEqualTo("Old");
        assertThat(avatar(0).terms()).isEqualTo(Map.of("author", "A", "commercialUssageName", "Disallow"));
        assertThat(avatar(1).terms())
                .containsEntry("authors", "A, B")
                .containsEntry("allowRedistribution", "true")
                .containsEntry("commercialUsage", "personalNonProfit");
    }

    @Test
    void springsOfVersion0TakeAllBelowTheirRootInUnitysSpace() throws IOException {
        SpringChain chain = avatar(0).springChains().get(0);
        assertThat(chain.links()).extracting(SpringChain.Link::bone).containsExactly(3, 4, 5);
        SpringSettings settings = chain.links().get(0).settings();
        assertThat(List.of(settings.stiffness(), settings.drag())).containsExactly(2f, 1f);
        assertThat(settings.gravityDirection().angle(new Vector3f(-1, 0, 1))).isLessThan(1e-3f);
        assertThat(chain.colliders().get(0).start()).isEqualTo(new Vector3f(1, 2, -3));
    }

    @Test
    void springsOfVersion1EndInATailAndHaveEveryShape() throws IOException {
        SpringChain chain = avatar(1).springChains().get(0);
        assertThat(chain.links()).extracting(SpringChain.Link::tailBone).containsExactly(4, 5);
        assertThat(chain.links().get(1).settings().radius()).isEqualTo(0.125f);
        assertThat(chain.center()).isZero();
        List<SpringCollider> shapes = chain.colliders();
        assertThat(List.of(
                        shapes.get(0).end().y(),
                        shapes.get(1).normal().y(),
                        shapes.get(2).radius()))
                .containsExactly(1f, 1f, 2f);
        assertThat(shapes).extracting(SpringCollider::isInside).containsExactly(false, false, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'rotation': {'source': 1, 'weight': 0.5}     | 0.5
            'roll': {'source': 1, 'rollAxis': 'Z'}       | 1
            'roll': {'source': 1, 'rollAxis': 'X'}       | 0
            'aim': {'source': 5, 'aimAxis': 'NegativeY'} | 2.5708
            """)
    void constraintsTurnANodeWithTheHead(String constraint, float radians) throws IOException {
        Puppet puppet =
                Puppet.of(GltfSample.load(VrmSamples.version1(constraint)).asset());
        puppet.bone(1).setLocalRotation(new Quaternionf().rotationZ(1));
        Vector3f x = puppet.bone(6).rotation(new Quaternionf()).transform(new Vector3f(1, 0, 0));
        Posed.expect(List.of(x), Math.cos(radians), Math.sin(radians), 0);
    }

    @Test
    void aPartThatNamesNothingIsLeftOutWithAWarning() throws IOException {
        String text = new String(VrmSamples.version1("'rotation': {'source': 9}"), StandardCharsets.ISO_8859_1)
                .replace("\"index\": 1", "\"index\": 7")
                .replace("\"center\": 0", "\"center\": 8");
        assertThat(GltfSample.codes(GltfSample.load(text.getBytes(StandardCharsets.ISO_8859_1))))
                .containsExactly("bad-constraint", "bad-spring", "bad-expression");
    }

    @Test
    void anAnimationDrivesExpressionsAndEyes() throws IOException {
        Motion clip = Gltf.loadClips(GltfSample.source(Map.of("hello.vrma", VrmSamples.animation())), "hello.vrma")
                .asset()
                .get(0);
        assertThat(clip.name()).isEqualTo("hello");
        Puppet puppet = Puppet.of(Objects.requireNonNull(clip.sourceModel()));
        puppet.play(clip);
        puppet.seek(1);
        assertThat(Stream.of("happy", "lookLeft", "lookRight")
                        .map(name -> Math.round(100 * puppet.morph(name).weight())))
                .containsExactly(100, 100, 0);
        Vector3f sight =
                puppet.humanBone(HumanBone.LEFT_EYE).rotation(new Quaternionf()).transform(new Vector3f(0, 0, 1));
        assertThat(sight.distance(0.1736f, 0, 0.9848f)).isLessThan(1e-3f);
    }
}

package dev.karakuri.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.ParticleBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesignerImportTest {
    private static Vector3f oldest(String text, double seconds) throws IOException {
        return Samples.play(Samples.load(text).asset(), seconds).position(0, new Vector3f());
    }

    @Test
    void aPexIsAuthoredWithYDownAndTurnsClockwise() throws IOException {
        Loaded<Effect> loaded = Samples.load(Samples.PEX);
        ParticleBuffer buffer = Samples.play(loaded.asset(), 1);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.asset().isLooping()).isTrue();
        assertThat(buffer.count()).isEqualTo(11);
        assertThat(buffer.position(0, new Vector3f()).distance(1, 8, 0)).isLessThan(1e-4f);
        assertThat(buffer.width(0)).isEqualTo(6);
        assertThat(buffer.angle(0)).isCloseTo((float) -Math.PI / 2, within(1e-5f));
        assertThat(buffer.color(0)).isEqualTo(0xff0000);
        assertThat(buffer.alpha(0)).isCloseTo(0.5f, within(0.004f));
        assertThat(buffer.spriteEmitter(0).blend()).isEqualTo(Blend.ADDITIVE);
    }

    @Test
    void aPropertyListHasYUpUnlessItIsFlipped() throws IOException {
        assertThat(oldest(Samples.plist("speed", 10, "angle", 90, "gravityy", -4), 1).y)
                .isCloseTo(8, within(1e-4f));
        assertThat(oldest(Samples.plist("speed", 10, "angle", 90, "yCoordFlipped", -1), 1).y)
                .isCloseTo(-10, within(1e-4f));
    }

    @Test
    void radialAndTangentialAccelerationFollowCocos() throws IOException {
        double x = 0;
        double y = 0;
        double speedX = 30;
        double speedY = 0;
        for (int step = 0; step < 15_000; step++) {
            double distance = Math.max(1e-9, Math.hypot(x, y));
            speedX += (-20 * x - 25 * y) / distance * 1e-4;
            speedY += (-20 * y + 25 * x) / distance * 1e-4;
            x += speedX * 1e-4;
            y += speedY * 1e-4;
        }
        Vector3f ours =
                oldest(Samples.plist("speed", 30, "radialAcceleration", -20, "tangentialAcceleration", 25), 1.5);
        assertThat(ours.distance((float) x, (float) y, 0)).isLessThan(0.02f * (float) Math.hypot(x, y));
    }

    @Test
    void radialModeGoesFromTheGreatestRadiusToTheLeast() throws IOException {
        String file = Samples.plist("emitterType", 1, "maxRadius", 100, "minRadius", 20, "rotatePerSecond", 90);
        assertThat(oldest(file, 0).distance(-100, 0, 0)).isLessThan(1e-3f);
        assertThat(oldest(file, 1).distance(0, -60, 0)).isLessThan(1e-3f);
    }

    @Test
    void noLifespanWithAVarianceIsABurstOfWhichHalfLive() throws IOException {
        String file = Samples.plist(
                "maxParticles", 1000, "particleLifespan", 0, "ParticleLifeSpanVariance", 1, "duration", 0.01);
        assertThat(Samples.play(Samples.load(file).asset(), 0.001).count()).isBetween(450, 550);
    }

    @Test
    void anEmbeddedTextureIsUsedWhereNoFileIs() throws IOException {
        Loaded<Effect> loaded = Samples.load(
                Samples.utf8(Samples.plist("textureImageData", Samples.packed(Images.encodePng(Samples.DOT)))),
                Map.of());
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.images().get("dot.png").pixels()).isEqualTo(Samples.DOT.pixels());
    }

    @Test
    void aTextureThatDoesNotInflateOrInflatesTooFarIsOneWarning() throws IOException {
        Map<String, String> reasons = Map.of(
                "H4sIAAAAAAAAA/8=", "does not inflate", Samples.packed(new byte[(64 << 20) + 1]), "limit of 64 MiB");
        for (Map.Entry<String, String> broken : reasons.entrySet()) {
            Loaded<Effect> loaded =
                    Samples.load(Samples.utf8(Samples.plist("textureImageData", broken.getKey())), Map.of());
            assertThat(loaded.images()).isEmpty();
            assertThat(loaded.warnings()).singleElement().asString().contains("line 7", broken.getValue(), "soft dot");
        }
    }

    @Test
    void anExternalEntityIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "7");
        String file = Samples.plist("speed", "&other;")
                .replace(".dtd\">", ".dtd\" [<!ENTITY other SYSTEM \"" + other.toUri() + "\">]>");
        assertThatThrownBy(() -> Samples.load(file))
                .hasMessageStartingWith("file: line 2: ")
                .hasMessageContaining("entities");
    }

    @Test
    void aBrokenFileNamesItsLineAndAnOddBlendWarns() throws IOException {
        assertThatThrownBy(() -> Samples.load("\n" + Samples.plist("speed", "fast")))
                .hasMessageStartingWith("file: line 8: speed is \"fast\"");
        assertThatThrownBy(() -> Samples.load(Samples.PEX.replace("<gravity", "<<gravity")))
                .hasMessageStartingWith("file: line 9: is not valid XML");
        assertThatThrownBy(() -> Samples.load(Samples.plist("maxParticles", 2e9)))
                .hasMessageStartingWith("file: line 7: maxParticles");
        assertThat(Samples.load(Samples.plist("blendFuncSource", 774)).warnings())
                .extracting(Problem::code)
                .containsExactly("not-imported");
    }

    @Test
    void aFlippedListTurnsAllFlightHalfRoundButMirrorsAnOrbit() throws IOException {
        Function<Integer, String> flying =
                flip -> Samples.plist("speed", 30, "angle", 20, "gravityx", 5, "gravityy", -4, "yCoordFlipped", flip);
        assertThat(oldest(flying.apply(-1), 1).add(oldest(flying.apply(1), 1)).length())
                .isLessThan(1e-4f);
        // The push is worked out from the place, which is flipped, and is then flipped itself.
        assertThat(oldest(Samples.plist("speed", 30, "radialAcceleration", 20, "yCoordFlipped", -1), 1).x)
                .isCloseTo(-20, within(0.01f));
        String orbit =
                Samples.plist("emitterType", 1, "maxRadius", 10, "minRadius", -1, "angle", 30, "yCoordFlipped", -1);
        assertThat(oldest(orbit, 1).distance(-8.66f, 5, 0)).isLessThan(0.01f);
    }

    private static double mean(String file, double seconds, ToDoubleBiFunction<ParticleBuffer, Integer> value)
            throws IOException {
        ParticleBuffer buffer = Samples.play(Samples.load(file).asset(), seconds);
        return IntStream.range(0, buffer.count())
                .mapToDouble(i -> value.applyAsDouble(buffer, i))
                .average()
                .orElseThrow();
    }

    /** A burst, so that all are of one age. */
    private static String burst(String element) {
        return "<particleEmitterConfig><maxParticles value='9000'/><emissionRate value='2000000'/><duration value='0.004'/><particleLifeSpan value='100'/>"
                + element + "</particleEmitterConfig>";
    }

    @Test
    void aRangeIsDrawnBeforeItIsClamped() throws IOException {
        String list = Samples.plist(
                "maxParticles",
                9000,
                "emissionRate",
                2e6,
                "duration",
                0.004,
                "particleLifespan",
                100,
                "startParticleSize",
                10,
                "startParticleSizeVariance",
                60,
                "startColorVarianceRed",
                1,
                "startColorBlue",
                1,
                "startColorVarianceBlue",
                1,
                "startColorVarianceAlpha",
                1);
        // Of -50 to 70, seven twelfths are positive, with a mean of 35.
        assertThat(mean(list, 0.01, ParticleBuffer::width)).isCloseTo(35 * 7 / 12.0, within(0.8));
        assertThat(mean(list, 0.01, (buffer, i) -> (buffer.color(i) >> 16) / 255.0))
                .isCloseTo(0.25, within(0.015));
        assertThat(mean(list, 0.01, (buffer, i) -> (buffer.color(i) & 255) / 255.0))
                .isCloseTo(0.75, within(0.015));
        assertThat(mean(list, 50, ParticleBuffer::alpha)).isCloseTo(0.125, within(0.01));
    }

    @Test
    void starlingClampsOnlyTheColourThatItShows() throws IOException {
        String pex = burst(
                "<startColor red='3' alpha='1'/><finishColor red='-1'/><startParticleSize value='8'/><finishParticleSize value='-1'/>");
        assertThat(mean(pex, 62.5, (buffer, i) -> (buffer.color(i) >> 16) / 255.0))
                .isCloseTo(0.5, within(0.01));
        assertThat(mean(pex, 50, ParticleBuffer::width)).isCloseTo(4.05, within(0.01));
    }

    @Test
    void aRadiusMayBeDrawnNegative() throws IOException {
        String pex = burst("<emitterType value='1'/><maxRadiusVariance value='10'/>");
        assertThat(mean(pex, 0.01, (buffer, i) -> buffer.position(i, new Vector3f()).x))
                .isCloseTo(0, within(0.3));
    }

    @Test
    void limitsAndNestingAreHeld() throws IOException {
        String nested = Samples.plist("speed", 10)
                .replace(
                        "</dict>",
                        "<key>extra</key><dict><key>speed</key><real>99</real></dict><key>rotationIsDir</key><true/></dict>");
        assertThat(oldest(nested, 1).x).isCloseTo(10, within(1e-4f));
        assertThat(Samples.load(nested).asset().emitters().get(0).isAligned()).isTrue();
        assertThatThrownBy(() -> Samples.load(Samples.plist("maxParticles", 0)))
                .hasMessageContaining("need at least 1");
        assertThatThrownBy(() -> Samples.load(Samples.plist("life", 1, "particleLifespan", 2e6)))
                .hasMessageContaining("life is 2000000");
    }

    @Test
    void aBinaryListIsTheSameEffectAsItsXml() throws IOException {
        String xml = Samples.plist(
                        "speed", 10.25, "angle", -70, "configName", "火花 with a long name", "startColorRed", 0.3)
                .replace(
                        "</dict>",
                        "<key>rotationIsDir</key><true/><key>yCoordFlipped</key><integer>-1</integer><key>more</key><array><date>2020-01-01T00:00:00Z</date><dict/></array><key>textureImageData</key><data>"
                                + Samples.packed(Images.encodePng(Samples.DOT)) + "</data></dict>");
        byte[] binary = Samples.binary(xml);
        assertThat(Effects.recognizes(binary)).isTrue();
        assertThat(Samples.json(Samples.load(binary, Map.of())))
                .contains("火花", "images")
                .isEqualTo(Samples.json(Samples.load(Samples.utf8(xml), Map.of())));
        assertThatThrownBy(() -> Samples.load(Arrays.copyOf(binary, binary.length - 3)))
                .hasMessageContaining("damaged binary property list");
        assertThat(Effects.recognizes(Samples.binary("<plist><dict><key>frames</key><dict/></dict></plist>")))
                .isFalse();
    }
}

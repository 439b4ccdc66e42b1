package dev.karakuri.physics;

import static dev.karakuri.physics.Ponytail.simulated;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.PmdDocument;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs are chaotic, so real models are held to bounds that sound set-ups of Bullet meet and faulty ones miss. */
class PhysicsCorpusTest {
    private static final String MIKU = "appearance_miku/appearance_miku.pmx";

    /** In Gene, a weight that hangs 96 units from the head by design. */
    private static final String PENDULUM = "前クローク2_2錘";

    private static final float TENTH_OF_A_MILLIMETRE = 1e-4f / CharacterModel.METRES_PER_UNIT;

    @ParameterizedTest
    @CsvSource({MIKU + ", 40", "mokou/mokou_A.pmd, 75", "gene/Gene.pmx, 60"})
    void hairAndClothSwingThroughADanceWithoutStretching(String file, int leastMoved) throws IOException {
        CharacterModel model = model(file);
        List<Vector3f> rest = positions(Puppet.of(model));
        int head = model.findBone("頭");
        Set<Integer> moved = new HashSet<>();
        double stretch = 0;
        Puppet keyed = Puppet.of(model);
        try (Puppet puppet = simulated(model)) {
            keyed.play(dance());
            puppet.play(dance());
            for (int second = 0; second <= 30; second++, keyed.update(1), puppet.fastForward(1)) {
                List<Vector3f> plain = positions(keyed);
                List<Vector3f> now = positions(puppet);
                for (int bone = 0; bone < now.size(); bone++) {
                    if (now.get(bone).distance(plain.get(bone)) > 0.01 && bone != model.findBone(PENDULUM)) {
                        moved.add(bone);
                        double atRest = rest.get(bone).distance(rest.get(head));
                        stretch = Math.max(stretch, now.get(bone).distance(now.get(head)) - atRest);
                    }
                }
            }
        }
        assertThat(moved).hasSizeGreaterThanOrEqualTo(leastMoved);
        assertThat(stretch).isLessThanOrEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {MIKU, "mokou/mokou_A.pmd", "gene/Gene.pmx", "uka/MS_Uka.pmx", "low_miku/miku.pmd"})
    void hairOnAnIdleModelComesToRest(String file) throws IOException {
        try (Puppet puppet = simulated(model(file))) {
            puppet.fastForward(290 / 30.0);
            for (int frame = 0; frame < 10; frame++) {
                List<Vector3f> before = positions(puppet);
                puppet.update(1 / 30.0);
                assertThat(furthest(before, positions(puppet))).isLessThan(TENTH_OF_A_MILLIMETRE);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {MIKU, "mokou/mokou_A.pmd"})
    void longHairAsSpringsIsNearerToBulletsThanItsKeysAreAndComesToRest(String file) throws IOException {
        CharacterModel model = model(file);
        Puppet springs = Puppet.of(model);
        springs.setPhysics(SpringPhysics.engine());
        Puppet keyed = Puppet.of(model);
        double springsOff = 0;
        double keysOff = 0;
        try (Puppet bullet = simulated(model)) {
            for (Puppet puppet : List.of(bullet, springs, keyed)) {
                puppet.play(dance()).seek(9);
            }
            for (int step = 0; step < 50; step++) {
                List.of(bullet, springs, keyed).forEach(puppet -> puppet.update(0.2));
                springsOff += furthest(positions(bullet), positions(springs));
                keysOff += furthest(positions(bullet), positions(keyed));
            }
        }
        assertThat(springsOff).isLessThan(keysOff);
        springs.baseLayer().stop(0.5);
        springs.fastForward(8);
        List<Vector3f> before = positions(springs);
        springs.update(1 / 30.0);
        assertThat(furthest(before, positions(springs))).isLessThan(TENTH_OF_A_MILLIMETRE);
    }

    @Test
    void hairOnAnIdleModelFallsByItsWeight() throws IOException {
        try (Puppet puppet = simulated(model(MIKU))) {
            puppet.fastForward(10);
            assertThat(furthest(positions(Puppet.of(puppet.model())), positions(puppet)))
                    .isBetween(1.5, 4.0);
        }
    }

    @Test
    void theFrameRateChangesNoBit() throws IOException {
        List<Vector3f> expected = afterTwoSeconds(60);
        for (double fps : new double[] {0.5, 24, 30, 144}) {
            assertThat(afterTwoSeconds(fps)).as("at %s fps", fps).isEqualTo(expected);
        }
    }

    private static List<Vector3f> afterTwoSeconds(double fps) throws IOException {
        try (Puppet puppet = simulated(model(MIKU))) {
            puppet.play(dance());
            for (int frame = 0; frame < 2 * fps; frame++) {
                puppet.fastForward(1 / fps);
            }
            return positions(puppet);
        }
    }

    private static double furthest(List<Vector3f> from, List<Vector3f> to) {
        return IntStream.range(0, from.size())
                .mapToDouble(bone -> from.get(bone).distance(to.get(bone)))
                .max()
                .orElseThrow();
    }

    private static List<Vector3f> positions(Puppet puppet) {
        return IntStream.range(0, puppet.model().bones().size())
                .mapToObj(bone -> Ponytail.position(puppet, bone))
                .toList();
    }

    private static CharacterModel model(String file) throws IOException {
        byte[] bytes = Files.readAllBytes(Corpus.path("mmd/models/" + file));
        return (file.endsWith(".pmd")
                        ? Mmd.build(PmdDocument.read(bytes, file).asset())
                        : Mmd.build(PmxDocument.read(bytes, file).asset()))
                .asset();
    }

    private static Motion dance() throws IOException {
        return Mmd.loadMotion(Corpus.path("mmd/motions/wavefile.vmd")).asset();
    }
}

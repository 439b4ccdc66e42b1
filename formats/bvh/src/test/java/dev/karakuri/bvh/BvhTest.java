package dev.karakuri.bvh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.testkit.Damage;
import java.io.ByteArrayInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BvhTest {
    static final String ARM = """
            HIERARCHY
            ROOT Base
            {
              OFFSET 0 1 0
              CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
              JOINT Upper part
              {
                OFFSET 1 0 0
                CHANNELS 3 Zrotation Xrotation Yrotation
                End Site
                {
                  OFFSET 0 2 0
                }
              }
            }
            MOTION
            Frames: 2
            Frame Time: .25
            0 1 0 0 0 0 0 0 0
            5 1 0 0 0 0 90 90 0
            """;

    /** A body with legs of 0.9 units, times {@code unit}, that steps 1 forwards on a floor at -0.5. */
    static String body(float unit, boolean zUp) {
        String turns = "CHANNELS 3 Zrotation Xrotation Yrotation\n";
        StringBuilder text =
                new StringBuilder("HIERARCHY\nROOT Hips { OFFSET 0 0 0 CHANNELS 3 Xposition Yposition Zposition\n");
        for (String chain : List.of(
                "LeftUpLeg .1 0,LeftLeg 0 -.5,LeftFoot 0 -.4",
                "RightUpLeg -.1 0,RightLeg 0 -.5,RightFoot 0 -.4",
                "Spine 0 .2,Head 0 .4,},LeftArm .2 .3,LeftForeArm .3 0,LeftHand .3 0,},},},RightArm -.2 .3,RightForeArm -.3 0,RightHand -.3 0,}")) {
            for (String joint : chain.split(",", -1)) {
                String[] cells = joint.split(" ", -1);
                text.append(
                        joint.equals("}")
                                ? "}\n"
                                : "JOINT " + cells[0] + " { OFFSET "
                                        + point(unit, zUp, Float.parseFloat(cells[1]), Float.parseFloat(cells[2]), 0)
                                        + " " + (cells[0].equals("LeftArm") ? turns : ""));
            }
            text.append("}}}\n");
        }
        return text + "}\nMOTION\nFrames: 2\nFrame Time: 0.1\n" + point(unit, zUp, 0, 0.4f, 0) + " 0 0 0\n"
                + point(unit, zUp, 0, 0.4f, 1) + " 0 0 0\n";
    }

    private static String point(float unit, boolean zUp, float x, float y, float z) {
        return x * unit + " " + (zUp ? -z : y) * unit + " " + (zUp ? y : z) * unit;
    }

    static Loaded<Motion> load(byte[] bytes) throws AssetException {
        return Bvh.loadMotion(name -> new ByteArrayInputStream(bytes), "clip.bvh");
    }

    static Motion motion(String text) {
        try {
            return load(text.getBytes(StandardCharsets.UTF_8)).asset();
        } catch (AssetException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Vector3f tipAtTheEnd(Motion motion) {
        Puppet puppet = Puppet.of(motion.sourceModel());
        puppet.play(motion);
        puppet.update(motion.duration());
        return puppet.bone("Upper part_End").position(new Vector3f());
    }

    @ParameterizedTest
    @CsvSource({"Zrotation Xrotation, 6, 1, 2", "Xrotation Zrotation, 4, 1, 0"})
    void turnsApplyInTheOrderOfTheirChannels(String order, float x, float y, float z) {
        Motion motion = motion(ARM.replace("3 Zrotation Xrotation", "3 " + order));
        assertThat(motion.boneKeyCount()).isEqualTo(6);
        assertThat(motion.name()).isEqualTo("clip");
        assertThat(motion.duration()).isEqualTo(0.25);
        assertThat(tipAtTheEnd(motion).distance(x, y, z)).isLessThan(1e-5f);
    }

    @Test
    void positionsMayHoldTheOffsetOrNot() {
        Motion relative = motion(ARM.replace("\n0 1 0 0", "\n0 0 0 0").replace("\n5 1 0", "\n5 0 0"));
        assertThat(tipAtTheEnd(relative).distance(6, 1, 2)).isLessThan(1e-5f);
    }

    @Test
    void aFileAsPeopleSaveItGivesTheSame() throws AssetException {
        for (byte[] bytes : List.of(
                ("\uFEFF\n" + ARM.replace("\n", " \r\n\r\n")).getBytes(StandardCharsets.UTF_8),
                ARM.replace("\n", "\r").getBytes(StandardCharsets.UTF_8),
                ARM.getBytes(StandardCharsets.UTF_16),
                ARM.replace("part\n  {", "part {")
                        .replace("Frames: ", "frames :")
                        .replace("rotation", "ROTATION")
                        .strip()
                        .getBytes(StandardCharsets.UTF_8))) {
            assertThat(Bvh.recognizes(bytes)).isTrue();
            assertThat(load(bytes).warnings()).isEmpty();
            assertThat(tipAtTheEnd(load(bytes).asset())).isEqualTo(tipAtTheEnd(motion(ARM)));
        }
    }

    @ParameterizedTest(name = "unit {0}, Z up {1}")
    @CsvSource({"1, false", "100, false", "39.37, true"})
    void anyUnitUpAxisAndFloorGiveTheSameStep(float unit, boolean zUp) {
        Puppet puppet = Puppet.of(motion(body(2, false)).sourceModel());
        Vector3f rest = puppet.humanBone(HumanBone.LEFT_FOOT).position(new Vector3f());
        puppet.play(motion(body(unit, zUp)));
        puppet.update(0.1);
        assertThat(puppet.humanBone(HumanBone.LEFT_FOOT)
                        .position(new Vector3f())
                        .distance(rest.add(0, 0, 2)))
                .isLessThan(2e-3f);
        assertThat(puppet.humanBone(HumanBone.HEAD).position(new Vector3f()).y - rest.y)
                .isCloseTo(3, within(2e-3f));
    }

    @ParameterizedTest
    @CsvSource({"1 2", "-", "1 -.", "1 2.5e", "1 2 3 4 5 6 7 8 -2.5E-"})
    void aCutFileKeepsItsWholeFrames(String tail) throws AssetException {
        Loaded<Motion> cut =
                load(ARM.replace("Frames: 2", "Frames: 999999999").concat(tail).getBytes(StandardCharsets.UTF_8));
        assertThat(cut.asset().duration()).isEqualTo(0.25);
        assertThat(cut.warnings()).extracting(Problem::code).containsExactly("truncated");
    }

    @Test
    void junkAfterTheLastFrameIsLeftOut() throws AssetException {
        Loaded<Motion> signed = load((ARM + "# exported by hand\n1 2 3").getBytes(StandardCharsets.UTF_8));
        assertThat(signed.asset().duration()).isEqualTo(0.25);
        assertThat(signed.warnings())
                .extracting(Problem::message)
                .singleElement()
                .asString()
                .startsWith("line 21");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Time: .25   | Time: 0,25  | line 18: found "0,25"; need the frame time, with a decimal point
            Time: .25   | Time: 0     | the frame time is 0.0
            3 Zrotation | 3 Zscale    | line 9: found "Zscale"; need a channel
            0 1 0 0 0 0 0 0 0 | 0 1 0 | line 19: the frame does not hold one value for each of the 9 channels
            90 90       | 90 NaN      | line 20: found "NaN"
            """)
    void aFaultIsNamedWithItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> load(ARM.replace(good, bad).getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anEndlessChainIsRefused() {
        byte[] deep = ("HIERARCHY ROOT a" + "{ OFFSET 0 0 0 JOINT a".repeat(100_000)).getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> load(deep)).hasMessageContaining("more than 256 in one chain");
    }

    @Test
    void everyCutAndDamagedByteGivesAMotionOrOurException() {
        BvhFuzzer.seeds().forEach(seed -> Damage.everyByte(seed, BvhFuzzer::fuzzerTestOneInput));
    }
}

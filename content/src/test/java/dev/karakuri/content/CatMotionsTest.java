package dev.karakuri.content;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.Puppet;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Lengths are in metres. */
class CatMotionsTest {
    private static final CharacterModel MODEL = Mmd.build(Cat.modelDocument()).asset();
    /** In model units. */
    private static final float PAW_RADIUS = 0.6f;

    private static final List<String> SIDES = List.of("左", "右");

    private static final List<String> MOTIONS =
            List.of("idle", "walk", "dance", "wave", "run", "jump", "fall", "land", "turn", "attack");

    /** Stored scenes play them. */
    @Test
    void theReleasedModelAndMotionsKeepEveryBit() {
        List<byte[]> files = List.of(
                Cat.modelDocument().toBytes(),
                Cat.idleDocument().toBytes(),
                Cat.walkDocument().toBytes(),
                Cat.danceDocument().toBytes(),
                Cat.waveDocument().toBytes());
        assertEquals(
                List.of(-466284374, 1766170230, -783691484, 1268743422, -1930889046),
                files.stream().map(Arrays::hashCode).toList());
    }

    @Test
    void everyMotionIsABuiltIn() {
        assertTrue(Builtins.names().containsAll(MOTIONS));
        for (String name : MOTIONS) {
            assertEquals(name, ((Motion) Builtins.find(name).asset()).name());
        }
        assertNull(Cat.motionDocument("cat"));
    }

    @Test
    void aJumpEndsAsTheFallStartsAndTheOthersEndStanding() {
        List<Vector3f> standing = frames(Cat.jump()).get(0);
        assertEndsAt(Cat.jump(), frames(Cat.fall()).get(0));
        assertEndsAt(Cat.land(), standing);
        assertEndsAt(Cat.attack(), standing);
        standing.forEach(bone -> bone.rotateY((float) Math.PI / 2));
        assertEndsAt(Cat.turn(), standing);
    }

    private static void assertEndsAt(Motion motion, List<Vector3f> pose) {
        List<Vector3f> last = frames(motion).get(motion.lastFrame());
        for (String name : List.of("頭", "左手首", "右手首", "左ひざ", "右ひざ", "左つま先", "右つま先")) {
            int bone = MODEL.findBone(name);
            assertEquals(0, last.get(bone).distance(pose.get(bone)), 0.005, motion.name() + " " + name);
        }
    }

    @Test
    void theBlowLandsWhenThePawIsAhead() {
        Motion attack = Cat.attack();
        List<Vector3f> paw = path(frames(attack), MODEL.findBone("右手首"));
        float furthest = paw.stream().map(at -> at.z).reduce(0f, Math::max);
        assertEquals("hit", attack.eventName(0));
        assertEquals(furthest, paw.get((int) Math.round(30 * attack.eventSeconds(0))).z, 0.05);
    }

    @Test
    void everyTrackBindsAfterAVmdFileHasHeldIt() throws IOException {
        for (String name : MOTIONS) {
            VmdDocument document = Cat.motionDocument(name);
            Motion motion = Mmd.build(
                            VmdDocument.read(document.toBytes(), "cat.vmd").asset())
                    .asset();
            assertEquals(List.of(), MotionBinding.of(MODEL, motion, false).unboundTracks());
        }
    }

    @Test
    void motionsKnowTheLegsThatTheyWereMadeFor() {
        assertEquals(MODEL.legLength(), Cat.walk().legLength(), 1e-4);
        assertEquals(MODEL.legLength(), Cat.dance().legLength(), 1e-4);
    }

    @Test
    void loopsCloseInPlaceAndInSpeed() {
        for (Motion motion : List.of(Cat.idle(), Cat.walk(), Cat.dance(), Cat.wave(), Cat.run(), Cat.fall())) {
            List<List<Vector3f>> frames = frames(motion);
            int last = motion.lastFrame();
            Vector3f stride =
                    new Vector3f(0, 0, Map.of("walk", 0.6f, "run", 1.44f).getOrDefault(motion.name(), 0f));
            for (int bone = 1; bone < MODEL.bones().size(); bone++) {
                List<Vector3f> path = path(frames, bone);
                String what = motion.name() + " " + MODEL.bones().get(bone).name();
                assertEquals(0, path.get(last).distance(stride.add(path.get(0), new Vector3f())), 1e-3, what);
                float sharpest = 0;
                for (int frame = 1; frame < last; frame++) {
                    sharpest = Math.max(sharpest, step(path, frame).distance(step(path, frame - 1)));
                }
                assertTrue(step(path, 0).distance(step(path, last - 1)) <= sharpest + 1e-3, what);
            }
        }
    }

    @Test
    void feetReachTheirGoalsAndStayAboveGround() {
        for (Motion motion : List.of(
                Cat.idle(),
                Cat.walk(),
                Cat.dance(),
                Cat.run(),
                Cat.jump(),
                Cat.fall(),
                Cat.land(),
                Cat.turn(),
                Cat.attack())) {
            List<List<Vector3f>> frames = frames(motion);
            for (int frame = 0; frame < frames.size(); frame++) {
                for (String side : SIDES) {
                    List<Vector3f> pose = frames.get(frame);
                    Vector3f ankle = pose.get(MODEL.findBone(side + "足首"));
                    String what = motion.name() + " " + side + " at frame " + frame;
                    assertEquals(0, ankle.distance(pose.get(MODEL.findBone(side + "足ＩＫ"))), 0.003, what);
                    assertTrue(pose.get(MODEL.findBone(side + "つま先")).y > -0.003, what);
                }
            }
        }
    }

    @Test
    void plantedToesDoNotSlide() {
        for (Motion motion : List.of(Cat.idle(), Cat.walk(), Cat.dance(), Cat.land(), Cat.turn(), Cat.attack())) {
            List<List<Vector3f>> frames = frames(motion);
            for (String side : SIDES) {
                Vector3f planted = null;
                int grounded = 0;
                List<Vector3f> path = path(frames, MODEL.findBone(side + "つま先"));
                for (int frame = 0; frame < path.size(); frame++) {
                    Vector3f toe = path.get(frame);
                    planted = toe.y > 0.002 ? null : planted == null ? toe : planted;
                    if (planted != null) {
                        grounded++;
                        assertEquals(
                                0, toe.distance(planted), 0.005, motion.name() + " " + side + " at frame " + frame);
                    }
                }
                assertTrue(grounded > 0.4 * path.size(), motion.name() + " is grounded for " + grounded);
            }
        }
    }

    @Test
    void tenLoopsOfTheWalkAreTenStridesAndTwentySteps() {
        Puppet puppet = Puppet.of(MODEL);
        puppet.play(Cat.walk()).setLooping(true).setRootMotion(true);
        List<String> steps = new ArrayList<>();
        for (int tick = 0; tick < 400; tick++) {
            puppet.update(1 / 60.0);
            steps.addAll(puppet.events());
        }
        assertEquals(0, puppet.root().position().distance(0, 0, 6), 1e-3);
        assertEquals(20, steps.size());
        assertEquals(List.of("right-step", "left-step"), steps.subList(0, 2));
    }

    @Test
    void theDanceLastsSixSecondsJumpsAndStaysNearTheOrigin() {
        Motion dance = Cat.dance();
        assertEquals(6, dance.duration());
        float highest = 0;
        for (List<Vector3f> pose : frames(dance)) {
            pose.forEach(bone -> assertTrue(Math.hypot(bone.x, bone.z) < 1, bone.toString()));
            highest =
                    Math.max(highest, Math.min(pose.get(MODEL.findBone("左つま先")).y, pose.get(MODEL.findBone("右つま先")).y));
        }
        assertTrue(highest > 0.2, "jumps " + highest);
    }

    @Test
    void theWaveLeavesTheLegsAndTheOtherArmToTheWalk() {
        Puppet walking = Puppet.of(MODEL);
        Puppet waving = Puppet.of(MODEL);
        walking.play(Cat.walk());
        waving.play(Cat.walk());
        waving.addLayer().play(Cat.wave());
        walking.update(0.5);
        waving.update(0.5);
        for (String bone : List.of("左手首", "左足首", "右足首")) {
            assertEquals(0, position(walking, bone).distance(position(waving, bone)), 1e-5, bone);
        }
        assertTrue(position(waving, "右手首").y > position(waving, "右肩").y);
    }

    @Test
    void itsOwnMotionsKeepItsPawsInSightAndItsLegsUnderIt() {
        MOTIONS.forEach(name ->
                assertUprightWithPawsInSight((Motion) Builtins.find(name).asset()));
    }

    @Test
    void soDoMotionsMadeForHumans() throws IOException {
        for (String name : List.of("wavefile", "gene_angry", "gene_apology", "gene_laugh", "gene_stand")) {
            assertUprightWithPawsInSight(
                    Mmd.loadMotion(Corpus.path("mmd/motions/" + name + ".vmd")).asset());
        }
    }

    private static void assertUprightWithPawsInSight(Motion motion) {
        Puppet puppet = Puppet.of(MODEL);
        puppet.play(motion);

        for (int frame = 0; frame <= motion.lastFrame(); frame++) {
            puppet.seek(frame / 30.0);
            assertTrue(position(puppet, "下半身").y > 0.2, motion.name() + " at frame " + frame);
            for (String side : SIDES) {
                assertFalse(pawIsInHead(puppet, side), motion.name() + " " + side + " at frame " + frame);
            }
        }
    }

    /** Whether a paw is wholly within the ellipsoid that the head fills. Dancers do touch their heads. */
    private static boolean pawIsInHead(Puppet puppet, String side) {
        Vector3f paw = new Vector3f(side.equals("左") ? 0.4f : -0.4f, -0.3f, 0)
                .rotate(puppet.bone(side + "手首").modelRotation(new Quaternionf()))
                .add(puppet.bone(side + "手首").modelPosition(new Vector3f()));
        paw.sub(puppet.bone("頭").modelPosition(new Vector3f()))
                .rotate(puppet.bone("頭").modelRotation(new Quaternionf()).invert());
        return paw.sub(0, 1.9f, 0)
                        .div(2.7f - PAW_RADIUS, 2.2f - PAW_RADIUS, 2.25f - PAW_RADIUS)
                        .length()
                < 1;
    }

    private static Vector3f position(Puppet puppet, String bone) {
        return puppet.bone(bone).position(new Vector3f());
    }

    /** Where every bone is on every frame. */
    private static List<List<Vector3f>> frames(Motion motion) {
        Puppet puppet = Puppet.of(MODEL);
        puppet.play(motion);
        List<List<Vector3f>> frames = new ArrayList<>();
        for (int frame = 0; frame <= motion.lastFrame(); frame++) {
            puppet.seek(frame / 30.0);
            frames.add(IntStream.range(0, MODEL.bones().size())
                    .mapToObj(bone -> puppet.bone(bone).position(new Vector3f()))
                    .toList());
        }
        return frames;
    }

    private static List<Vector3f> path(List<List<Vector3f>> frames, int bone) {
        return frames.stream().map(pose -> pose.get(bone)).toList();
    }

    private static Vector3f step(List<Vector3f> path, int frame) {
        return path.get(frame + 1).sub(path.get(frame), new Vector3f());
    }
}

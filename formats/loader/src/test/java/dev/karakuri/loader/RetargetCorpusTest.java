package dev.karakuri.loader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import dev.karakuri.testkit.Corpus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real motions on real models of every format, against the limb directions that three.js gives on their own rigs. */
class RetargetCorpusTest {
    private static final Map<String, List<Motion>> CLIPS = new HashMap<>();

    private static List<Motion> clips(String file) throws AssetException {
        if (!CLIPS.containsKey(file)) {
            CLIPS.put(
                    file,
                    AssetOpener.standard()
                            .open(Corpus.path(file))
                            .loadAll(Motion.class)
                            .asset());
        }
        return CLIPS.get(file);
    }

    private static CharacterModel model(String file) throws AssetException {
        return AssetOpener.standard()
                .load(Corpus.path(file), CharacterModel.class)
                .asset();
    }

    @Test
    void findsTheArmsAndLegsOfEveryRig() throws AssetException {
        List<Map<String, String>> rows = Corpus.table("gltf/expected/humanoid.tsv");
        assertThat(rows).isNotEmpty();
        for (Map<String, String> row : rows) {
            String file = "gltf/" + row.remove("file");
            CharacterModel rig = file.contains("motions/") ? clips(file).get(0).sourceModel() : model(file);
            assertThat(rig.humanoid().missingBones()).as(file).isEmpty();
            // The corpus allows the knight's wrist or its hand, and only the hand turns in its clips.
            row.forEach((part, name) -> assertThat(rig.bones()
                            .get(rig.humanoid().bone(HumanBone.ofVrmName(part)))
                            .name())
                    .as("%s of %s", part, file)
                    .isEqualTo(name.replace("wrist.", "hand.")));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gltf/models/knight.glb",
                "gltf/models/soldier.glb",
                "gltf/models/godette.vrm",
                "gltf/models/robot.glb",
                "gltf/vrm1/overridden.vrm",
                "gltf/vrm1/uv-animation.vrm",
                "gltf/vrm1/humanoid/humanoid.gltf",
                "mmd/models/appearance_miku/appearance_miku.pmx",
                "mmd/models/gene/Gene.pmx",
                "mmd/models/gene/Gene.pmd",
                "mmd/models/low_miku/miku.pmd",
                "mmd/models/mokou/mokou_A.pmd",
                "mmd/models/uka/MS_Uka.pmx"
            })
    void limbsPointAsOnTheirOwnRig(String file) throws AssetException {
        Puppet puppet = Puppet.of(model(file));
        Map<String, DoubleSummaryStatistics> errors = new LinkedHashMap<>();
        for (Map<String, String> row : Corpus.table("gltf/expected/limbs.tsv")) {
            String source = row.remove("file");
            puppet.play(clips("gltf/" + source).get(Integer.parseInt(row.remove("clip"))));
            puppet.seek(Double.parseDouble(row.remove("seconds")));
            Matrix3f toBody = bodyFrame(puppet).transpose();
            row.forEach((limb, cell) -> {
                double[] wanted = Arrays.stream(cell.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                Vector3f found = toBody.transform(direction(puppet, limb));
                errors.computeIfAbsent(source, unused -> new DoubleSummaryStatistics())
                        .accept(Math.toDegrees(
                                found.angle(new Vector3f((float) wanted[0], (float) wanted[1], (float) wanted[2]))));
            });
        }
        assertThat(errors).isNotEmpty();
        assertThat(errors).allSatisfy((source, degrees) -> {
            assertThat(degrees.getAverage()).as("mean of %s", source).isLessThan(12);
            assertThat(degrees.getMax()).as("worst of %s", source).isLessThan(35);
        });
    }

    /** Over each stretch for which a foot stands on the motion's own rig, it stays put on the other. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "gltf/models/knight.glb",
                "gltf/models/godette.vrm",
                "mmd/models/appearance_miku/appearance_miku.pmx"
            })
    void plantedFeetStayPut(String file) throws AssetException {
        CharacterModel model = model(file);
        List<Double> slides = new ArrayList<>();
        for (String source : List.of("mmd/motions/wavefile.vmd", "gltf/motions/cmu_01_01.bvh")) {
            Motion motion = clips(source).get(0);
            if (motion.sourceModel() == null && file.startsWith("mmd/")) {
                continue;
            }
            Puppet theirs = Puppet.of(
                    motion.sourceModel() == null ? CharacterModel.standardMmdSkeleton() : motion.sourceModel());
            Puppet ours = Puppet.of(model);
            theirs.play(motion);
            ours.play(motion);
            Vector3f theirSpot = new Vector3f();
            Vector3f ourSpot = new Vector3f();
            for (int frame = 0, standing = 0; frame < motion.lastFrame(); frame++, standing++) {
                theirs.update(1 / 30.0);
                ours.update(1 / 30.0);
                Vector3f theirFoot = at(theirs, HumanBone.LEFT_FOOT).div(leg(theirs));
                Vector3f ourFoot = at(ours, HumanBone.LEFT_FOOT).div(leg(ours));
                if (theirFoot.distance(theirSpot) > 0.005f || theirFoot.y > 0.2f) {
                    theirSpot = theirFoot;
                    ourSpot = ourFoot;
                    standing = 0;
                } else if (standing > 5) {
                    slides.add((double) ourFoot.distance(ourSpot));
                }
            }
        }
        DoubleSummaryStatistics legs =
                slides.stream().mapToDouble(Double::doubleValue).summaryStatistics();
        assertThat(legs.getCount()).isGreaterThan(30);
        assertThat(legs.getAverage()).isLessThan(0.01);
        assertThat(legs.getMax()).isLessThan(0.04);
    }

    private static float leg(Puppet puppet) {
        return puppet.model().legLength() * CharacterModel.METRES_PER_UNIT;
    }

    private static Vector3f direction(Puppet puppet, String limb) {
        if (limb.equals("up")) {
            return new Vector3f(0, 1, 0);
        }
        String next = limb.contains("Upper")
                ? limb.replace("Upper", "Lower")
                : limb.replace("LowerArm", "Hand").replace("LowerLeg", "Foot");
        return at(puppet, HumanBone.ofVrmName(next)).sub(at(puppet, HumanBone.ofVrmName(limb)));
    }

    private static Matrix3f bodyFrame(Puppet puppet) {
        Vector3f left = at(puppet, HumanBone.LEFT_UPPER_LEG);
        Vector3f right = at(puppet, HumanBone.RIGHT_UPPER_LEG);
        Vector3f y = at(puppet, HumanBone.LEFT_UPPER_ARM)
                .add(at(puppet, HumanBone.RIGHT_UPPER_ARM))
                .sub(left)
                .sub(right)
                .normalize();
        Vector3f z = left.sub(right).cross(y).normalize();
        return new Matrix3f(y.cross(z, new Vector3f()), y, z);
    }

    private static Vector3f at(Puppet puppet, HumanBone part) {
        return puppet.humanBone(part).position(new Vector3f());
    }
}

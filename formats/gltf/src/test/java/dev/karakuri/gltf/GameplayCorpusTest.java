package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.BoneHit;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HitShapes;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.LimbIk;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Foot planting, limb IK and hit shapes on real rigs while they walk. The robot's feet do not hang from its legs. */
class GameplayCorpusTest {
    private static final float SLOPE = 0.25f;

    @ParameterizedTest
    @CsvSource({"knight.glb, Walking_A", "soldier.glb, ''", "robot.glb, Walking"})
    void aWalkerKeepsItsFeetOnASlopeItsHandOnAHandleAndItsHeadInItsShape(String file, String clip) throws IOException {
        CharacterModel model = Gltf.loadModelWithoutImages(GltfDocument.load(Corpus.path("gltf/models/" + file)))
                .asset();
        HitShapes shapes = HitShapes.fit(model);
        float leg = model.legLength() * CharacterModel.METRES_PER_UNIT;
        Motion motion = clip.isEmpty() ? model.clips().get(0) : model.clip(clip);
        Puppet level = Puppet.of(model);
        Puppet sloped = Puppet.of(model);
        level.play(motion).setLooping(true);
        sloped.play(motion).setLooping(true);
        sloped.setGround((x, z) -> SLOPE * (x + z));
        LimbIk arm = LimbIk.on(sloped, HumanBone.LEFT_HAND);
        BoneHit hit = new BoneHit();
        for (int frame = 0; frame < 40; frame++) {
            level.update(1 / 30.0);
            sloped.update(1 / 30.0);
            for (HumanBone foot : List.of(HumanBone.LEFT_FOOT, HumanBone.RIGHT_FOOT)) {
                Vector3f at = position(sloped, foot);
                assertThat(at.y - SLOPE * (at.x + at.z)).isCloseTo(position(level, foot).y, within(0.03f * leg));
            }
            Vector3f handle = position(level, HumanBone.LEFT_HAND)
                    .sub(position(level, HumanBone.LEFT_UPPER_ARM))
                    .rotateX(1)
                    .mul(0.9f)
                    .add(position(sloped, HumanBone.LEFT_UPPER_ARM));
            arm.setTarget(handle.x, handle.y, handle.z);
            assertThat(position(sloped, HumanBone.LEFT_HAND).distance(handle)).isLessThan(0.001f);
            assertThat(shapes.raycast(level, position(level, HumanBone.HEAD).add(0, 9, 0), new Vector3f(0, -1, 0), hit))
                    .isTrue();
            assertThat(hit.part()).isEqualTo(HumanBone.HEAD);
        }
    }

    private static Vector3f position(Puppet puppet, HumanBone part) {
        return puppet.humanBone(part).position(new Vector3f());
    }
}

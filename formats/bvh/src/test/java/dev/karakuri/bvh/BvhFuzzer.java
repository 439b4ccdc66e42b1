package dev.karakuri.bvh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.joml.Vector3f;

/** A Jazzer target: any bytes give our one exception, or a motion that leaves another body finite. */
public final class BvhFuzzer {
    private static final CharacterModel OTHER_BODY =
            BvhTest.motion(BvhTest.body(3, false)).sourceModel();

    private BvhFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        Motion motion;
        try {
            motion = BvhTest.load(bytes).asset();
        } catch (AssetException refused) {
            assertThat(refused.file()).endsWith("clip.bvh");
            return;
        }
        Puppet puppet = Puppet.of(OTHER_BODY);
        puppet.play(motion);
        puppet.update(motion.duration() / 2);
        for (int bone = 0; bone < OTHER_BODY.bones().size(); bone++) {
            assertThat(puppet.bone(bone).position(new Vector3f()).isFinite()).isTrue();
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() {
        return List.of(
                BvhTest.ARM.getBytes(StandardCharsets.UTF_8),
                BvhTest.body(1, false).getBytes(StandardCharsets.UTF_8));
    }
}

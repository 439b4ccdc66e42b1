package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.testkit.Allocations;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuppetMatricesTest {
    private final PuppetMatrices matrices = new PuppetMatrices();
    private final Puppet puppet = Puppet.of(CharacterModel.builder()
            .bone(Bone.builder("hand").position(12.5f, 25, -12.5f).build())
            .build());
    private final PuppetBone hand = puppet.bone("hand");
    private final Matrix4 placed = new Matrix4()
            .translate(3, -4, 5)
            .rotate(new Vector3(1, 2, 3).nor(), 130)
            .scale(2.5f, 2.5f, 2.5f);
    private final Matrix4 dest = new Matrix4();

    @Test
    void theRootGivesBackWhatItTookAndBonesFollowIt() {
        matrices.setRoot(puppet, placed);
        assertThat(matrices.root(puppet, dest).val).containsExactly(placed.val, within(1e-5f));
        assertThat(matrices.bone(hand, dest).val).containsExactly(placed.cpy().translate(1, 2, 1).val, within(1e-5f));
    }

    @Test
    void aMatrixThatAPuppetCannotTakeIsRefusedAndChangesNothing() {
        Matrix4 sheared = new Matrix4();
        sheared.val[Matrix4.M01] = 0.05f;
        for (Matrix4 bad : List.of(
                placed.cpy().scale(1, 2, 1),
                placed.cpy().scale(-1, 1, 1),
                placed.cpy().scale(0, 0, 0),
                placed.cpy().trn(Float.NaN, 0, 0),
                sheared)) {
            assertThatThrownBy(() -> matrices.setRoot(puppet, bad)).hasMessageContaining("one scale > 0");
            assertThat(matrices.root(puppet, dest).val).containsExactly(new Matrix4().val, within(0f));
        }
    }

    @Test
    void itAllocatesNothing() {
        assertThat(Allocations.whenWarm(100, () -> {
                    matrices.setRoot(puppet, placed);
                    matrices.root(puppet, dest);
                    matrices.bone(hand, dest);
                }))
                .isZero();
    }
}

package dev.karakuri.animation.graph;

import static dev.karakuri.animation.graph.Stickman.FRAME;
import static dev.karakuri.animation.graph.Stickman.MODEL;
import static dev.karakuri.animation.graph.Stickman.animate;
import static dev.karakuri.animation.graph.Stickman.arc;
import static dev.karakuri.animation.graph.Stickman.at;
import static dev.karakuri.animation.graph.Stickman.gait;
import static dev.karakuri.animation.graph.Stickman.graph;
import static dev.karakuri.animation.graph.Stickman.hand;
import static dev.karakuri.animation.graph.Stickman.holding;
import static dev.karakuri.animation.graph.Stickman.root;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Puppet;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private final FloatParameter speed = FloatParameter.named("speed");
    private final BoolParameter air = BoolParameter.named("air");
    private final TriggerParameter hit = TriggerParameter.named("hit").keptFor(0.1);
    private final BlendSpace move = BlendSpace.bySpeed(
            speed,
            hand("idle", 50, seconds -> seconds).withEvent(1, "sigh"),
            gait("walk", 32, 0, 1).withEvent(0.3, "step"),
            gait("run", 16, 0, 3).withEvent(0.2, "step"));
    private final Clip jump = Clip.once(hand("jump", 12, seconds -> -seconds)).keepingMomentum();
    private final Clip reel = Clip.once(arc("reel", 15, 1, 1, true));
    private final Clip slash = Clip.once(holding("slash", 20, 1).withEvent(0.6, "hit"));

    @Test
    void playGoesOnToTheSameBitsFromAnyMoment() {
        Animator original = animate(builder());
        AnimatorGraph rebuilt = builder().build();
        List<byte[]> snapshots = new ArrayList<>();
        List<List<Object>> results = new ArrayList<>();
        for (int frame = 0; frame < 400; frame++) {
            steer(original, frame);
            snapshots.add(original.snapshot());
            results.add(step(original, frame));
        }
        Animator restored = rebuilt.animate(Puppet.of(MODEL));
        for (int start = 369; start >= 0; start -= 3) {
            restored.restore(snapshots.get(start));
            assertThat(restored.snapshot()).isEqualTo(snapshots.get(start));
            for (int frame = start; frame < start + 30; frame++) {
                assertThat(step(restored, frame)).isEqualTo(results.get(frame));
                steer(restored, frame + 1);
            }
        }
        assertThat(snapshots.get(0).length).isLessThan(400);
        assertThat(snapshots).allMatch(snapshot -> snapshot.length < 3000);
    }

    @Test
    void aSnapshotOfVersionOneStillPlays() {
        Animator animator = animate(builder());
        animator.restore(Base64.getMimeDecoder().decode("""
                S2tBbgFSzPOdAAAAAAAAAAAAAAAAAAAAAD/xmZmZxBd9AAAAAAAAAAAAAAAAP4AAAD/wAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAA
                AAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP/AAAAAAAAAAAAAA
                AAAAAD/wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP////4AAAAAAAAAAAIAAAAAAAAAAj/hmZmZmZmYAAAAAAAAAAAAAAAAAAAAAD/o
                udeiVHqVvGHhny3RSf0AAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAEP6mZmZmZmZsAAAAAAAAAAAAAAAAAAAAAP8AAAAAAAAEAAAAA
                AAAAAAAAAAAAAAAAQAAAAAAmoP0B/////j+5mZmZmZmaAv////8AAAAAP+GZmZmZmZgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
                AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAM/qZmZmZmZmz+5mZmZmZmaAAAAAAAAAAA/szMzMzMzNAAAAAAAAAAAAAAA
                AAAAAAAAAAAAAAAAAAEBP/AAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAA
                AAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/8AAAAAAAAAAAAAAAAAAAP/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/////gAA
                AAAAAAAAAgAAAAAAAAACP+AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP+Z6ZvCp48u8YeGfLdFJ/QAAAAAAAAAAAAAAAAAAAAAAAAAA
                AgAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAACag/QMAAAABP7mZmZmZmZoB
                /////wAAAAA/4AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP8mZmZmZ
                mZo/qZmZmZmZmxUsBZI=
                """));
        assertThat(animator.state()).isSameAs(jump);
        assertThat(animator.isPlaying(slash)).isTrue();
        animator.update(0.1);
        assertThat(root(animator).distance(0, 0, 1.3f)).isLessThan(1e-3f);
    }

    @Test
    void anyCutOrDamagedSnapshotIsRefusedAndChangesNothing() {
        Animator animator = jumping();
        byte[] good = animator.snapshot();
        for (int at = 0; at < good.length; at++) {
            byte[] cut = Arrays.copyOf(good, at);
            byte[] damaged = good.clone();
            damaged[at] ^= 0x41;
            assertThatIllegalArgumentException().isThrownBy(() -> animator.restore(cut));
            assertThatIllegalArgumentException().isThrownBy(() -> animator.restore(damaged));
        }
        assertThat(animator.snapshot()).isEqualTo(good);
    }

    @Test
    void anEditedSnapshotIsRefusedOrPlays() {
        Animator animator = jumping();
        byte[] good = animator.snapshot();
        int refused = 0;
        for (int at = 0; at < good.length - 4; at++) {
            for (int value : new int[] {0, 0x42, 0x7F, 0xFF}) {
                byte[] edited = good.clone();
                edited[at] = (byte) value;
                CRC32 crc = new CRC32();
                crc.update(edited, 0, edited.length - 4);
                ByteBuffer.wrap(edited).putInt(edited.length - 4, (int) crc.getValue());
                try {
                    animator.restore(edited);
                } catch (IllegalArgumentException e) {
                    refused++;
                    continue;
                }
                animator.update(FRAME);
                assertThat(at(animator, "hand.R").isFinite()).isTrue();
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void theMessageSaysWhatIsWrong() {
        Animator animator = animate(builder());
        byte[] later = animator.snapshot();
        later[4] = 2;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.restore(later))
                .withMessageContaining("version 2");
        byte[] foreign = animate(graph(move)).snapshot();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.restore(foreign))
                .withMessageContaining("another graph");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.restore(new byte[99]))
                .withMessageContaining("not an animator's");
    }

    private Animator jumping() {
        Animator animator = animate(builder()).set(speed, 2);
        animator.update(0.5);
        animator.set(air, true).play(slash).update(0.05);
        return animator;
    }

    private AnimatorGraph.Builder builder() {
        return graph(move)
                .add(move.to(jump).when(air).inertialize(0.2))
                .add(jump.to(move).unless(air).fade(0.15).uninterruptible())
                .add(Transition.fromAnyStateTo(reel).when(hit).inertialize(0.3))
                .add(reel.to(move).atEnd())
                .add(AnimatorLayer.of(slash).masked(HumanBone.SPINE));
    }

    private void steer(Animator animator, int frame) {
        SplittableRandom random = new SplittableRandom(frame);
        switch (random.nextInt(24)) {
            case 0, 1, 2 -> animator.set(speed, random.nextDouble(4));
            case 3, 4, 5 -> animator.set(air, random.nextInt(3) == 0);
            case 6 -> animator.fire(hit);
            case 7 -> animator.play(slash);
            case 8 -> animator.puppet().root().setYaw((float) random.nextDouble(6));
            default -> {}
        }
    }

    private List<Object> step(Animator animator, int frame) {
        animator.update(0.007 + 0.003 * (frame % 11));
        return List.of(
                at(animator, "hand.R"),
                at(animator, "foot.L"),
                new Vector3d(animator.puppet().root().position()),
                List.copyOf(animator.events()),
                animator.ended(slash),
                animator.state());
    }
}

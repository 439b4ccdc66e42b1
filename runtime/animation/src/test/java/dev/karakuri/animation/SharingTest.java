package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.testkit.Allocations;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SharingTest {
    private final CharacterModel model = clothedPerson();

    @Test
    void aWarmFrameAllocatesNothing() {
        Puppet puppet = busy(0);
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        Matrix4f matrix = new Matrix4f();
        RayHit hit = new RayHit();
        Vector3f down = v(0, -1, 0);
        long bytes = Allocations.whenWarm(200, () -> {
            puppet.lookAt(1, 2, puppet.time(), 1);
            puppet.morph("まばたき").setWeight((float) puppet.time() % 1);
            puppet.update(1 / 60.0);
            puppet.skin().bounds(min, max);
            puppet.skin().raycast(max, down, hit);
            puppet.skin().surface();
            puppet.bone("右手首").transform(matrix);
        });
        assertThat(bytes).isZero();
    }

    @Test
    void puppetsOfOneModelGiveTheSameBitsInParallel() {
        List<float[]> alone = IntStream.range(0, 16).mapToObj(this::run).toList();
        List<float[]> together =
                IntStream.range(0, 16).parallel().mapToObj(this::run).toList();
        assertThat(together).containsExactlyElementsOf(alone);
        assertThat(alone.get(0)).isNotEqualTo(alone.get(1));
    }

    @Test
    void buildersRefuseWhatCouldNotBePosed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        skeleton(bone("a", 1, 0, 0, 0), bone("b", 0, 0, 0, 0)).build())
                .withMessage("bone a is its own ancestor");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        person(1).ikChain(IkChain.builder(0, 9999).build()).build())
                .withMessage("the effector of IK chain 全ての親 is 9999; need 0 to 23");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> person(1)
                        .morph(Morph.builder("m", Morph.Kind.VERTEX)
                                .vertex(0, 1, 1, 1)
                                .build())
                        .build())
                .withMessageContaining("the target of morph m is 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        person(1).material(ToonMaterial.builder("m", 1).build()).build())
                .withMessageContaining("triangle count is 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SkinnedMesh.builder().triangle(0, 0, 0).build())
                .withMessageContaining("vertex is 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SkinnedMesh.builder().vertex(0, 0, 0, Float.NaN, 0, 0, 0, 0))
                .withMessageContaining("normal is (NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Motion.builder().morph("m").key(-1, 0))
                .withMessage("frame is -1; need >= 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Motion.builder().event(1, "late").build())
                .withMessageContaining("event late");
    }

    private float[] run(int seed) {
        Puppet puppet = busy(seed);
        for (int i = 0; i < 40; i++) {
            puppet.update(1 / 60.0);
            puppet.skin();
        }
        return puppet.skin().vertices();
    }

    private Puppet busy(int seed) {
        Puppet puppet = Puppet.of(model);
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.play(walk(), 1000).setLooping(true).setSpeed(1 + seed);
        puppet.addLayer().setAdditive(true).setMask(BoneMask.of(model, "上半身")).play(holding("右腕", STILL, aboutZ(seed)));
        puppet.setGround((x, z) -> 0.1 * z);
        puppet.setPhysics(unused -> step -> {});
        puppet.setWind(1, 0, 0);
        return puppet;
    }

    private static CharacterModel clothedPerson() {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        for (int i = 0; i < 60; i++) {
            mesh.vertex(i % 3, i / 3f, i % 2, 0, 1, 0, 0, 0).triangle(i, (i + 1) % 60, (i + 2) % 60);
            switch (i % 4) {
                case 0 -> mesh.weights(8, 10, 0.3f);
                case 1 -> mesh.weights(4, 10, 11, 12, 0.1f, 0.2f, 0.3f, 0.4f);
                case 2 -> mesh.sphericalWeights(10, 11, i / 60f, v(1, 5, 0), v(1, 6, 0), v(1, 4, 0));
                default -> mesh.dualQuaternionWeights(17, 18, 19, 9, 0.1f, 0.2f, 0.3f, 0.4f);
            }
        }
        return person(1)
                .mesh(mesh.build())
                .material(ToonMaterial.builder("all", 60).build())
                .morph(Morph.builder("uv", Morph.Kind.UV).uv(0, 1, 1).build())
                .morph(Morph.builder("tint", Morph.Kind.MATERIAL)
                        .material(MaterialChange.adding(0).shininess(1).build())
                        .build())
                .morph(Morph.builder("まばたき", Morph.Kind.GROUP)
                        .member(1, 1)
                        .member(2, 1)
                        .build())
                .rigidBody(RigidBody.builder("arm").bone(8).build())
                .rigidBody(RigidBody.builder("hand")
                        .bone(9)
                        .mode(RigidBody.Mode.DRIVES_BONE)
                        .build())
                .joint(SpringJoint.builder("wrist", 0, 1).build())
                .build();
    }
}

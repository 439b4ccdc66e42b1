package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.rotationOf;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.internal.math.Transforms;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkinningTest {
    private final Vector3f rest = v(1, 2.5, 0.5);
    private final Vector3f normal = v(0.6, 0, 0.8);
    private final SkinnedMesh.Builder mesh = SkinnedMesh.builder().vertex(1, 2.5f, 0.5f, 0.6f, 0, 0.8f, 0.25f, 0.5f);
    private final CharacterModel.Builder model =
            skeleton(bone("a", -1, 0, 0, 0), bone("b", 0, 0, 2, 0), bone("c", 1, 0, 4, 0));

    @Test
    void linearWeightsSumTheBonesTransforms() {
        mesh.weights(0, 9999, 1, 2, 0.2f, 0, 0.3f, 0.5f);
        Puppet puppet = bent(aboutZ(70));
        Vector3f expected = moved(puppet, 0, rest)
                .mul(0.2f)
                .fma(0.3f, moved(puppet, 1, rest))
                .fma(0.5f, moved(puppet, 2, rest));
        assertNear(read(puppet, puppet.skin().positionOffset()), expected);
        Vector3f turned = rotationOf(puppet, "a")
                .transform(normal, new Vector3f())
                .mul(0.2f)
                .fma(0.8f, rotationOf(puppet, "b").transform(normal, new Vector3f()));
        assertNear(read(puppet, puppet.skin().normalOffset()), turned);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 90, 179, 250})
    void sphericalWeightsTurnAboutTheCentreAfterMorphs(int degrees) {
        Vector3f center = v(0, 2.2, 0);
        Vector3f r0 = v(0, 3, 0.2);
        Vector3f r1 = v(0.1, 1, 0);
        mesh.sphericalWeights(0, 1, 0.3f, center, r0, r1);
        model.morph(Morph.builder("m", Morph.Kind.VERTEX).vertex(0, 2, 0, 0).build());
        Puppet puppet = bent(aboutZ(degrees));
        puppet.morph("m").setWeight(0.5f);

        Vector3f mean = new Vector3f(r0).mul(0.3f).fma(0.7f, r1);
        Quaternionf turn = rotationOf(puppet, "a").slerp(rotationOf(puppet, "b"), 0.7f);
        Vector3f expected = turn.transform(new Vector3f(rest).add(1, 0, 0).sub(center))
                .fma(0.3f, moved(puppet, 0, new Vector3f(r0).sub(mean).div(2).add(center)))
                .fma(0.7f, moved(puppet, 1, new Vector3f(r1).sub(mean).div(2).add(center)));
        assertNear(read(puppet, 0), expected, 2e-4f);
        assertNear(read(puppet, 3), turn.transform(normal, new Vector3f()), 2e-4f);
    }

    @Test
    void dualQuaternionsTurnHalfwayAboutTheJointWithoutShrinking() {
        mesh.dualQuaternionWeights(0, 1, -1, -1, 0.5f, 0.5f, 0, 0);
        Puppet puppet = bent(aboutZ(120).mul(-1));
        Vector3f halfway = aboutZ(60).transform(new Vector3f(rest).sub(0, 2, 0)).add(0, 2, 0);
        assertNear(read(puppet, 0), moved(puppet, 0, halfway));
        assertNear(read(puppet, 3), rotationOf(puppet, "a").mul(aboutZ(60)).transform(normal, new Vector3f()));
    }

    @Test
    void aVertexWithoutBonesStandsStillAndAModelNeedsNoMesh() {
        assertNear(read(bent(aboutZ(90)), 0), rest);
        assertThat(Puppet.of(CharacterModel.builder().build()).skin().vertices())
                .isEmpty();
    }

    @Test
    void groupsMultiplyWeightsAndIgnoreCycles() {
        model.morph(Morph.builder("outer", Morph.Kind.GROUP)
                        .member(2, 0.5f)
                        .member(1, 1)
                        .build())
                .morph(Morph.builder("push", Morph.Kind.VERTEX)
                        .vertex(0, 8, 0, 0)
                        .build())
                .morph(Morph.builder("inner", Morph.Kind.GROUP)
                        .member(1, 0.5f)
                        .member(0, 1)
                        .member(2, 1)
                        .build());
        Puppet puppet = bent(UNTURNED);
        puppet.morph("outer").setWeight(0.5f);
        assertThat(puppet.morph("push").weight()).isZero();
        assertThat(puppet.morph("push").effectiveWeight()).isEqualTo(0.625f);
        assertNear(read(puppet, 0), v(6, 2.5, 0.5));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "0.3, 0, 0", "0.5, 0.25, 0", "0.7, 0, 1", "1, 0, 1"})
    void aFlipShowsOneMember(float weight, float first, float second) {
        model.morph(Morph.builder("first", Morph.Kind.INERT).build())
                .morph(Morph.builder("second", Morph.Kind.INERT).build())
                .morph(Morph.builder("flip", Morph.Kind.FLIP)
                        .member(0, 0.25f)
                        .member(1, 1)
                        .build());
        Puppet puppet = bent(UNTURNED);
        puppet.morph("flip").setWeight(weight);
        assertThat(puppet.morph("first").effectiveWeight()).isEqualTo(first);
        assertThat(puppet.morph("second").effectiveWeight()).isEqualTo(second);
    }

    @Test
    void uvMorphsChangeTheSurfaceAndItsRevision() {
        mesh.extraUv(0.1f, 0.2f).edgeScale(0.5f);
        model.morph(Morph.builder("uv", Morph.Kind.UV).uv(0, 1, -1).build())
                .morph(Morph.builder("extra", Morph.Kind.EXTRA_UV)
                        .uv(0, 0, 0.2f)
                        .build());
        Puppet puppet = bent(UNTURNED);
        long revision = puppet.skin().surfaceRevision();
        puppet.update(1);
        assertThat(puppet.skin().surfaceRevision()).isEqualTo(revision);
        puppet.morph("uv").setWeight(0.25f);
        puppet.morph("extra").setWeight(1);
        assertThat(puppet.skin().surfaceRevision()).isNotEqualTo(revision);
        assertThat(puppet.skin().surface()).containsExactly(0.5f, 0.25f, 0.1f, 0.4f, 0.5f);
        puppet.morph("uv").release();
        assertThat(puppet.skin().surface()).startsWith(0.25f, 0.5f);
    }

    @Test
    void materialMorphsMultiplyThenAdd() {
        model.material(ToonMaterial.builder("one", 0)
                        .diffuse(0.5f, 1, 1, 1)
                        .edgeSize(2)
                        .build())
                .material(ToonMaterial.builder("two", 0).build())
                .morph(Morph.builder("add", Morph.Kind.MATERIAL)
                        .material(MaterialChange.adding(0)
                                .diffuse(0.25f, 0, 0, 0)
                                .toonTint(1, 0, 0, 0)
                                .build())
                        .build())
                .morph(Morph.builder("fade", Morph.Kind.MATERIAL)
                        .material(MaterialChange.multiplying(MaterialChange.ALL)
                                .diffuse(0, 1, 1, 0)
                                .edgeSize(3)
                                .toonTint(0, 1, 1, 1)
                                .build())
                        .build());
        Puppet puppet = bent(UNTURNED);
        puppet.morph("add").setWeight(0.5f);
        puppet.morph("fade").setWeight(0.5f);
        MaterialState one = puppet.skin().materials().get(0);
        assertThat(one.diffuse().x()).isEqualTo(0.375f);
        assertThat(one.edgeSize()).isEqualTo(4);
        assertThat(one.toonMultiply().x()).isEqualTo(0.5f);
        assertThat(one.toonAdd().x()).isEqualTo(0.5f);
        assertThat(puppet.skin().materials().get(1).diffuse().w()).isEqualTo(0.5f);
    }

    @Test
    void aRayAndTheBoundsMeetThePosedMeshInTheWorld() {
        SkinnedMesh.Builder walls = SkinnedMesh.builder();
        for (int wall = 0; wall < 3; wall++) {
            walls.vertex(-10, 0, 5 * wall, 0, 0, -1, 0, 0)
                    .weight(wall)
                    .vertex(10, 0, 5 * wall, 0, 0, -1, 0, 0)
                    .weight(wall)
                    .vertex(0, 20, 5 * wall, 0, 0, -1, 0, 0)
                    .weight(wall)
                    .triangle(3 * wall, 3 * wall + 1, 3 * wall + 2);
        }
        model.mesh(walls.build())
                .material(ToonMaterial.builder("hidden", 1).diffuse(1, 1, 1, 0).build())
                .material(ToonMaterial.builder("solid", 2).build());
        Puppet puppet = playing(model, holding("a", v(0, 0, 5), UNTURNED));
        puppet.root().setPosition(10, 0, 0).setYaw((float) Math.PI / 2).setScale(2);
        RayHit hit = new RayHit();
        assertThat(puppet.skin().raycast(v(20, 1, 0), v(-3, 0, 0), hit)).isTrue();
        assertNear(hit.point(), v(8.4, 1, 0));
        assertNear(hit.normal(), v(1, 0, 0));
        assertThat(hit.distance()).isCloseTo(11.6f, within(1e-3f));
        assertThat(List.of(hit.triangle(), hit.material(), hit.bone())).containsExactly(1, 1, 1);
        assertThat(puppet.skin().raycast(v(20, 1, 0), v(1, 0, 0), hit)).isFalse();
        assertThat(puppet.skin().raycast(v(20, 3, 1.5), v(-1, 0, 0), hit)).isFalse();

        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        puppet.skin().bounds(min, max);
        assertNear(min, v(7.6, 0, -1.6));
        assertNear(max, v(9.2, 3.2, 1.6));
        assertNear(puppet.root().modelToWorld(new Matrix4f()).transformPosition(read(puppet, 0)), v(9.2, 0, 1.6));
    }

    private Puppet bent(Quaternionfc joint) {
        Puppet puppet = playing(model.mesh(mesh.build()), holding("b", STILL, joint));
        if (joint != UNTURNED) {
            puppet.bone("a").setLocalOffset(1, 2, 3).setLocalRotation(aboutX(30));
        }
        return puppet;
    }

    private static Vector3f moved(Puppet puppet, int bone, Vector3f point) {
        Bone data = puppet.model().bones().get(bone);
        return rotationOf(puppet, data.name())
                .transform(point.sub(data.position(), new Vector3f()))
                .add(positionOf(puppet, data.name()));
    }

    private static Vector3f read(Puppet puppet, int offset) {
        return Transforms.position(puppet.skin().vertices(), offset, new Vector3f());
    }
}

package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.NodeFigures.ONE;
import static dev.karakuri.animation.NodeFigures.anyRotation;
import static dev.karakuri.animation.NodeFigures.mixamo;
import static dev.karakuri.animation.NodeFigures.vertex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.Random;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class HitShapesTest {
    private final CharacterModel model = fleshed();
    private final HitShapes shapes = HitShapes.fit(model);
    private final Puppet puppet = Puppet.of(model);
    private final BoneHit hit = new BoneHit();

    /** A ball for a head, with a finer one as its eye, a tube for a shin, and a long pole in a hand. */
    private static CharacterModel fleshed() {
        CharacterModel.Builder model = mixamo();
        Humanoid body = model.build().humanoid();
        model.bone(bone("pole", body.bone(HumanBone.LEFT_HAND), 0, 0, 0).build());
        int pole = model.build().findBone("pole");
        Random random = new Random(1);
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        for (int i = 0; i < 400; i++) {
            Vector3f any = anyRotation(random).transform(v(0, 0, 1));
            vertex(mesh, v(0, 1.75, 0).fma(0.12f, any), any)
                    .weights(0, body.bone(i % 2 == 0 ? HumanBone.HEAD : HumanBone.LEFT_EYE), 0.3f);
            vertex(mesh, v(0.1 + 0.05 * Math.sin(i), 0.1 + 0.45 * i / 400, 0.05 * Math.cos(i)), any)
                    .weight(body.bone(HumanBone.LEFT_LOWER_LEG));
            vertex(mesh, v(0.6, 1.1, i / 200.0).fma(0.02f, any), any).weight(pole);
            mesh.triangle(3 * i, 3 * i + 1, 3 * i + 2);
        }
        return model.mesh(mesh.build())
                .material(ToonMaterial.builder("skin", 400).build())
                .build();
    }

    @Test
    void shapesFitThePartsOfTheBodyAndNotWhatItHolds() {
        Vector3f from = new Vector3f();
        Vector3f to = new Vector3f();
        assertThat(shapes.count()).isEqualTo(2);
        assertThat(shapes.bone(0)).isEqualTo(model.humanoid().bone(HumanBone.HEAD));
        assertThat(shapes.capsule(puppet, 0, from, to)).isCloseTo(0.12f, within(0.01f));
        assertNear(from, v(0, 1.75, 0), 0.01f);
        assertThat(shapes.capsule(puppet, 1, from, to)).isCloseTo(0.05f, within(0.005f));
        assertNear(from.min(to, new Vector3f()), v(0.1, 0.14, 0), 0.02f);
        assertNear(from.max(to), v(0.1, 0.51, 0), 0.02f);
    }

    @Test
    void aRayMeetsThePosedShapeWhereMarchingAlongItWould() {
        Random random = new Random(2);
        puppet.root().setPosition(1, 0, 2).setYaw(1).setScale(2);
        puppet.humanBone(HumanBone.LEFT_UPPER_LEG).setLocalRotation(aboutX(60));
        Vector3f from = new Vector3f();
        Vector3f to = new Vector3f();
        HitShapes shin = shapes.toBuilder().remove("head").build();
        float radius = shin.capsule(puppet, 0, from, to);
        int hits = 0;
        for (int i = 0; i < 300; i++) {
            Vector3f origin = anyRotation(random).transform(v(0, 0, 1.5)).add(from);
            Vector3f direction = anyRotation(random)
                    .transform(v(0, 0, 0.2))
                    .add(from.lerp(to, random.nextFloat(), new Vector3f()))
                    .sub(origin)
                    .normalize();
            float marched = 0;
            Vector3f at = new Vector3f(origin);
            Vector3f nearest = new Vector3f();
            for (int step = 0; step < 2000 && marched < 5; step++) {
                Intersectionf.findClosestPointOnLineSegment(
                        from.x, from.y, from.z, to.x, to.y, to.z, at.x, at.y, at.z, nearest);
                marched += at.distance(nearest) - radius;
                at.set(origin).fma(marched, direction);
            }
            assertThat(shin.raycast(puppet, origin, direction, hit)).isEqualTo(marched < 5);
            if (marched < 5) {
                hits++;
                assertThat(hit.distance()).isCloseTo(marched, within(1e-3f));
                assertNear(hit.point(), at);
                assertNear(hit.normal(), at.sub(nearest).normalize(), 0.01f);
                assertThat(hit.part()).isEqualTo(HumanBone.LEFT_LOWER_LEG);
            }
        }
        assertThat(hits).isBetween(60, 240);
        assertThat(shin.raycast(puppet, from, to, hit)).isTrue();
        assertThat(hit.distance()).isZero();
        assertThat(hit.normal().length()).isCloseTo(1, within(1e-5f));
    }

    @Test
    void aBladeTouchesWhatItLiesInOrHasSweptThrough() {
        Vector3f[] blade = {v(-0.5, 0.3, -0.5), v(-0.5, 0.3, 0.5), v(0.5, 0.3, -0.5), v(0.5, 0.3, 0.5)};
        assertThat(shapes.overlap(puppet, blade[2], blade[3], 0.3f, hit)).isFalse();
        assertThat(shapes.overlap(puppet, blade[2], blade[3], 0.36f, hit)).isTrue();
        assertThat(hit.distance()).isCloseTo(0.5f, within(0.01f));
        assertThat(shapes.sweep(puppet, blade[0], blade[1], blade[2], blade[3], 0, hit))
                .isTrue();
        assertNear(hit.point(), v(0.05, 0.3, 0), 0.01f);
        assertThat(shapes.sweep(puppet, blade[0], blade[1], blade[1], blade[1], 0.1f, hit))
                .isFalse();
        assertThat(hit.bone()).isEqualTo(shapes.bone(1));
        assertThat(Allocations.whenWarm(100, () -> {
                    shapes.sweep(puppet, blade[0], blade[1], blade[2], blade[3], 0, hit);
                    shapes.raycast(puppet, blade[0], blade[3], hit);
                }))
                .isZero();
    }

    @Test
    void aShapeOfTheGamesOwnFollowsItsBonesScale() {
        HitShapes shield = HitShapes.builder(model)
                .capsule("pole", v(0, 0, 1), v(0, 0, 1), 0.25f)
                .build();
        puppet.baseLayer().drive((seconds, pose) -> pose.setLocalScale(model.findBone("pole"), v(2, 2, 2)), 0);
        assertThat(shield.raycast(puppet, v(0, 0, 10), v(0, 0, -3), hit)).isTrue();
        assertThat(hit.distance()).isCloseTo(7.5f, within(1e-4f));
        assertThat(hit.part()).isEqualTo(HumanBone.LEFT_HAND);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shield.raycast(Puppet.of(person(1).build()), ONE, ONE, hit))
                .withMessageContaining("puppet is of");
    }
}

package dev.karakuri.physics.internal.contacts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.RigidBody.Form;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarrowPhaseTest {
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final Random random = new Random(1);

    /** The gap between convex shapes is the widest along any direction, which a search over directions finds. */
    @ParameterizedTest
    @CsvSource({
        "SPHERE,SPHERE",
        "SPHERE,CAPSULE",
        "CAPSULE,CAPSULE",
        "SPHERE,BOX",
        "CAPSULE,BOX",
        "BOX,CAPSULE",
        "BOX,BOX"
    })
    void theDepthIsTheLeastMoveThatPartsTheShapes(Form formA, Form formB) {
        int touching = 0;
        for (int trial = 0; trial < 150; trial++) {
            Collider a = randomShape(formA);
            Collider b = randomShape(formB);
            float gap = widestGap(a, b);
            ContactPoints points = narrowPhase.between(a, b);
            if (gap > 0.1f) {
                assertThat(points.count()).isZero();
            } else if (gap < -0.05f) {
                touching++;
                assertThat(a.isNear(b)).isTrue();
                assertThat(points.count()).isPositive();
                assertThat(gapAlong(a, b, new Vector3f(points.normal()))).isGreaterThan(gap - 0.06f);
                for (int i = 0; i < points.count(); i++) {
                    assertThat(points.distance(i)).isGreaterThan(gap - 0.06f);
                    Vector3f fromCentre = new Vector3f(points.point(i)).sub(b.centre);
                    assertThat(fromCentre.dot(points.normal()))
                            .isLessThan(b.extent(points.normal) + b.radius + 0.1f - gap);
                }
            }
        }
        assertThat(touching).isGreaterThan(15);
    }

    @ParameterizedTest
    @CsvSource({"SPHERE, 1", "CAPSULE, 2", "BOX, 4"})
    void aShapeLiesOnAFaceAsOnThePlaneWithEnoughPointsToRest(Form form, int count) {
        Collider shape = shape(
                form,
                new Vector3f(1, 2, 1),
                new Vector3f(0, 0.9f, 0),
                new Quaternionf().rotationZ((float) Math.PI / 2));
        Collider table =
                shape(Form.BOX, new Vector3f(9, 1, 9), new Vector3f(0, -1, 0), new Quaternionf().rotationY(0.3f));
        assertRests(narrowPhase.between(shape, table), count);
        assertRests(narrowPhase.withPlane(shape, new Vector3f(0, 1, 0), 0), count);
    }

    @Test
    void shapesInOnePlaceStillHaveANormal() {
        for (Form form : Form.values()) {
            Collider shape = shape(form, new Vector3f(1), new Vector3f(), new Quaternionf());
            assertThat(narrowPhase.between(shape, shape).normal().length()).isCloseTo(1, within(1e-5f));
        }
    }

    private static void assertRests(ContactPoints points, int count) {
        assertThat(points.count()).isEqualTo(count);
        assertThat(points.normal().y()).isCloseTo(1, within(1e-5f));
        IntStream.range(0, count).forEach(i -> {
            assertThat(points.distance(i)).isCloseTo(-0.1f, within(1e-4f));
            assertThat(points.point(i).y()).isCloseTo(0, within(1e-4f));
        });
    }

    private float widestGap(Collider a, Collider b) {
        Vector3f best = new Vector3f(1, 0, 0);
        float widest = gapAlong(a, b, best);
        for (int step = 0; step < 900; step++) {
            Vector3f tried = randomVector(1)
                    .fma(step < 500 ? 0 : step < 700 ? 5 : 40, best)
                    .normalize();
            if (gapAlong(a, b, tried) > widest) {
                widest = gapAlong(a, b, tried);
                best = tried;
            }
        }
        return widest;
    }

    private static float gapAlong(Collider a, Collider b, Vector3f direction) {
        return direction.dot(a.centre)
                - direction.dot(b.centre)
                - a.extent(direction)
                - b.extent(direction)
                - a.radius
                - b.radius;
    }

    private Collider randomShape(Form form) {
        Quaternionf rotation = new Quaternionf()
                .rotationAxis(6 * random.nextFloat(), randomVector(1).normalize());
        return shape(form, randomVector(0.45f).add(0.55f, 0.55f, 0.55f), randomVector(1.1f), rotation);
    }

    private Vector3f randomVector(float reach) {
        return new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat())
                .sub(0.5f, 0.5f, 0.5f)
                .mul(2 * reach);
    }

    private static Collider shape(Form form, Vector3f size, Vector3f at, Quaternionf turn) {
        Collider shape = new Collider().shape(form, size);
        shape.place(new float[] {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w}, 0);
        return shape;
    }
}

package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static dev.karakuri.animation.NodeFigures.ONE;
import static dev.karakuri.animation.NodeFigures.mixamo;
import static dev.karakuri.animation.NodeFigures.vertex;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.testkit.Allocations;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** What a shader is given is enough to get the CPU's vertices. */
class PaletteTest {
    private static final Vector3fc HALF = new Vector3f(0.5f);

    @Test
    void matricesWeightsAndMorphsGiveTheSkinnedMesh() {
        SkinnedMesh mesh = SkinnedMesh.builder(2)
                .vertex(1, 5, 0.5f, 0, 1, 0, 0.25f, 0.5f)
                .extraUv(0.75f, 1)
                .edgeScale(2)
                .sphericalWeights(10, 11, 0.3f, v(1, 5.8, 0), v(1, 7, 0), v(1.2, 4, 0))
                .vertex(-2, 15, 0, 1, 0, 0, 0, 0)
                .weights(8, -1, 0.6f)
                .triangles(new int[] {0, 1, 0})
                .build();
        Morph bulge = Morph.builder("bulge", Morph.Kind.VERTEX)
                .vertex(0, 1, 0, 0)
                .vertex(1, 0, 2, 0)
                .build();
        Morph slide = Morph.builder("slide", Morph.Kind.EXTRA_UV).uv(0, 0.5f, 0).build();
        Puppet puppet = playing(person(1).mesh(mesh).morph(bulge).morph(slide), walk());
        puppet.morph("bulge").setWeight(0.5f);
        puppet.morph("slide").setWeight(1);
        puppet.update(0.7);
        SkinPalette palette = puppet.palette();
        assertThat(palette.matrices()).hasSize(12 * palette.matrixCount());
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        palette.modelBounds(min, max);
        for (int vertex = 0; vertex < 2; vertex++) {
            Vector3f point = mesh.position(vertex, new Vector3f())
                    .fma(palette.morphWeights()[1], bulge.offset(vertex, new Vector3f()));
            Matrix4f first = matrix(palette, mesh.matrix(bulge.target(vertex), 0));
            Matrix4f second = matrix(palette, mesh.matrix(vertex, 1));
            float share = mesh.weight(vertex, 1);
            Vector3f expected = first.transformPosition(point, new Vector3f())
                    .lerp(second.transformPosition(point, new Vector3f()), share);
            if (mesh.deformation(vertex) == SkinnedMesh.Deformation.SPHERICAL) {
                Vector3f centre = mesh.sphereCenter(vertex, new Vector3f());
                Vector3f spread = mesh.sphereSpread(vertex, new Vector3f());
                first.getNormalizedRotation(new Quaternionf())
                        .slerp(second.getNormalizedRotation(new Quaternionf()), share)
                        .transform(point.sub(centre), expected)
                        .fma(1 - share, first.transformPosition(new Vector3f(centre).fma(share, spread)))
                        .fma(share, second.transformPosition(centre.fma(share - 1, spread)));
            }
            assertNear(
                    Transforms.position(
                            puppet.skin().vertices(), vertex * puppet.skin().stride(), new Vector3f()),
                    expected);
            assertNear(new Vector3f(expected).max(min).min(max), expected);
        }
        float[] surface = puppet.skin().surface();
        assertThat(mesh.extraUv(0, new Vector2f()).add(slide.uvOffset(0, new Vector2f())))
                .isEqualTo(new Vector2f(surface[2], surface[3]));
        assertThat(mesh.uv(0, new Vector2f())).isEqualTo(new Vector2f(surface[0], surface[1]));
        assertThat(mesh.edgeScale(0)).isEqualTo(surface[puppet.skin().edgeScaleOffset()]);
        assertThat(mesh.bone(1, 1)).isEqualTo(-1);
    }

    @Test
    void aWarmPaletteAllocatesNothingAndChangesOnlyWithThePose() {
        Puppet puppet = playing(
                mixamo().mesh(vertex(SkinnedMesh.builder(), ONE, ONE).weight(1).build()),
                holding("mixamorig:Hips", ONE, UNTURNED));
        puppet.addModifier(PoseModifier.Stage.BEFORE_IK, (seconds, pose) -> pose.setLocalScale(1, HALF));
        Vector3f corner = new Vector3f();
        assertThat(Allocations.whenWarm(100, () -> {
                    puppet.update(0.01);
                    puppet.palette().bounds(corner, corner);
                    puppet.skin();
                }))
                .isZero();
        long revision = puppet.skin().revision();
        puppet.palette().matrices();
        assertThat(puppet.skin().revision()).isEqualTo(revision);
    }

    private static Matrix4f matrix(SkinPalette palette, int index) {
        float[] rows = Arrays.copyOf(Arrays.copyOfRange(palette.matrices(), 12 * index, 12 * index + 12), 16);
        return new Matrix4f().set(rows).m33(1).transpose();
    }
}

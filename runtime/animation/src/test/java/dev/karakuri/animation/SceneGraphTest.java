package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.NodeFigures.ONE;
import static dev.karakuri.animation.NodeFigures.anyRotation;
import static dev.karakuri.animation.NodeFigures.mixamo;
import static dev.karakuri.animation.NodeFigures.node;
import static dev.karakuri.animation.NodeFigures.vertex;
import static dev.karakuri.animation.NodeFigures.worldPosition;
import static dev.karakuri.animation.NodeFigures.worldVertex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.internal.math.Transforms;
import java.util.List;
import java.util.Random;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Nodes, keys in seconds and joints against a scene graph's plain matrices. */
class SceneGraphTest {
    private static final int NODES = 8;
    private static final float[] ENDS = {0, 2};

    enum Scaling {
        NONE,
        UNIFORM,
        MIRRORED,
        UNEVEN,
        ANIMATED,
        HIDDEN
    }

    private record Trs(Vector3f translation, Quaternionf rotation, Vector3f scale) {
        Trs mix(Trs to, float share) {
            return new Trs(
                    translation.lerp(to.translation, share, new Vector3f()),
                    rotation.slerp(to.rotation, share, new Quaternionf()),
                    scale.lerp(to.scale, share, new Vector3f()));
        }

        Matrix4f matrix() {
            return new Matrix4f().translationRotateScale(translation, rotation, scale);
        }
    }

    @ParameterizedTest
    @EnumSource(Scaling.class)
    void bonesVerticesNormalsAndBoundsAreThoseOfTheMatrices(Scaling scaling) {
        for (int seed = 0; seed < 20; seed++) {
            check(scaling, new Random(seed));
        }
    }

    private static void check(Scaling scaling, Random random) {
        Trs[] rest = new Trs[NODES];
        Trs[] now = new Trs[NODES];
        Matrix4f[] worlds = new Matrix4f[NODES];
        Matrix4f[] binds = new Matrix4f[NODES];
        CharacterModel.Builder builder = CharacterModel.builder();
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        Motion.Builder motion = Motion.builder();
        for (int i = 0; i < NODES; i++) {
            int parent = i == 0 ? -1 : i - 1 - random.nextInt(Math.min(i, 2));
            rest[i] = new Trs(vector(random), anyRotation(random), scale(scaling, random));
            Trs end = new Trs(
                    vector(random),
                    anyRotation(random),
                    scaling.compareTo(Scaling.ANIMATED) >= 0 ? scale(Scaling.UNEVEN, random) : rest[i].scale);
            builder.bone(node("n" + i, parent, rest[i].translation, rest[i].rotation, rest[i].scale)
                    .build());
            key(motion.node("n" + i), rest[i], end);
            now[i] = rest[i].mix(end, 0.35f);
            worlds[i] = parent < 0 ? now[i].matrix() : now[i].matrix().mulLocal(worlds[parent]);
            binds[i] = new Matrix4f()
                    .translationRotateScale(vector(random), anyRotation(random), scaling == Scaling.NONE ? 1 : 0.7f);
            assertThat(mesh.joint(i, binds[i])).isEqualTo(i);
        }
        CharacterModel skeleton = builder.build();
        Vector3f point = vector(random);
        Vector3f normal = vector(random).normalize();
        for (int i = 0; i < NODES; i++) {
            vertex(mesh, point, normal).jointWeights(i, (i + 3) % NODES, 99, 0, 0.75f, 0.25f, 0, 0);
            vertex(mesh, point, normal).jointWeights(i, 0, 0, 0, 1, 0, 0, 0);
            vertex(mesh, skeleton.restTransform(i, new Matrix4f()).transformPosition(point, new Vector3f()), normal)
                    .weight(i);
        }
        CharacterModel model =
                builder.mesh(mesh.build()).clip(motion.name("Move").build()).build();
        Puppet puppet = Puppet.of(model);
        puppet.play(model.clip("move"));
        puppet.update(0.7);

        Pose pose = puppet.pose(Pose.of(model));
        Pose rebuilt = Pose.of(model);
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        puppet.palette().bounds(min, max);
        assertThat(pose.hasScale()).isEqualTo(scaling.compareTo(Scaling.UNEVEN) >= 0);
        for (int i = 0; i < NODES; i++) {
            Matrix4f skin = worlds[i].mul(binds[i], new Matrix4f());
            Matrix4f other = worlds[(i + 3) % NODES].mul(binds[(i + 3) % NODES], new Matrix4f());
            assertNear(puppet.bone(i).position(new Vector3f()), worlds[i].getTranslation(new Vector3f()));
            assertThat(puppet.bone(i).nodeTransform(new Matrix4f()).equals(worlds[i], 1e-3f))
                    .isTrue();
            assertNear(pose.position(i, new Vector3f()), worlds[i].getTranslation(new Vector3f()));
            assertNear(
                    worldVertex(puppet, 3 * i),
                    skin.transformPosition(point, new Vector3f())
                            .lerp(other.transformPosition(point, new Vector3f()), 0.25f));
            assertNear(worldVertex(puppet, 3 * i + 2), worlds[i].transformPosition(point, new Vector3f()));
            assertNear(
                    Transforms.position(puppet.skin().vertices(), 6 * (3 * i + 1) + 3, new Vector3f())
                            .mul(1, 1, -1),
                    skin.normal(new Matrix3f()).transform(new Vector3f(normal)).normalize());
            assertNear(worldVertex(puppet, 3 * i).max(min).min(max), worldVertex(puppet, 3 * i));
            assertNear(worldVertex(puppet, 3 * i + 2).max(min).min(max), worldVertex(puppet, 3 * i + 2));
            assertThat(model.mesh().bone(3 * i, 0)).isEqualTo(i);
            assertThat(model.mesh().matrixBone(model.mesh().matrix(3 * i + 2, 0)))
                    .isEqualTo(i);
            assertNear(pose.nodeTranslation(i, new Vector3f()), now[i].translation);
            assertNear(pose.nodeRotation(i, new Quaternionf()), now[i].rotation);
            assertNear(pose.nodeScale(i, new Vector3f()), now[i].scale);
            rebuilt.setNode(i, now[i].translation, now[i].rotation, now[i].scale);
            assertNear(rebuilt.position(i, new Vector3f()), worlds[i].getTranslation(new Vector3f()));
        }
        Puppet replay = Puppet.of(model);
        replay.play(MotionRecorder.of(puppet).key(0).build());
        assertThat(replay.skin().vertices()).containsExactly(puppet.skin().vertices(), within(1e-2f));
        assertNear(pose.setPosition(NODES - 1, point).position(NODES - 1, new Vector3f()), point);
    }

    @Test
    void aPartOfNoScaleIsHiddenUntilAMotionShowsIt() {
        CharacterModel.Builder builder = CharacterModel.builder()
                .bone(node("hat", -1, v(0, 1, 0), UNTURNED, STILL).build());
        Puppet puppet = Puppet.of(builder.mesh(vertex(SkinnedMesh.builder(), v(1, 1, 0), v(0, 1, 0))
                        .weight(0)
                        .build())
                .build());
        assertNear(worldVertex(puppet, 0), v(0, 1, 0));
        assertThat(puppet.skin().vertices()[4]).isFinite();
        Motion.Builder show = Motion.builder();
        show.node("hat").scale(KeyInterpolation.STEP, new float[] {0}, new float[] {1, 1, 1});
        puppet.play(show.build(), 1);
        puppet.update(0.5);
        assertNear(worldVertex(puppet, 0), v(0.5, 1, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "STEP, 0, 1",
        "STEP, 0.29, 1",
        "STEP, 0.3, 3",
        "STEP, 9, 2",
        "LINEAR, 0.05, 1",
        "LINEAR, 0.2, 2",
        "LINEAR, 0.8, 2.5",
        "CUBIC, 0.2, 2.225",
        "CUBIC, 0.3, 3",
        "CUBIC, 0.8, 2.375",
        "CUBIC, 2, 2"
    })
    void channelsStepMixAndCurveAsGltfSays(KeyInterpolation interpolation, double seconds, float expected) {
        float[] times = {0.1f, 0.3f, 1.3f};
        float[] weights = interpolation == KeyInterpolation.CUBIC
                ? new float[] {9, 1, 4, -5, 3, 1, 2, 2, 9}
                : new float[] {1, 3, 2};
        float[] translations = new float[3 * weights.length];
        float[] rotations = new float[4 * weights.length];
        for (int i = 0; i < weights.length; i++) {
            translations[3 * i + 2] = weights[i];
            rotations[4 * i + 1] = weights[i];
            rotations[4 * i + 3] = interpolation == KeyInterpolation.CUBIC && i % 3 != 1 ? 0 : 2;
        }
        Motion.Builder builder = Motion.builder().morphWeights("m", interpolation, times, weights);
        builder.node("n").translation(interpolation, times, translations).rotation(interpolation, times, rotations);
        Motion motion = builder.build();
        Puppet puppet = playing(
                skeleton(node("n", -1, v(0, 0, 7), aboutX(50), ONE))
                        .morph(Morph.builder("m", Morph.Kind.INERT).build()),
                motion);
        puppet.seek(1.2);
        assertThat(puppet.morph(0).weight()).isPositive();
        puppet.seek(seconds);
        assertThat(puppet.morph(0).weight()).isCloseTo(expected, within(1e-5f));
        assertNear(puppet.bone(0).position(new Vector3f()), v(0, 0, expected));
        if (interpolation != KeyInterpolation.LINEAR) {
            assertNear(
                    puppet.pose(Pose.of(puppet.model())).nodeRotation(0, new Quaternionf()),
                    new Quaternionf(0, expected, 0, 2).normalize());
        }
        assertThat(motion.duration()).isCloseTo(1.3, within(1e-6));
        assertThat(motion.lastFrame()).isEqualTo(39);
    }

    @Test
    void aClipTravelsByRootMotionAndKnowsItsModel() {
        CharacterModel bare = mixamo().build();
        Pose pose = Pose.of(bare);
        Vector3f from = pose.nodeTranslation(1, new Vector3f());
        Vector3f to = pose.setPosition(1, v(0, 1.05, 1.5)).nodeTranslation(1, new Vector3f());
        Motion.Builder run = Motion.builder().name("Run");
        run.node("mixamorig:Hips").translation(KeyInterpolation.LINEAR, new float[] {0, 0.75f}, new float[] {
            from.x, from.y, from.z, to.x, to.y, to.z
        });
        run.node("cape").scale(KeyInterpolation.LINEAR, ENDS.clone(), new float[] {1, 1, 1, 1, 1, 1});
        CharacterModel model = bare.toBuilder().clip(run.build()).build();
        Puppet puppet = Puppet.builder(model).fitLegs(true).build();
        MotionBinding binding = puppet.play(model.clip("Run"))
                .setLooping(true)
                .setRootMotion(true)
                .binding();
        puppet.update(4.25);
        assertThat(puppet.root().position().z()).isCloseTo(3.5, within(1e-4));
        assertNear(worldPosition(puppet, HumanBone.HIPS), v(0, 1.05, 3.5));
        assertThat(model.clips().get(0).sourceModel()).isSameAs(model);
        assertThat(binding.boundTrackCount()).isEqualTo(1);
        assertThat(List.of(binding.drivesBone(0), binding.drivesBone(1))).containsExactly(false, true);
        assertThat(binding.unboundTracks())
                .singleElement()
                .matches(track -> track.name().equals("cape") && !track.matters());
        assertThatIllegalArgumentException().isThrownBy(() -> model.clip("Ran")).withMessageContaining("such as Run");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.clip("Swim"))
                .withMessageEndingWith("such as Run");
        assertThatIllegalArgumentException().isThrownBy(() -> bare.clip("Run")).withMessageEndingWith("which has none");
    }

    @Test
    void anAnimalTravelsByTheTopmostBoneThatMoves() {
        Motion.Builder trot = Motion.builder();
        trot.node("body").translation(KeyInterpolation.LINEAR, ENDS, new float[] {0, 1, 0, 3, 1, 0});
        trot.node("scene")
                .translation(KeyInterpolation.LINEAR, ENDS, new float[6])
                .rotation(KeyInterpolation.STEP, new float[1], new float[] {0, -1, 0, 1});
        Puppet puppet =
                Puppet.of(skeleton(node("scene", -1, STILL, UNTURNED, ONE), node("body", 0, v(0, 1, 0), UNTURNED, ONE))
                        .build());
        puppet.play(trot.build()).setLooping(true).setRootMotion(true);
        puppet.update(5);
        assertThat(puppet.root().position().distance(0, 0, 7.5)).isLessThan(1e-4);
        assertNear(positionOf(puppet, "body"), v(0, 12.5, 0));
    }

    @Test
    void constraintsFollowTheirSourcesInTheOrderThatTheyNeed() {
        Quaternionf odd = aboutY(70).mul(aboutZ(20));
        CharacterModel model = skeleton(
                        node("second", -1, STILL, aboutX(10), ONE).constraint(BoneConstraint.rotation(1, 0.5f)),
                        node("first", 4, STILL, aboutZ(90), ONE).constraint(BoneConstraint.rotation(2, 1)),
                        node("source", -1, v(0, 2, 0), odd, ONE),
                        node("roll", -1, STILL, odd, ONE).constraint(BoneConstraint.roll(2, v(0, 0, 1), 0.5f)),
                        node("aim", -1, v(1, 0, 1), odd, ONE).constraint(BoneConstraint.aim(2, v(0, 0, -1), 1)),
                        node("loop", -1, STILL, odd, ONE).constraint(BoneConstraint.rotation(5, 1)))
                .build();
        Quaternionf turn = aboutX(30).mul(aboutZ(40));
        Puppet puppet = Puppet.of(model);
        puppet.baseLayer()
                .drive((seconds, dest) -> dest.setNode(2, v(0, 3, 0), odd.mul(turn, new Quaternionf()), ONE), 0);
        Pose pose = puppet.pose(Pose.of(model));
        assertNear(pose.nodeRotation(1, new Quaternionf()), aboutZ(90).mul(turn));
        assertNear(pose.nodeRotation(0, new Quaternionf()), aboutX(10).mul(new Quaternionf().slerp(turn, 0.5f)));
        assertNear(pose.nodeRotation(3, new Quaternionf()), odd.mul(aboutZ(20), new Quaternionf()));
        assertNear(
                pose.nodeRotation(4, new Quaternionf()).transform(v(0, 0, -1)),
                v(-1, 3, -1).normalize());
    }

    @Test
    void badKeysAndNodesAreRefusedByName() {
        NodeChannels channels = Motion.builder().node("n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> channels.scale(KeyInterpolation.CUBIC, ENDS, new float[6]))
                .withMessage("the number of values is 6; need 18 for 2 keys");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> channels.scale(KeyInterpolation.STEP, new float[] {2, 1}, new float[6]))
                .withMessageContaining("never fall");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> channels.scale(KeyInterpolation.STEP, new float[0], new float[0]))
                .withMessageContaining("at least one key");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> channels.scale(KeyInterpolation.STEP, new float[1], new float[] {1, Float.NaN, 1}))
                .withMessageContaining("NaN");
        Vector3f huge = new Vector3f(1e30f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> skeleton(node("a", -1, STILL, UNTURNED, huge), node("b", 0, STILL, UNTURNED, huge))
                        .build())
                .withMessageContaining("too large or too small");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> vertex(SkinnedMesh.builder(), ONE, ONE).jointWeights(0, 0, 0, 0, 1, 0, 0, 0))
                .withMessageContaining("joint is 0");
    }

    private static void key(NodeChannels channels, Trs a, Trs b) {
        channels.translation(KeyInterpolation.LINEAR, ENDS, floats(a.translation, b.translation))
                .scale(KeyInterpolation.LINEAR, ENDS, floats(a.scale, b.scale))
                .rotation(KeyInterpolation.LINEAR, ENDS, new float[] {
                    a.rotation.x,
                    a.rotation.y,
                    a.rotation.z,
                    a.rotation.w,
                    b.rotation.x,
                    b.rotation.y,
                    b.rotation.z,
                    b.rotation.w
                });
    }

    private static float[] floats(Vector3f a, Vector3f b) {
        return new float[] {a.x, a.y, a.z, b.x, b.y, b.z};
    }

    private static Vector3f scale(Scaling scaling, Random random) {
        float size = 0.7f + 0.6f * random.nextFloat();
        return switch (scaling) {
            case NONE -> new Vector3f(1);
            case UNIFORM, ANIMATED -> new Vector3f(size);
            case MIRRORED ->
                v(
                        random.nextBoolean() ? size : -size,
                        random.nextBoolean() ? size : -size,
                        random.nextBoolean() ? size : -size);
            case UNEVEN -> vector(random).mul(0.3f).add(1, 1, 1);
            case HIDDEN -> new Vector3f(random.nextInt(3) == 0 ? 0 : size);
        };
    }

    private static Vector3f vector(Random random) {
        return v(2 * random.nextFloat() - 1, 2 * random.nextFloat() - 1, 2 * random.nextFloat() - 1);
    }
}

package dev.karakuri.benchmarks.characters;

import com.badlogic.gdx.math.Vector3;
import com.jme3.anim.Joint;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.openjdk.jmh.runner.RunnerException;

/** A glTF character beside jMonkeyEngine and libGDX. An answer is a sum of distances from the origin, in metres. */
final class ClipCases {
    /** jMonkeyEngine mixes rotations along the chord, not the arc. */
    private static final double TOLERANCE = 1e-3;

    private static final int FRAMES = 20;

    private ClipCases() {}

    /** Ours beside the faster of the two engines. */
    static Case pose(Bench bench) {
        return new Case(
                "pose.clip",
                "us",
                TOLERANCE,
                () -> timing(bench, "pose", ClipBenchmarks::pose, ClipCases::ourJoints),
                () -> {
                    Timing jme = timing(bench, "poseInJme", ClipBenchmarks::poseInJme, ClipCases::jmeJoints);
                    Timing gdx = timing(bench, "poseInGdx", ClipBenchmarks::poseInGdx, ClipCases::gdxJoints);
                    System.err.printf("pose.clip: jMonkeyEngine %.2f us, libGDX %.2f us%n", jme.time(), gdx.time());
                    return jme.time() < gdx.time() ? jme : gdx;
                });
    }

    /** Ours beside jMonkeyEngine's software skinning. */
    static Case skin(Bench bench) {
        return new Case(
                "skin.linear",
                "us",
                TOLERANCE,
                () -> timing(bench, "skin", ClipBenchmarks::skin, ClipCases::ourCorners),
                () -> timing(bench, "skinInJme", ClipBenchmarks::skinInJme, ClipCases::jmeCorners));
    }

    private static Timing timing(
            Bench bench, String method, Consumer<ClipBenchmarks> frame, ToDoubleFunction<ClipBenchmarks> answer)
            throws RunnerException {
        ClipBenchmarks all = new ClipBenchmarks();
        for (int i = 0; i < FRAMES; i++) {
            frame.accept(all);
        }
        return new Timing(bench.nanos(ClipBenchmarks.class, method, Map.of()) / 1e3, answer.applyAsDouble(all));
    }

    private static double sum(ClipBenchmarks all, ToDoubleFunction<Joint> distance) {
        return all.skinning.getArmature().getJointList().stream()
                .mapToDouble(distance)
                .sum();
    }

    private static double ourJoints(ClipBenchmarks all) {
        return sum(
                all,
                joint -> all.puppet
                        .bone(joint.getName())
                        .position(new Vector3f())
                        .length());
    }

    private static double jmeJoints(ClipBenchmarks all) {
        return sum(all, joint -> joint.getModelTransform().getTranslation().length());
    }

    private static double gdxJoints(ClipBenchmarks all) {
        return sum(
                all,
                joint -> all.gdx
                        .getNode(joint.getName())
                        .globalTransform
                        .getTranslation(new Vector3())
                        .len());
    }

    /** Over the corners of the triangles on the skin's joints, since the two sides number their vertices differently. */
    private static double ourCorners(ClipBenchmarks all) {
        CharacterModel model = all.puppet.model();
        DeformedMesh mesh = all.puppet.skin();
        float[] vertices = mesh.vertices();
        double sum = 0;
        for (int vertex : model.mesh().indices()) {
            if (all.skinning
                            .getArmature()
                            .getJoint(model.bones()
                                    .get(model.mesh().bone(vertex, 0))
                                    .name())
                    != null) {
                int at = vertex * mesh.stride() + mesh.positionOffset();
                sum += Vector3f.length(vertices[at], vertices[at + 1], vertices[at + 2]);
            }
        }
        return sum * CharacterModel.METRES_PER_UNIT;
    }

    private static double jmeCorners(ClipBenchmarks all) {
        double sum = 0;
        for (Geometry part : skinnedInJme(all)) {
            FloatBuffer positions = part.getMesh().getFloatBuffer(VertexBuffer.Type.Position);
            for (int corner = 0; corner < 3 * part.getTriangleCount(); corner++) {
                int at = 3 * part.getMesh().getIndexBuffer().get(corner);
                sum += Vector3f.length(positions.get(at), positions.get(at + 1), positions.get(at + 2));
            }
        }
        return sum;
    }

    private static List<Geometry> skinnedInJme(ClipBenchmarks all) {
        List<Geometry> parts = new ArrayList<>();
        all.jme.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry part && part.getMesh().isAnimated()) {
                parts.add(part);
            }
        });
        return parts;
    }
}

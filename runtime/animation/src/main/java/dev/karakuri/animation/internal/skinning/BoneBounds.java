package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.morph.MorphGraph;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * A box about each bone that holds the vertices which it moves. A vertex is a weighted mean of where its bones would
 * take it, so the posed boxes together hold the posed mesh, and no vertex need be touched to find them. Immutable.
 */
public final class BoneBounds {
    private final BindPose bind;

    /** The bones that move anything; the number of bones stands for what stands still. */
    private final int[] bones;

    /** Six floats for each of those: the box's centre, relative to the bone, and half its size. */
    private final float[] boxes;

    private final int[] vertexMorphs;

    /** How far each of those moves a vertex at most. */
    private final float[] morphReaches;

    public BoneBounds(BindPose bind, MorphGraph graph) {
        this.bind = bind;
        float[] limits = measure(bind);
        bones = IntStream.rangeClosed(0, bind.rig.boneCount)
                .filter(bone -> limits[6 * bone] <= limits[6 * bone + 3])
                .toArray();
        boxes = new float[6 * bones.length];
        for (int i = 0; i < bones.length; i++) {
            for (int axis = 0; axis < 3; axis++) {
                float low = limits[6 * bones[i] + axis];
                float high = limits[6 * bones[i] + 3 + axis];
                float origin = bones[i] < bind.rig.boneCount ? bind.rig.restPositions[3 * bones[i] + axis] : 0;
                boxes[6 * i + axis] = low / 2 + high / 2 - origin;
                boxes[6 * i + 3 + axis] = high / 2 - low / 2;
            }
        }
        vertexMorphs = graph.vertexMorphs;
        morphReaches = new float[vertexMorphs.length];
        for (int i = 0; i < vertexMorphs.length; i++) {
            float[] values = graph.morphs[vertexMorphs[i]].values;
            for (int at = 0; at < values.length; at += 3) {
                morphReaches[i] =
                        Math.max(morphReaches[i], Vector3f.length(values[at], values[at + 1], values[at + 2]));
            }
        }
    }

    /**
     * Sets the corners of a box in model space that holds the mesh on a finished skeleton; the origin for no mesh.
     *
     * @param m room for one of {@link Affines}
     */
    public void find(PosedSkeleton skeleton, float[] morphWeights, float[] m, Vector3f low, Vector3f high) {
        float margin = 0;
        for (int i = 0; i < vertexMorphs.length; i++) {
            margin += Math.abs(morphWeights[vertexMorphs[i]]) * morphReaches[i] * bind.largestScale;
        }
        low.set(bones.length == 0 ? 0 : Float.POSITIVE_INFINITY);
        high.set(bones.length == 0 ? 0 : Float.NEGATIVE_INFINITY);
        for (int i = 0; i < bones.length; i++) {
            if (skeleton.scales == null) {
                Affines.setRigid(skeleton.world, bones[i] * SIZE, m, 0);
            } else {
                System.arraycopy(skeleton.affine, bones[i] * Affines.WIDTH, m, 0, Affines.WIDTH);
            }
            int at = 6 * i;
            float x = centre(m, 0, at);
            float y = centre(m, 4, at);
            float z = centre(m, 8, at);
            float halfX = half(m, 0, at, margin);
            float halfY = half(m, 4, at, margin);
            float halfZ = half(m, 8, at, margin);
            low.set(Math.min(low.x, x - halfX), Math.min(low.y, y - halfY), Math.min(low.z, z - halfZ));
            high.set(Math.max(high.x, x + halfX), Math.max(high.y, y + halfY), Math.max(high.z, z + halfZ));
        }
    }

    private float centre(float[] m, int row, int at) {
        return Affines.dot(m, row, boxes[at], boxes[at + 1], boxes[at + 2]) + m[row + 3];
    }

    private float half(float[] m, int row, int at, float margin) {
        return Math.abs(m[row]) * (boxes[at + 3] + margin)
                + Math.abs(m[row + 1]) * (boxes[at + 4] + margin)
                + Math.abs(m[row + 2]) * (boxes[at + 5] + margin);
    }

    /** Six floats a bone: the lowest and the highest corner of its box at rest. */
    private static float[] measure(BindPose bind) {
        PackedMesh mesh = bind.mesh;
        float[] limits = new float[6 * (bind.rig.boneCount + 1)];
        for (int at = 0; at < limits.length; at++) {
            limits[at] = at % 6 < 3 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
        }
        Vector3f point = new Vector3f();
        Vector3f pivot = new Vector3f();
        for (int at = 0; at < mesh.weights.length; at++) {
            if (mesh.weights[at] == 0) {
                continue;
            }
            int vertex = at / PackedMesh.INFLUENCES;
            int bone = mesh.boneOf(mesh.bones[at] + 1);
            bind.restPosition(vertex, mesh.bones[at] + 1, point);
            float radius = 0;
            if (mesh.deformations[vertex] == PackedMesh.SPHERICAL) {
                // It swings about a mean of two points, each of which one bone carries.
                int sphere = vertex * PackedMesh.SPHERE;
                radius = point.distance(Transforms.position(mesh.spheres, sphere, pivot));
                float share = at % PackedMesh.INFLUENCES == 0 ? mesh.weights[at + 1] : mesh.weights[at] - 1;
                Transforms.position(mesh.spheres, sphere + 3, point).mul(share).add(pivot);
            } else if (mesh.deformations[vertex] == PackedMesh.DUAL_QUATERNION && bone >= 0) {
                // It swings about the joint between its bones.
                radius = point.distance(Transforms.position(bind.rig.restPositions, 3 * bone, pivot));
                point.set(pivot);
            }
            int box = 6 * (bone < 0 ? bind.rig.boneCount : bone);
            for (int axis = 0; axis < 3; axis++) {
                limits[box + axis] = Math.min(limits[box + axis], point.get(axis) - radius);
                limits[box + 3 + axis] = Math.max(limits[box + 3 + axis], point.get(axis) + radius);
            }
        }
        return limits;
    }
}

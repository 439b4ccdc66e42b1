package dev.karakuri.gltf.internal.export.rig;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A model's skeleton as glTF nodes, in metres: each bone at its own index, and after them one root that carries them all. */
public final class Armature {
    private static final int MOST_BONES = 65_535;

    /** A bone that moves no vertex may still hold a prop, so its rotation matters as if it were this many metres long. */
    private static final float SHORTEST_REACH = 0.1f;

    public final CharacterModel model;
    public final int root;

    /** Each node's parent; the root's is -1. */
    public final int[] parents;

    /** The nodes, each after its parent. */
    public final int[] order;

    /** Metres from each node to the farthest vertex that it moves itself. */
    public final float[] reaches;

    /** The joints of the skin. The root is one only if some vertex has weight on no bone. */
    public final int jointCount;

    /** Whether the nodes that are written have the bones' own axes, and so can be scaled along them. */
    public final boolean scales;

    private final List<List<Integer>> children = new ArrayList<>();

    public Armature(CharacterModel model, boolean scales) {
        this.scales = scales;
        List<Bone> bones = model.bones();
        if (bones.size() > MOST_BONES) {
            throw new IllegalArgumentException("the model has " + bones.size() + " bones; glTF takes " + MOST_BONES);
        }
        this.model = model;
        root = bones.size();
        parents = new int[root + 1];
        for (int node = 0; node <= root; node++) {
            children.add(new ArrayList<>());
        }
        parents[root] = -1;
        for (int bone = 0; bone < root; bone++) {
            parents[bone] = nodeOf(bones.get(bone).parent());
            children.get(parents[bone]).add(bone);
        }
        order = new int[root + 1];
        order[0] = root;
        for (int done = 0, found = 1; done < found; done++) {
            for (int child : children.get(order[done])) {
                order[found++] = child;
            }
        }
        reaches = new float[root + 1];
        jointCount = measureReaches() && root > 0 ? root + 1 : root;
    }

    /** Turns a point or an offset of model space, in place, into right-handed metres. */
    public static Vector3f toMetres(Vector3f vector) {
        float metres = CharacterModel.METRES_PER_UNIT;
        return vector.mul(metres, metres, -metres);
    }

    /** The node of a bone, where bone -1 stands still with the root. */
    public int nodeOf(int bone) {
        return bone < 0 ? root : bone;
    }

    public List<Integer> children(int node) {
        return children.get(node);
    }

    /** Where a node rests in the file's world. */
    public Vector3f restPosition(int node, Vector3f dest) {
        return node == root ? dest.zero() : toMetres(dest.set(position(node)));
    }

    /** Where a node rests relative to its parent. */
    public Vector3f restOffset(int node, Vector3f dest) {
        if (node == root || parents[node] == root) {
            return restPosition(node, dest);
        }
        return toMetres(position(node).sub(position(parents[node]), dest));
    }

    private Vector3fc position(int bone) {
        return model.bones().get(bone).position();
    }

    /** Fills {@link #reaches}, and returns whether any vertex hangs on the root. */
    private boolean measureReaches() {
        Arrays.fill(reaches, SHORTEST_REACH);
        SkinnedMesh mesh = model.mesh();
        Vector3f position = new Vector3f();
        Vector3f joint = new Vector3f();
        boolean rootHolds = false;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            toMetres(mesh.position(vertex, position));
            for (int influence = 0; influence < SkinnedMesh.INFLUENCES; influence++) {
                if (mesh.weight(vertex, influence) > 0) {
                    int node = nodeOf(mesh.bone(vertex, influence));
                    reaches[node] = Math.max(reaches[node], position.distance(restPosition(node, joint)));
                    rootHolds |= node == root;
                }
            }
        }
        return rootHolds;
    }
}

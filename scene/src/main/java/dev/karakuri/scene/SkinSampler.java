package dev.karakuri.scene;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.particles.SpawnSampler;
import java.util.Arrays;
import org.joml.Vector3f;

/** Chooses points evenly over a puppet's posed skin, in metres from its root and along the root's axes. */
final class SkinSampler implements SpawnSampler {
    private final Puppet puppet;
    private final int[] indices;

    /** The area at rest of the triangles up to and with each one. */
    private final double[] areas;

    SkinSampler(Puppet puppet) {
        this.puppet = puppet;
        SkinnedMesh mesh = puppet.model().mesh();
        indices = mesh.indices();
        areas = new double[mesh.triangleCount()];
        Vector3f corner = new Vector3f();
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        double sum = 0;
        for (int triangle = 0; triangle < areas.length; triangle++) {
            mesh.position(indices[3 * triangle], corner);
            mesh.position(indices[3 * triangle + 1], first).sub(corner);
            sum += first.cross(mesh.position(indices[3 * triangle + 2], second).sub(corner))
                    .length();
            areas[triangle] = sum;
        }
    }

    @Override
    public void sample(float u, float v, float w, Vector3f destPosition, Vector3f destDirection) {
        if (areas.length == 0) {
            return;
        }
        int found = Arrays.binarySearch(areas, u * areas[areas.length - 1]);
        int first = 3 * (found < 0 ? ~found : found);
        DeformedMesh skin = puppet.skin();
        float away = (float) Math.sqrt(v);
        destDirection.zero();
        for (int corner = 0; corner < 3; corner++) {
            float weight = corner == 0 ? 1 - away : corner == 1 ? away * (1 - w) : away * w;
            int at = indices[first + corner] * skin.stride();
            add(skin.vertices(), at + skin.positionOffset(), weight, destPosition);
            add(skin.vertices(), at + skin.normalOffset(), weight, destDirection);
        }
        destPosition.mul(CharacterModel.METRES_PER_UNIT * puppet.root().scale());
        if (destDirection.lengthSquared() > 0) {
            destDirection.normalize();
        } else {
            destDirection.set(0, 1, 0);
        }
    }

    /** Model space has Z negated. */
    private static void add(float[] vertices, int at, float weight, Vector3f dest) {
        dest.add(weight * vertices[at], weight * vertices[at + 1], -weight * vertices[at + 2]);
    }
}

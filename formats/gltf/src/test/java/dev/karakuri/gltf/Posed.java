package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A model's vertices in the world, which for glTF is the file's own space. */
final class Posed {
    private Posed() {}

    static List<Vector3f> vertices(CharacterModel model) {
        return vertices(model, null, 0);
    }

    static List<Vector3f> vertices(CharacterModel model, @Nullable Motion clip, double seconds) {
        try (Puppet puppet = Puppet.of(model)) {
            if (clip != null) {
                puppet.play(clip);
                puppet.seek(seconds);
            }
            return vertices(puppet);
        }
    }

    static List<Vector3f> vertices(Puppet puppet) {
        DeformedMesh mesh = puppet.skin();
        return vectors(mesh, mesh.positionOffset(), CharacterModel.METRES_PER_UNIT);
    }

    static List<Vector3f> normals(Puppet puppet) {
        DeformedMesh mesh = puppet.skin();
        return vectors(mesh, mesh.normalOffset(), 1);
    }

    /** The side that each triangle shows, by the order of its corners. */
    static List<Vector3f> faces(Puppet puppet) {
        List<Vector3f> points = vertices(puppet);
        int[] corners = puppet.model().mesh().indices();
        List<Vector3f> faces = new ArrayList<>();
        for (int at = 0; at < corners.length; at += 3) {
            Vector3f first = points.get(corners[at]);
            Vector3f clockwise = points.get(corners[at + 1]).sub(first, new Vector3f());
            faces.add(points.get(corners[at + 2])
                    .sub(first, new Vector3f())
                    .cross(clockwise)
                    .normalize());
        }
        return faces;
    }

    static void expect(List<Vector3f> actual, double... coordinates) {
        double[] flat = actual.stream()
                .flatMapToDouble(v -> Arrays.stream(new double[] {v.x, v.y, v.z}))
                .toArray();
        assertThat(flat).containsExactly(coordinates, within(2e-4));
    }

    private static List<Vector3f> vectors(DeformedMesh mesh, int offset, float scale) {
        float[] all = mesh.vertices();
        return IntStream.range(0, mesh.vertexCount())
                .map(vertex -> vertex * mesh.stride() + offset)
                .mapToObj(at -> new Vector3f(all[at], all[at + 1], -all[at + 2]).mul(scale))
                .toList();
    }
}

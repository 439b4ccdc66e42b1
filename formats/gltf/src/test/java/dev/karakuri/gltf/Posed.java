package dev.karakuri.gltf;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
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

    private static List<Vector3f> vectors(DeformedMesh mesh, int offset, float scale) {
        float[] all = mesh.vertices();
        return IntStream.range(0, mesh.vertexCount())
                .map(vertex -> vertex * mesh.stride() + offset)
                .mapToObj(at -> new Vector3f(all[at], all[at + 1], -all[at + 2]).mul(scale))
                .toList();
    }
}

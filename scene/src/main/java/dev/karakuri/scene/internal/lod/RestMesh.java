package dev.karakuri.scene.internal.lod;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Where a model's vertices lie at rest, in model space. */
final class RestMesh {
    private final SkinnedMesh mesh;
    /** Null for a model of MMD's, whose vertices are stored at rest; another's may be stored as they were bound. */
    private final @Nullable DeformedMesh skinned;

    RestMesh(CharacterModel model) {
        mesh = model.mesh();
        skinned = ModelProps.isToon(model) ? null : Puppet.of(model).skin();
    }

    Vector3f position(int vertex, Vector3f dest) {
        return skinned == null ? mesh.position(vertex, dest) : read(skinned, vertex, skinned.positionOffset(), dest);
    }

    Vector3f normal(int vertex, Vector3f dest) {
        return skinned == null ? mesh.normal(vertex, dest) : read(skinned, vertex, skinned.normalOffset(), dest);
    }

    private static Vector3f read(DeformedMesh from, int vertex, int offset, Vector3f dest) {
        int at = vertex * from.stride() + offset;
        return dest.set(from.vertices()[at], from.vertices()[at + 1], from.vertices()[at + 2]);
    }
}

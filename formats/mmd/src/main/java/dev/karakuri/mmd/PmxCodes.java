package dev.karakuri.mmd;

import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.ToonMaterial;
import java.util.List;

/** What the codes in a file mean: each is an index into one of these lists. */
final class PmxCodes {
    static final List<PmxVertex.Skinning> SKINNINGS = List.of(PmxVertex.Skinning.values());
    static final List<PmxMorph.Kind> MORPH_KINDS = List.of(PmxMorph.Kind.values());
    static final List<ToonMaterial.SphereMode> SPHERE_MODES = List.of(
            ToonMaterial.SphereMode.NONE,
            ToonMaterial.SphereMode.MULTIPLY,
            ToonMaterial.SphereMode.ADD,
            ToonMaterial.SphereMode.SUB_TEXTURE);
    static final List<RigidBody.Form> FORMS =
            List.of(RigidBody.Form.SPHERE, RigidBody.Form.BOX, RigidBody.Form.CAPSULE);
    static final List<RigidBody.Mode> MODES =
            List.of(RigidBody.Mode.FOLLOWS_BONE, RigidBody.Mode.DRIVES_BONE, RigidBody.Mode.TURNS_BONE);

    private PmxCodes() {}
}

package dev.karakuri.mmd.internal.sections;

import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxVertex;
import java.util.List;
import org.joml.Vector3f;

/** What the codes in a file mean: each is an index into one of these lists. */
public final class PmxCodes {
    public static final List<PmxVertex.Skinning> SKINNINGS = List.of(PmxVertex.Skinning.values());
    public static final List<PmxMorph.Kind> MORPH_KINDS = List.of(PmxMorph.Kind.values());
    public static final List<ToonMaterial.SphereMode> SPHERE_MODES = List.of(
            ToonMaterial.SphereMode.NONE,
            ToonMaterial.SphereMode.MULTIPLY,
            ToonMaterial.SphereMode.ADD,
            ToonMaterial.SphereMode.SUB_TEXTURE);
    public static final List<RigidBody.Form> FORMS =
            List.of(RigidBody.Form.SPHERE, RigidBody.Form.BOX, RigidBody.Form.CAPSULE);
    public static final List<RigidBody.Mode> MODES =
            List.of(RigidBody.Mode.FOLLOWS_BONE, RigidBody.Mode.DRIVES_BONE, RigidBody.Mode.TURNS_BONE);

    private PmxCodes() {}

    /** Whether the file stores the first value of a morph's entry as one byte. */
    public static boolean startsWithByte(PmxMorph.Kind kind) {
        return kind == PmxMorph.Kind.MATERIAL || kind == PmxMorph.Kind.IMPULSE;
    }

    /** A joint's vectors, in the order that PMD and PMX store them. */
    public static List<Vector3f> vectors(PmxJoint joint) {
        return List.of(
                joint.position,
                joint.angles,
                joint.linearLower,
                joint.linearUpper,
                joint.angularLower,
                joint.angularUpper,
                joint.linearStiffness,
                joint.angularStiffness);
    }
}

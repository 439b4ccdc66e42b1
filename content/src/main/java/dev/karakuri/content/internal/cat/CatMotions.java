package dev.karakuri.content.internal.cat;

import dev.karakuri.animation.Motion;
import dev.karakuri.mmd.VmdDocument;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Records the cat's routines as new VMD documents, with a key on every frame. */
public final class CatMotions {
    private CatMotions() {}

    /** See {@link Idle}. */
    public static VmdDocument idle() {
        return record(new Idle());
    }

    /** See {@link Walk}. */
    public static VmdDocument walk() {
        return record(new Walk());
    }

    /** See {@link Dance}. */
    public static VmdDocument dance() {
        return record(new Dance());
    }

    /** See {@link Wave}. */
    public static VmdDocument wave() {
        return record(new Wave());
    }

    /** The walk with an event for each footfall, which a VMD file cannot hold. */
    public static Motion withSteps(Motion walk) {
        return walk.withEvent(walk.duration() * (Walk.LEFT_STRIKE - 0.5), "right-step")
                .withEvent(walk.duration() * Walk.LEFT_STRIKE, "left-step");
    }

    /** From hip to ankle, by way of the knee. */
    public static float legLength() {
        Vec knee = Bone.KNEE.position();
        return (float) (knee.distance(Bone.LEG.position()) + knee.distance(Bone.ANKLE.position()));
    }

    private static VmdDocument record(Routine routine) {
        VmdDocument document = new VmdDocument();
        document.modelName = CatModel.NAME;
        for (int frame = 0; frame <= routine.length(); frame++) {
            Stance stance = new Stance();
            routine.pose(frame, stance);
            addKeys(stance, frame, document);
        }
        return document;
    }

    private static void addKeys(Stance stance, int frame, VmdDocument document) {
        stance.bones.forEach((bone, key) -> {
            Turn turn = key.turn();
            Quaternionf rotation = new Quaternionf(turn.x(), turn.y(), turn.z(), turn.w());
            document.addBoneKey(Bone.ALL.get(bone).name(), frame, key.offset().copyTo(new Vector3f()), rotation);
        });
        stance.morphs.forEach((morph, weight) -> document.addMorphKey(morph.japanese, frame, weight.floatValue()));
    }
}

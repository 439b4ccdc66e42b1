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

    /** See {@link Run}. */
    public static VmdDocument run() {
        return record(new Run());
    }

    /** See {@link Jump}. */
    public static VmdDocument jump() {
        return record(new Jump());
    }

    /** See {@link Fall}. */
    public static VmdDocument fall() {
        return record(new Fall());
    }

    /** See {@link Land}. */
    public static VmdDocument land() {
        return record(new Land());
    }

    /** See {@link QuarterTurn}. */
    public static VmdDocument turn() {
        return record(new QuarterTurn());
    }

    /** See {@link Swipe}. */
    public static VmdDocument attack() {
        return record(new Swipe());
    }

    /** The run with an event for each footfall. */
    public static Motion withRunningSteps(Motion run) {
        return withSteps(run, Run.LEFT_STRIKE);
    }

    /** The turn with an event for each footfall. */
    public static Motion withTurningSteps(Motion turn) {
        return turn.withEvent(seconds(QuarterTurn.LEFT_DOWN), "left-step")
                .withEvent(seconds(QuarterTurn.RIGHT_DOWN), "right-step");
    }

    /** The attack with an event where its paw is furthest ahead. */
    public static Motion withHit(Motion attack) {
        return attack.withEvent(seconds(Swipe.HIT), "hit");
    }

    /** The walk with an event for each footfall, which a VMD file cannot hold. */
    public static Motion withSteps(Motion walk) {
        return withSteps(walk, Walk.LEFT_STRIKE);
    }

    /** From hip to ankle, by way of the knee. */
    public static float legLength() {
        Vec knee = Bone.KNEE.position();
        return (float) (knee.distance(Bone.LEG.position()) + knee.distance(Bone.ANKLE.position()));
    }

    private static Motion withSteps(Motion gait, double leftStrike) {
        return gait.withEvent(gait.duration() * (leftStrike - 0.5), "right-step")
                .withEvent(gait.duration() * leftStrike, "left-step");
    }

    private static double seconds(double frame) {
        return frame / Motion.FRAMES_PER_SECOND;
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

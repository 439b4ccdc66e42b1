package dev.karakuri.animation;

/**
 * Changes a puppet's pose after its layers have been blended: aiming, leaning, reaching, recoil.
 *
 * <pre>{@code
 * int spine = model.humanoid().bone(HumanBone.SPINE);
 * Quaternionf turn = new Quaternionf();
 * puppet.addModifier(PoseModifier.Stage.BEFORE_IK, (seconds, pose) ->
 *         pose.setRotation(spine, pose.rotation(spine, turn).rotateLocalY(aim)));
 * }</pre>
 */
@FunctionalInterface
public interface PoseModifier {
    /** When a modifier runs. Those of one stage run in the order in which they were added. */
    enum Stage {
        /**
         * After the layers, bone morphs, foot planting and look-at. Appends, IK, constraints and physics follow what it
         * does, so this suits nearly everything.
         */
        BEFORE_IK,
        /** After appends, IK and constraints, whose results it sees and which do not run again; physics follows it. */
        AFTER_IK,
        /**
         * Once for each fixed tick of physics, in order of time and after hair and cloth, whether or not the puppet has
         * any. A modifier here may remember the past, so it can simulate: see {@link Pose#tick()}. Only how it moves and
         * turns bones counts, and is shown between ticks.
         */
        EACH_TICK
    }

    /**
     * Changes {@code pose}, which is valid only during the call. The time is that on the puppet's clock, and but for
     * {@link Stage#EACH_TICK} the rules of {@link PoseSource#sample} hold.
     */
    void modify(double seconds, Pose pose);
}

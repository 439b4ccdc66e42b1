package dev.karakuri.animation;

/**
 * Fills a pose for a time: a motion, a blend of motions, a network stream, a formula. A layer can play one in place of
 * a motion.
 *
 * <pre>{@code
 * int tail = model.findBone("tail");
 * Quaternionf turn = new Quaternionf();
 * puppet.addLayer().drive((seconds, pose) -> pose.setLocalRotation(tail, turn.rotationY((float) Math.sin(seconds))), 0.2);
 * }</pre>
 */
@FunctionalInterface
public interface PoseSource {
    /**
     * Overwrites the parts of {@code dest} that it drives, and leaves the others. A puppet calls it on its own thread,
     * with the layers below in {@code dest} and the time on its clock. Physics asks for several times in an update, up
     * to a tick ahead, so the answer should depend on the time and not on earlier calls. It must not read the puppet's
     * bones.
     */
    void sample(double seconds, Pose dest);
}

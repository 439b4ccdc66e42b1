package dev.karakuri.content.internal.cat;

import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One frame of a motion, set in an animator's terms. Angles are in degrees. Only the bones that are set get keys. */
final class Stance {
    private static final Turn A_POSE = Turn.about(Vec.BACK, Math.toDegrees(StrictMath.asin(Anatomy.ALONG_ARM.y())));

    /** From the ankle to the points of the sole over which the foot rolls. */
    private static final Vec BALL = Bone.TOE.position().minus(Bone.ANKLE.position());

    private static final Vec HEEL = new Vec(0, BALL.y(), 0.3);

    /** A bone's movement from rest. */
    record Key(Vec offset, Turn turn) {}

    /** By index in {@link Bone#ALL}. */
    final SortedMap<Integer, Key> bones = new TreeMap<>();

    final Map<Expression, Double> morphs = new EnumMap<>(Expression.class);

    /** Moves the whole body, but for the feet, and turns it to its left. */
    void centre(Vec offset, double face) {
        bones.put(Bone.CENTER.index(), new Key(offset, Turn.of(0, face, 0)));
    }

    /** The angles are bow, face and lean, as {@link Turn#of} takes them. */
    void hips(double... angles) {
        turn(Bone.LOWER_BODY, angles, 1);
    }

    /** As {@link #hips}, spread over the spine. */
    void chest(double... angles) {
        turn(Bone.UPPER_BODY, angles, 0.55);
        turn(Bone.CHEST, angles, 0.45);
    }

    /** As {@link #hips}, spread over the neck and the head. */
    void head(double... angles) {
        turn(Bone.NECK, angles, 0.4);
        turn(Bone.HEAD, angles, 0.6);
    }

    void gaze(double down, double left) {
        turn(Bone.EYES, Side.LEFT, Turn.of(down, left, 0));
    }

    void ear(Side side, double forward, double outward) {
        turn(Bone.EAR, side, Turn.of(forward, 0, outward));
    }

    /** Sends a wave down the tail. {@code phase} is in turns. */
    void tail(double phase, double sweep) {
        for (int link = 0; link < Bone.TAIL.size() - 1; link++) {
            double angle = sweep * Curves.sin(phase - 0.09 * link);
            turn(Bone.TAIL.get(link), Side.LEFT, link < 3 ? Turn.of(0, -angle, 0) : Turn.of(0, 0, angle));
        }
    }

    /** As {@link #tail(double, double)}, with the tail raised at its base and, by {@code straighten}, uncurled. */
    void tail(double phase, double sweep, double raise, double straighten) {
        tail(phase, sweep);
        for (int link = 0; link < Bone.TAIL.size() - 1; link++) {
            Bone bone = Bone.TAIL.get(link);
            Turn pitch = Turn.of(link == 0 ? raise : link > 1 && link < 5 ? -straighten : 0, 0, 0);
            turn(bone, Side.LEFT, pitch.times(key(bone.index()).turn()));
        }
    }

    /** The six angles that {@link #arm} takes, measured from an arm held out sideways with its palm down. */
    static double[] reach(double raise, double forward, double twist, double bend, double palmUp, double curl) {
        return new double[] {raise, forward, twist, bend, palmUp, curl};
    }

    /** With no twist the elbow bends forward, and with 90 it bends upward. */
    void arm(Side side, double[] reach) {
        Turn shrug = Turn.about(Vec.BACK, 14 * Curves.step(-30, 50, reach[0]));
        Turn upper = Turn.about(Vec.UP, reach[1])
                .times(Turn.about(Vec.BACK, reach[0]))
                .times(Turn.about(Vec.LEFT, reach[2]));
        Turn halfRoll = Turn.about(Anatomy.ALONG_ARM, reach[4] / 2);
        turn(Bone.SHOULDER, side, shrug);
        turn(
                Bone.ARM,
                side,
                shrug.inverse().times(upper).times(A_POSE.inverse()).scaled(1 / Bone.ARM_SHARE));
        turn(Bone.ELBOW, side, Turn.about(Anatomy.PALM, -reach[3] / Bone.ELBOW_SHARE));
        turn(Bone.WRIST_TWIST, side, halfRoll);
        turn(Bone.WRIST, side, halfRoll.times(Turn.about(Vec.BACK, -reach[5])));
    }

    /**
     * Places a foot.
     *
     * @param offset from its place at rest, were it flat
     * @param tiptoe positive rolls it over its toes, and negative back over its heel
     * @param splay turns its toes outward
     */
    void foot(Side side, Vec offset, double tiptoe, double splay) {
        Turn flat = Turn.of(0, splay, 0).on(side);
        Turn rolled = flat.times(Turn.of(tiptoe, 0, 0));
        Vec pivot = tiptoe > 0 ? BALL : HEEL;
        // Points the knee the way of the toes.
        turn(Bone.LEG, side, Turn.of(0, 1.5 * splay, 0));
        bones.put(
                Bone.LEG_IK.index(side), new Key(offset.plus(flat.apply(pivot)).minus(rolled.apply(pivot)), rolled));
    }

    /** Turns the body and both feet, as they have been set, to the left about the body's upright axis. */
    void spin(double degrees) {
        Turn spin = Turn.of(0, degrees, 0);
        Key centre = key(Bone.CENTER.index());
        bones.put(Bone.CENTER.index(), new Key(centre.offset(), spin.times(centre.turn())));
        for (Side side : Side.values()) {
            spinFoot(side, spin, centre.offset());
        }
    }

    /** Carries a foot, as it has been set, to the left about the origin. Its knee follows from a body that faces so far. */
    void stepRound(Side side, double degrees, double bodyDegrees) {
        spinFoot(side, Turn.of(0, degrees, 0), Vec.ZERO);
        Turn knee = key(Bone.LEG.index(side)).turn();
        bones.put(
                Bone.LEG.index(side),
                new Key(Vec.ZERO, Turn.of(0, degrees - bodyDegrees, 0).times(knee)));
    }

    /**
     * Keys the legs so that they reach the feet, once all else is set. IK alone closes in slowly on a leg that is almost
     * straight, and would leave a planted foot trembling by millimetres.
     */
    void bendLegs() {
        Key centre = key(Bone.CENTER.index());
        Turn hips = centre.turn().times(key(Bone.LOWER_BODY.index()).turn());
        for (Side side : Side.values()) {
            Vec thigh = side.place(Bone.KNEE.position().minus(Bone.LEG.position()));
            Vec shin = side.place(Bone.ANKLE.position().minus(Bone.KNEE.position()));
            Vec waist = Bone.LOWER_BODY.position();
            Vec hip = waist.plus(centre.offset())
                    .plus(hips.apply(side.place(Bone.LEG.position()).minus(waist)));
            Key foot = key(Bone.LEG_IK.index(side));
            Vec goal = hips.inverse()
                    .apply(side.place(Bone.ANKLE.position()).plus(foot.offset()).minus(hip));
            double bend = 0;
            for (double step = 90; step > 1e-4; step /= 2) {
                bend += thigh.plus(Turn.of(bend + step, 0, 0).apply(shin)).length() > goal.length() ? step : 0;
            }
            Turn knee = Turn.of(bend, 0, 0);
            Turn twist = key(Bone.LEG.index(side)).turn();
            Turn leg = Turn.between(twist.apply(thigh.plus(knee.apply(shin))), goal)
                    .times(twist);
            Turn ankle = hips.times(leg).times(knee).inverse().times(foot.turn());
            bones.put(Bone.LEG.index(side), new Key(Vec.ZERO, leg));
            bones.put(Bone.KNEE.index(side), new Key(Vec.ZERO, knee));
            bones.put(Bone.ANKLE.index(side), new Key(Vec.ZERO, ankle));
        }
    }

    void show(Expression expression, double weight) {
        morphs.put(expression, weight);
    }

    /** The weight of a blink that is shut at frame {@code shut}. Lids close faster than they open. */
    static double blink(double frame, double shut) {
        return Curves.step(shut - 2.5, shut, frame) * Curves.step(shut + 5, shut + 1, frame);
    }

    private void spinFoot(Side side, Turn spin, Vec axis) {
        Key foot = key(Bone.LEG_IK.index(side));
        Vec fromAxis = side.place(Bone.LEG_IK.position()).plus(foot.offset()).minus(axis);
        Vec offset = foot.offset().plus(spin.apply(fromAxis)).minus(fromAxis);
        bones.put(Bone.LEG_IK.index(side), new Key(offset, spin.times(foot.turn())));
    }

    private Key key(int bone) {
        return bones.getOrDefault(bone, new Key(Vec.ZERO, Turn.NONE));
    }

    private void turn(Bone bone, double[] angles, double share) {
        turn(bone, Side.LEFT, Turn.of(share * angles[0], share * angles[1], share * angles[2]));
    }

    private void turn(Bone bone, Side side, Turn left) {
        bones.put(bone.index(side), new Key(Vec.ZERO, left.on(side)));
    }
}

package dev.karakuri.animation.graph;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Humanoid;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A figure whose feet are keyed directly, and motions for it whose right answers are known. All is in world metres. */
final class Stickman {
    static final CharacterModel MODEL = model();
    static final double FRAME = 1 / 60.0;

    private Stickman() {}

    /** Stands with the right hand held out by some metres. */
    static Motion holding(String name, int frames, double metres) {
        return hand(name, frames, seconds -> metres);
    }

    /** Keys only the right hand, by how far ahead it is. */
    static Motion hand(String name, int frames, DoubleFunction<Double> ahead) {
        Motion.Builder motion = Motion.builder().name(name);
        for (int frame = 0; frame <= frames; frame++) {
            motion.bone("hand.R").key(frame, units(0, 0, ahead.apply(frame / 30.0)), new Quaternionf());
        }
        return made(motion);
    }

    /** Carries the hips along an arc to the left, or with no turn straight ahead, slowly at first if it is {@code eased}. */
    static Motion arc(String name, int frames, double metres, double radians, boolean eased) {
        Motion.Builder motion = Motion.builder().name(name);
        for (int frame = 0; frame <= frames; frame++) {
            double share = Math.pow((double) frame / frames, eased ? 3 : 1);
            double angle = radians * share;
            Vector3f at = radians == 0
                    ? units(0, 0, metres * share)
                    : units(metres / radians * (1 - Math.cos(angle)), 0, metres / radians * Math.sin(angle));
            motion.bone("hips").key(frame, at, new Quaternionf().rotationY((float) -angle));
        }
        return made(motion);
    }

    /** A walk in place of one stride, which starts with the left foot under the body. */
    static Motion gait(String name, int frames, double right, double forward) {
        return gait(name, frames, 1, 0, 0.5, right, forward, false);
    }

    /** Each foot is down for half of a stride, and the right one {@code apart} after the left. */
    static Motion gait(
            String name,
            int frames,
            int strides,
            double start,
            double apart,
            double right,
            double forward,
            boolean travels) {
        Motion.Builder motion = Motion.builder().name(name);
        double strideSeconds = frames / 30.0 / strides;
        for (int frame = 0; frame <= frames; frame++) {
            double gone = travels ? frame / 30.0 : 0;
            motion.bone("hips").key(frame, units(-right * gone, 0, forward * gone), new Quaternionf());
            for (String side : List.of("L", "R")) {
                double phase = start + (double) frame * strides / frames - (side.equals("L") ? 0 : apart) + 0.25;
                phase -= Math.floor(phase);
                double ahead = strideSeconds * (phase < 0.5 ? 0.25 - phase : phase - 0.75);
                double height = phase < 0.5 ? 0 : 0.15 * Math.sin(2 * Math.PI * (phase - 0.5));
                motion.bone("foot." + side)
                        .key(frame, units(-right * ahead, height, forward * ahead), new Quaternionf());
            }
        }
        return made(motion);
    }

    static Animator animate(AnimatorGraph.Builder graph) {
        return graph.build().animate(Puppet.of(MODEL));
    }

    static AnimatorGraph.Builder graph(AnimatorState start) {
        return AnimatorGraph.builder(MODEL, start);
    }

    /** Plays in frames of a sixtieth of a second, and returns the events. */
    static List<String> run(Animator animator, double seconds) {
        List<String> events = new ArrayList<>();
        for (int frame = 0; frame < Math.round(seconds / FRAME); frame++) {
            animator.update(FRAME);
            events.addAll(animator.events());
        }
        return events;
    }

    static Vector3f at(Animator animator, String bone) {
        return animator.puppet().bone(bone).position(new Vector3f());
    }

    /** How far ahead of its rest the right hand is held. */
    static double reach(Animator animator) {
        return -0.08 * animator.puppet().bone("hand.R").localOffset(new Vector3f()).z;
    }

    static Vector3f root(Animator animator) {
        return new Vector3f().set(animator.puppet().root().position());
    }

    static Vector3f units(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) -z).div(0.08f);
    }

    static Motion made(Motion.Builder motion) {
        return motion.build().withLegLength(MODEL.legLength());
    }

    private static CharacterModel model() {
        CharacterModel.Builder model = CharacterModel.builder().name("stickman");
        add(model, "base", -1, 0, 0);
        add(model, "hips", 0, 0, 1);
        add(model, "spine", 1, 0, 1.1);
        add(model, "head", 2, 0, 1.6);
        for (int side = 0; side < 2; side++) {
            String suffix = side == 0 ? ".L" : ".R";
            int sign = 1 - 2 * side;
            add(model, "hand" + suffix, 2, 0.5 * sign, 1.3);
            add(model, "thigh" + suffix, 1, 0.1 * sign, 0.9);
            add(model, "shin" + suffix, 5 + 4 * side, 0.1 * sign, 0.5);
            add(model, "foot" + suffix, 6 + 4 * side, 0.1 * sign, 0.1);
        }
        model.morph(Morph.builder("blinkLeft", Morph.Kind.VERTEX).build());
        model.morph(Morph.builder("blinkRight", Morph.Kind.VERTEX).build());
        CharacterModel bare = model.build();
        return bare.withHumanoid(Humanoid.builder(bare)
                .bone(HumanBone.HIPS, 1)
                .bone(HumanBone.SPINE, 2)
                .bone(HumanBone.HEAD, 3)
                .bone(HumanBone.LEFT_UPPER_LEG, 5)
                .bone(HumanBone.LEFT_LOWER_LEG, 6)
                .bone(HumanBone.LEFT_FOOT, 7)
                .bone(HumanBone.RIGHT_UPPER_LEG, 9)
                .bone(HumanBone.RIGHT_LOWER_LEG, 10)
                .bone(HumanBone.RIGHT_FOOT, 11)
                .build());
    }

    private static void add(CharacterModel.Builder model, String name, int parent, double x, double y) {
        Vector3f at = units(x, y, 0);
        model.bone(Bone.builder(name).parent(parent).position(at.x, at.y, at.z).build());
    }
}

package dev.karakuri.scene.internal.play;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.scene.internal.lod.ModelProps;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where the lead is on the ground, smoothed for a camera to follow. It is a B-spline through the poses of a stand-in, and
 * not a filter over past frames, so a frame has the same camera wherever a render starts.
 */
public final class LeadTrail {
    private static final double KNOT_SECONDS = 0.75;
    private static final int KNOTS = 4;
    private static final String UPPER_BODY = "上半身";

    private final Puppet standIn;
    private final @Nullable PuppetBone body;
    private final float height;
    private final long[] numbers = new long[KNOTS];
    private final Vector3f[] knots = new Vector3f[KNOTS];

    /** The stand-in plays the lead's part without physics, and {@code scale} is the lead's. */
    public LeadTrail(Puppet standIn, float scale) {
        this.standIn = standIn;
        CharacterModel model = standIn.model();
        // A model of MMD's without that bone is a prop or a stage, and is followed by its root.
        int bone = ModelProps.isToon(model)
                ? model.findBone(UPPER_BODY)
                : model.humanoid().bone(HumanBone.HIPS);
        body = bone < 0 ? null : standIn.bone(bone);
        float top = 0;
        Vector3f vertex = new Vector3f();
        for (int i = 0; i < model.mesh().vertexCount(); i++) {
            top = Math.max(top, model.mesh().position(i, vertex).y);
        }
        height = top * CharacterModel.METRES_PER_UNIT * scale;
        Arrays.fill(numbers, Long.MIN_VALUE);
        Arrays.setAll(knots, unused -> new Vector3f());
    }

    /** The lead's height at rest, in metres; 0 if it has no mesh. */
    float height() {
        return height;
    }

    Vector3f at(double seconds, Vector3f dest) {
        long segment = (long) Math.floor(seconds / KNOT_SECONDS);
        float t = (float) (seconds / KNOT_SECONDS - (double) segment);
        float rest = 1 - t;
        return dest.zero()
                .fma(rest * rest * rest, knot(segment - 1))
                .fma(4 + t * t * (3 * t - 6), knot(segment))
                .fma(4 + rest * rest * (3 * rest - 6), knot(segment + 1))
                .fma(t * t * t, knot(segment + 2))
                .div(6);
    }

    private Vector3f knot(long number) {
        int slot = Math.floorMod(number, KNOTS);
        if (numbers[slot] != number) {
            numbers[slot] = number;
            standIn.seek(Math.max(0, (double) number * KNOT_SECONDS));
            if (body == null) {
                knots[slot].set(standIn.root().position());
            } else {
                body.position(knots[slot]).y = (float) standIn.root().position().y();
            }
        }
        return knots[slot];
    }
}

package dev.karakuri.animation.internal.springs;

import static dev.karakuri.animation.PhysicsStep.STRIDE;
import static dev.karakuri.animation.internal.dynamics.TickEnvironment.JUMP_ANGLE;
import static dev.karakuri.animation.internal.dynamics.TickEnvironment.TELEPORT_SPEED;
import static dev.karakuri.animation.internal.dynamics.TickEnvironment.TOP_SPEED;

import dev.karakuri.animation.PhysicsTick;
import dev.karakuri.animation.internal.math.Transforms;
import org.joml.Vector3f;

/**
 * Takes the tails that hang from one bone out of the last tick and into this one. They stay where they were in the
 * world, or on their chain's centre; but they come along with whatever of the bone's movement is too fast to feel.
 */
public final class TailCarrier {
    /** From the last tick's model space to this one's. */
    final float[] transform = Transforms.identities(1);

    /** Whether that is the identity, as it is on a root that stands. */
    boolean isStill;

    private final int hanger;
    private final int center;

    /** The hanger, and after it the centre: in this tick, and in the last. */
    public final float[] now = Transforms.identities(2);

    private final float[] last = Transforms.identities(2);
    private final float[] carried = new float[STRIDE];

    /** Either bone may be -1: a hanger is then the model itself, and a centre the world. */
    public TailCarrier(int hanger, int center) {
        this.hanger = hanger;
        this.center = center;
    }

    public void update(PhysicsTick tick) {
        System.arraycopy(now, 0, last, 0, last.length);
        if (hanger >= 0) {
            tick.transform(hanger, now, 0);
        }
        if (center < 0) {
            Transforms.copy(tick.drift(), 0, transform, 0);
        } else {
            tick.transform(center, now, STRIDE);
            follow(STRIDE);
        }
        Transforms.multiply(transform, 0, last, 0, carried, 0);
        float speed = Vector3f.length(now[0] - carried[0], now[1] - carried[1], now[2] - carried[2]);
        float dot = 0;
        for (int i = 3; i < STRIDE; i++) {
            dot += now[i] * carried[i];
        }
        if (!(speed <= TELEPORT_SPEED) || 8 * (1 - Math.abs(dot)) > JUMP_ANGLE * JUMP_ANGLE) {
            follow(0);
        } else if (speed > TOP_SPEED) {
            for (int axis = 0; axis < 3; axis++) {
                transform[axis] += (1 - TOP_SPEED / speed) * (now[axis] - carried[axis]);
            }
        }
        isStill = true;
        for (int i = 0; i < STRIDE - 1; i++) {
            isStill &= transform[i] == 0;
        }
    }

    /** Makes the transform the movement of a bone since the last tick. */
    private void follow(int at) {
        Transforms.invert(last, at, transform, 0);
        Transforms.multiply(now, at, transform, 0, transform, 0);
    }
}

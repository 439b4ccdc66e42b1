package dev.karakuri.physics.internal.settling;

import static dev.karakuri.animation.PhysicsStep.STRIDE;
import static dev.karakuri.animation.PhysicsStep.TICKS_PER_SECOND;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SpringJoint;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Lets each island of jointed bodies come to rest. Bullet's limits and springs chatter for ever, and too fast for its
 * own test of sleep. So an island that nothing disturbs first gets drag, and then sleeps once it stays in one place on
 * average. The longer it takes, the less exactly it has to.
 */
public final class Islands {
    private static final int TICKS_BEFORE_DRAG = 2 * TICKS_PER_SECOND;
    private static final int WINDOW_TICKS = TICKS_PER_SECOND / 2;

    /** How far a body's mean position may move from one window to the next, at first and at last, in model units. */
    private static final float FIRST_TOLERANCE = 0.005f;

    private static final float LAST_TOLERANCE = 1;
    private static final float TOLERANCE_GROWTH = 1.6f;

    /** For each body, the first body of its island. A follower is an island alone. The other arrays go by that. */
    private final int[] islandOf;

    private final int[] simulated;
    private final int[] calmTicks;
    private final boolean[] asleep;
    private final boolean[] driven;
    private final boolean[] wandering;
    private final float[] tolerances;

    /** Three floats for each body: the sum of its positions in this window, and in the last. */
    private final double[] sums;

    private final double[] lastSums;

    /** All awake. */
    public Islands(CharacterModel model) {
        int count = model.rigidBodies().size();
        simulated = IntStream.range(0, count)
                .filter(body -> model.rigidBodies().get(body).isSimulated())
                .toArray();
        islandOf = IntStream.range(0, count).toArray();
        for (SpringJoint joint : model.joints()) {
            if (model.rigidBodies().get(joint.bodyA()).isSimulated()
                    && model.rigidBodies().get(joint.bodyB()).isSimulated()) {
                int a = find(joint.bodyA());
                int b = find(joint.bodyB());
                islandOf[Math.max(a, b)] = Math.min(a, b);
            }
        }
        Arrays.setAll(islandOf, this::find);
        calmTicks = new int[count];
        asleep = new boolean[count];
        driven = new boolean[count];
        wandering = new boolean[count];
        tolerances = new float[count];
        sums = new double[3 * count];
        lastSums = new double[3 * count];
    }

    /** Notes that something outside the simulation moves a body in this tick. It then wakes those near it. */
    public void drive(int body) {
        driven[islandOf[body]] = true;
        wake(body);
    }

    /** Whether {@link #drive} has been called for a body's island in this tick. */
    public boolean isDriven(int body) {
        return driven[islandOf[body]];
    }

    /** Disturbs a body's island. */
    public void wake(int body) {
        calmTicks[islandOf[body]] = 0;
        asleep[islandOf[body]] = false;
    }

    /** Whether a body is to stay exactly where it is. */
    public boolean isAsleep(int body) {
        return asleep[islandOf[body]];
    }

    /** Whether a body has been left alone for so long that it is to be slowed. */
    public boolean hasDrag(int body) {
        return calmTicks[islandOf[body]] >= TICKS_BEFORE_DRAG;
    }

    /** Takes the bodies' transforms after a tick. */
    public void endTick(float[] transforms) {
        Arrays.fill(driven, false);
        for (int body : simulated) {
            if (hasDrag(body) && !isAsleep(body)) {
                watch(body, transforms);
            }
        }
        for (int body : simulated) {
            if (islandOf[body] == body && !asleep[body]) {
                int watched = ++calmTicks[body] - TICKS_BEFORE_DRAG;
                if (watched > 0 && watched % WINDOW_TICKS == 0) {
                    boolean first = watched == WINDOW_TICKS;
                    asleep[body] = !first && !wandering[body];
                    wandering[body] = false;
                    tolerances[body] =
                            first ? FIRST_TOLERANCE : Math.min(LAST_TOLERANCE, TOLERANCE_GROWTH * tolerances[body]);
                }
            }
        }
    }

    private void watch(int body, float[] transforms) {
        int island = islandOf[body];
        int tick = (calmTicks[island] - TICKS_BEFORE_DRAG) % WINDOW_TICKS;
        for (int axis = 0; axis < 3; axis++) {
            int at = 3 * body + axis;
            sums[at] = (tick == 0 ? 0 : sums[at]) + transforms[body * STRIDE + axis];
            if (tick == WINDOW_TICKS - 1) {
                wandering[island] |= Math.abs(sums[at] - lastSums[at]) > WINDOW_TICKS * tolerances[island];
                lastSums[at] = sums[at];
            }
        }
    }

    private int find(int body) {
        int island = body;
        while (islandOf[island] != island) {
            islandOf[island] = islandOf[islandOf[island]];
            island = islandOf[island];
        }
        return island;
    }
}

package dev.karakuri.animation.internal.dynamics;

import dev.karakuri.animation.internal.math.Transforms;
import org.joml.Vector3f;

/** What a physics engine is given, and answers in. Each field means what that of its name in a physics step does. */
public final class BodyState {
    public final float[] bodies;
    public final float[] kicks;
    public final boolean[] held;
    public final float[] floor = Transforms.identities(1);
    public final Vector3f gravity = new Vector3f();
    public final PackedObstacles obstacles = new PackedObstacles();

    public BodyState(int bodyCount) {
        bodies = Transforms.identities(bodyCount);
        kicks = new float[3 * bodyCount];
        held = new boolean[bodyCount];
    }
}

package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.particles.Ground;
import org.jspecify.annotations.Nullable;

/** What soft particles fade toward from above: nothing, a plane, or the terrain under each. */
public final class SoftGround {
    /** Its normal is zero for nothing. */
    final Plane plane = new Plane(Vector3.Zero, 0);

    @Nullable
    Ground terrain;

    public void set(@Nullable Plane given) {
        terrain = null;
        plane.normal.set(given == null ? Vector3.Zero : given.normal);
        plane.d = given == null ? 0 : given.d;
    }

    public void set(@Nullable Ground given) {
        terrain = given;
        plane.set(0, given == null ? 0 : 1, 0, 0);
    }
}

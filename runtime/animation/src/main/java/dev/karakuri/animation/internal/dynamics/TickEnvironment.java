package dev.karakuri.animation.internal.dynamics;

import dev.karakuri.animation.GroundProbe;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What the world does to hair and cloth in one tick, in model space. */
public final class TickEnvironment {
    /** The fastest movement of the whole body that is felt, in units a tick: about 7 m/s. */
    public static final float TOP_SPEED = 0.7f;

    /** Movement faster than this, about 38 m/s, is a teleport and is not felt at all. */
    public static final float TELEPORT_SPEED = 4;

    /** What hair hangs from has jumped if it turns further than this in a tick, as at a cut or the end of a loop. */
    public static final float JUMP_ANGLE = 0.5f;

    /** The fastest turn of the root that is felt, in radians a tick: two turns a second. */
    private static final float TOP_TURN = 0.105f;

    /** In metres a second. A stronger wind would stretch joints. */
    private static final float STRONGEST_WIND = 25;

    /** In units a second. */
    private static final float STRONGEST_KICK = 100;

    /** The ground's slope is taken over this far to each side, in model units. */
    private static final float SLOPE_REACH = 3;

    /** A steeper slope is a ledge or a wall, and counts as level. */
    private static final float STEEPEST = 1.2f;

    /** A blast is its centre, its speed and its radius. Past this many in one tick, more are not felt. */
    private static final int MOST_BLASTS = 16;

    private static final int BLAST = 5;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    public final RootPlacement root = new RootPlacement();

    /** The inverse of {@link #movement}, or only of its turn after a teleport. */
    public final float[] drift = Transforms.identities(1);

    /** In units a second. */
    public final Vector3f wind = new Vector3f();

    public final PackedObstacles obstacles = new PackedObstacles();

    /** Where model space lies in the last tick's. */
    final float[] movement = Transforms.identities(1);

    /** The ground is the plane y = 0 in this transform. */
    final float[] ground = Transforms.identities(1);

    private final Vector3f groundNormal = new Vector3f(UP);
    private final float[] blasts = new float[MOST_BLASTS * BLAST];
    private int blastCount;
    private final float[] turn = Transforms.identities(1);
    private final Vector3f vector = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** Puts the root somewhere, with no movement. */
    public void place(RootPlacement at) {
        root.set(at);
        Transforms.copy(Transforms.IDENTITY, 0, movement, 0);
        Transforms.copy(Transforms.IDENTITY, 0, drift, 0);
    }

    /** Moves the root in one tick. */
    public void move(RootPlacement to) {
        if (to.position.equals(root.position) && to.rotation.equals(root.rotation)) {
            place(to);
            return;
        }
        Quaternionf by = ModelSpace.mirror(root.rotation.conjugate(rotation).mul(to.rotation));
        float angle = 2 * Vector3f.length(by.x, by.y, by.z);
        Transforms.setRotation(by, turn, 0);
        Transforms.scale(turn, 0, angle > TOP_TURN ? TOP_TURN / angle : 1, movement, 0);
        Transforms.normalize(movement, 0);
        root.pointToModel(to.position.x, to.position.y, to.position.z, vector);
        Transforms.setPosition(vector.length() <= TELEPORT_SPEED ? vector : vector.zero(), movement, 0);
        Transforms.invert(movement, 0, drift, 0);
        root.set(to);
    }

    /** Sets the wind from its mean in metres a second. A steady one would only tilt gravity, so it gusts. */
    public void blow(Vector3fc mean, double seconds) {
        float speed = mean.length();
        wind.zero();
        if (speed > 0) {
            // Three waves that share no period.
            float gust = (float) (1
                    + 0.3 * StrictMath.sin(1.3 * seconds)
                    + 0.2 * StrictMath.sin(4.7 * seconds)
                    + 0.15 * StrictMath.sin(11.9 * seconds));
            root.directionToModel(wind.set(mean))
                    .mul(Math.min(STRONGEST_WIND / speed, gust) / ModelSpace.METRES_PER_UNIT);
        }
    }

    /** Makes the ground the plane of the model's feet. */
    public void levelGround() {
        Transforms.copy(Transforms.IDENTITY, 0, ground, 0);
        groundNormal.set(UP);
    }

    /** Makes the ground the plane that touches a game's below a point of model space, if there is any there. */
    public void findGround(GroundProbe probe, Vector3fc point) {
        root.vectorToWorld(vector.set(point));
        double reach = SLOPE_REACH * root.metresPerUnit();
        double x = root.position.x + vector.x;
        double y = root.position.y + Math.max(reach, vector.y);
        double z = root.position.z + vector.z;
        double height = probe.heightBelow(x, y, z);
        if (!Double.isFinite(height)) {
            levelGround();
            return;
        }
        Transforms.setPosition(root.pointToModel(x, height, z, vector), ground, 0);
        float slopeX = slope(probe.heightBelow(x - reach, y, z), probe.heightBelow(x + reach, y, z), reach);
        float slopeZ = slope(probe.heightBelow(x, y, z - reach), probe.heightBelow(x, y, z + reach), reach);
        root.directionToModel(groundNormal.set(-slopeX, 1, -slopeZ).normalize());
        Transforms.setRotation(Rotations.arc(UP, groundNormal, rotation), ground, 0);
    }

    /** Adds a blast for the next tick, in model units. */
    public void blast(Vector3fc centre, float speed, float radius) {
        if (blastCount < MOST_BLASTS) {
            int at = blastCount++ * BLAST;
            Transforms.setPosition(centre, blasts, at);
            blasts[at + 3] = speed;
            blasts[at + 4] = radius;
        }
    }

    public void forgetBlasts() {
        blastCount = 0;
    }

    boolean hasBlasts() {
        return blastCount > 0;
    }

    /** The velocity that the blasts give a point. */
    public Vector3f kick(Vector3fc point, Vector3f dest) {
        dest.zero();
        for (int at = 0; at < blastCount * BLAST; at += BLAST) {
            float distance = point.sub(blasts[at], blasts[at + 1], blasts[at + 2], vector)
                    .length();
            if (distance > 0 && distance < blasts[at + 4]) {
                dest.fma(Math.min(STRONGEST_KICK, blasts[at + 3] * (1 - distance / blasts[at + 4])) / distance, vector);
                dest.mul(STRONGEST_KICK / Math.max(STRONGEST_KICK, dest.length()));
            }
        }
        return dest;
    }

    public boolean pushOutOfGround(Vector3f centre, float radius) {
        float depth = radius - groundNormal.dot(centre.x - ground[0], centre.y - ground[1], centre.z - ground[2]);
        if (depth > 0) {
            centre.fma(depth, groundNormal);
        }
        return depth > 0;
    }

    private static float slope(double before, double after, double reach) {
        float slope = (float) ((after - before) / (2 * reach));
        return Math.abs(slope) <= STEEPEST ? slope : 0;
    }
}

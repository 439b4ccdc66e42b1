package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where a puppet stands in the world. Unturned, it faces +Z. A change shows at once; physics takes it as steady
 * movement across the next update, so hair and cloth swing. For the puppet's thread.
 */
public final class RootTransform {
    final RootPlacement current = new RootPlacement();

    /** Where it stood at the end of the last update. */
    private final RootPlacement previous = new RootPlacement();

    private final Puppet puppet;
    private final Vector3f scratch = new Vector3f();
    private @Nullable HeightField ground;
    private @Nullable GroundProbe probe;

    /** How far above or below the root a probe's ground may lie, in model space. */
    private float stepHeight;

    private boolean placedAfresh = true;

    RootTransform(Puppet puppet) {
        this.puppet = puppet;
    }

    /** The point between the feet, in world metres. A live view. */
    public Vector3dc position() {
        return current.position;
    }

    /** The rotation in world space. A live view. */
    public Quaternionfc rotation() {
        return current.rotation;
    }

    /** The size, where 1 is the model's own. */
    public float scale() {
        return current.scale;
    }

    /** Moves it, in world metres. While the puppet has a ground, that decides {@code y}. */
    public RootTransform setPosition(double x, double y, double z) {
        Require.finite("x", x);
        Require.finite("y", y);
        Require.finite("z", z);
        current.position.set(x, y, z);
        standOnGround(current);
        puppet.invalidate();
        return this;
    }

    /** As {@link #setPosition}, but hair and cloth feel none of the root's movement since the last update. */
    public RootTransform teleport(double x, double y, double z) {
        setPosition(x, y, z);
        placedAfresh = true;
        puppet.updater.setRunning(false);
        puppet.invalidate();
        return this;
    }

    /**
     * Teleports it to a place and a rotation that were read from a root, to the bit: for saved games and rollback.
     *
     * @param rotation of unit length; it is not normalised again, which could change its last digit
     */
    public RootTransform restore(Vector3dc position, Quaternionfc rotation) {
        if (!(Math.abs(rotation.lengthSquared() - 1) < 1e-4f)) {
            throw Require.broken("the squared length of rotation", rotation.lengthSquared(), "1");
        }
        teleport(position.x(), position.y(), position.z());
        current.rotation.set(rotation);
        puppet.invalidate();
        return this;
    }

    /** Stands it upright, turned about Y so that it faces (sin, 0, cos) of this angle. */
    public RootTransform setYaw(float radians) {
        double half = Require.finite("radians", radians) / 2.0;
        current.rotation.set(0, (float) StrictMath.sin(half), 0, (float) StrictMath.cos(half));
        puppet.invalidate();
        return this;
    }

    /** Sets any rotation, which is copied and normalised. */
    public RootTransform setRotation(Quaternionfc rotation) {
        Require.rotation("rotation", rotation);
        current.rotation.set(rotation).normalize();
        puppet.invalidate();
        return this;
    }

    /** Sets the size, where 1 is the model's own. Hair and cloth behave alike at every size. */
    public RootTransform setScale(float scale) {
        current.scale = Require.positive("scale", scale);
        puppet.invalidate();
        return this;
    }

    /** The matrix that takes model space, and so the skinned vertices, to world metres. It mirrors Z. */
    public Matrix4f modelToWorld(Matrix4f dest) {
        return modelToWorld(0, 0, 0, dest);
    }

    /** As {@link #modelToWorld(Matrix4f)}, relative to an origin such as the camera, which keeps far places precise. */
    public Matrix4f modelToWorld(double originX, double originY, double originZ, Matrix4f dest) {
        Vector3d at = current.position;
        Quaternionf turn = current.rotation;
        float metres = current.metresPerUnit();
        return dest.translationRotateScale(
                (float) (at.x - originX),
                (float) (at.y - originY),
                (float) (at.z - originZ),
                turn.x,
                turn.y,
                turn.z,
                turn.w,
                metres,
                metres,
                -metres);
    }

    void setGround(@Nullable HeightField ground) {
        this.ground = ground;
        probe = null;
        standOnGround(current);
    }

    void setProbe(@Nullable GroundProbe probe) {
        this.probe = probe;
        ground = null;
        stepHeight = FootPlanter.stepHeight(puppet.model());
        standOnGround(current);
    }

    /** Stands where another root does. */
    void follow(RootTransform other) {
        current.set(other.current);
        placedAfresh |= other.placedAfresh;
    }

    /** Counts its movement from here on. */
    void forgetMovement() {
        previous.set(current);
    }

    /** Whether it has been put somewhere, as against moved there, since the last update. */
    boolean wasPlacedAfresh() {
        return placedAfresh;
    }

    /** Sets {@code dest} to where it stands {@code share} of the way through an update, with root motion so far. */
    void during(double share, Vector3dc travel, RootPlacement dest) {
        dest.mix(placedAfresh ? current : previous, current, share);
        dest.move(dest.vectorToWorld(scratch.set(travel)));
        standOnGround(dest);
    }

    /** Ends an update or a seek, whose root motion in model space was {@code travel}. */
    void arrive(Vector3dc travel) {
        current.move(current.vectorToWorld(scratch.set(travel)));
        standOnGround(current);
        previous.set(current);
        placedAfresh = false;
    }

    private void standOnGround(RootPlacement stance) {
        Vector3d at = stance.position;
        double height = ground == null ? Double.NaN : ground.heightAt(at.x, at.z);
        if (probe != null) {
            double step = stepHeight * stance.metresPerUnit();
            double below = probe.heightBelow(at.x, at.y + step, at.z);
            height = Math.abs(below - at.y) <= step ? below : Double.NaN;
        }
        if (Double.isFinite(height)) {
            stance.position.y = height;
        }
    }
}

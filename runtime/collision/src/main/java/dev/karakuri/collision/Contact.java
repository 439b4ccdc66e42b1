package dev.karakuri.collision;

import dev.karakuri.collision.internal.narrowphase.Manifold;

/** Receives where and how much two placed masks overlap. Everything is in world units. Reusable; not thread-safe. */
public final class Contact {
    final Manifold manifold = new Manifold();

    /** A contact that is all 0. */
    public Contact() {}

    /** The shared area. */
    public double area() {
        return manifold.area;
    }

    /** With {@link #y}, the centre of the shared pixel that is nearest to the middle of the overlap. It lies in both. */
    public double x() {
        return manifold.x;
    }

    /** See {@link #x}. */
    public double y() {
        return manifold.y;
    }

    /**
     * With {@link #normalY}, the unit direction in which moving the placement that was asked shrinks the overlap
     * fastest: away from the other one. It is 0 only if the two are placed exactly alike and no way out is better than
     * its opposite.
     */
    public double normalX() {
        return manifold.normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return manifold.normalY;
    }

    @Override
    public String toString() {
        return "Contact[area " + area() + " at " + x() + ", " + y() + ", normal " + normalX() + ", " + normalY() + "]";
    }
}

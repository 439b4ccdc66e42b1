package dev.karakuri.jme.internal.mesh;

import com.jme3.collision.Collidable;
import com.jme3.collision.CollisionResults;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;

/** A geometry whose mesh, and the box that the mesh was given, change in place. */
public final class MovingGeometry extends Geometry {
    private final boolean solid;

    /** Rays pass through one that is not solid: an outline, particles, or a mesh that only its instances show. */
    public MovingGeometry(String name, Mesh mesh, boolean solid) {
        super(name, mesh);
        this.solid = solid;
    }

    /** Tells the scene graph. {@link #setModelBound} would too, but makes it allocate a new box in the world. */
    public void moved() {
        mesh.clearCollisionData();
        setBoundRefresh();
    }

    @Override
    public int collideWith(Collidable other, CollisionResults results) {
        return solid ? super.collideWith(other, results) : 0;
    }
}

package dev.karakuri.scene.internal.pick;

import dev.karakuri.animation.HeightField;
import dev.karakuri.scatter.DiscHit;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.spi.PlantLayer;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.PropMesh;
import dev.karakuri.scene.spi.Species;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Finds plants with rays and moving circles, without allocating. For one thread at a time. */
public final class PlantPicker {
    /** A ray goes on in steps of at least this many metres, so that it makes no ground far beyond what it finds. */
    private static final double LEAST_STEP = 8;

    private final HeightField terrain;
    private final Discs discs = new Discs();
    private final DiscHit core = new DiscHit();
    private final Matrix4d place = new Matrix4d();
    private final Matrix4d inverse = new Matrix4d();
    private final Vector3d origin = new Vector3d();
    private final Vector3d along = new Vector3d();
    // The ray in a plant's own space, a triangle's edges from its first corner, and what the test of it needs.
    private final Vector3d from = new Vector3d();
    private final Vector3d towards = new Vector3d();
    private final Vector3d second = new Vector3d();
    private final Vector3d third = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d normal = new Vector3d();

    public PlantPicker(HeightField terrain) {
        this.terrain = terrain;
    }

    /** Sets the ray for {@link #raycast}. The direction may have any length but 0. */
    public void aim(Vector3fc start, Vector3fc direction) {
        origin.set(start);
        along.set(direction).normalize();
    }

    /** Returns how far the ray goes to one of a layer's plants, and fills {@code dest}; or returns {@code limit}. */
    public double raycast(int number, PlantLayer layer, ScatterField field, double limit, NearestPlant dest) {
        double overhang = layer.overhang(field);
        double step = Math.max(LEAST_STEP, 2 * overhang) / Math.sqrt(along.x * along.x + along.z * along.z);
        double best = limit;
        for (double start = 0; start < best; start += step) {
            double end = Math.min(best, start + step);
            field.touching(
                    origin.x + Math.min(along.x * start, along.x * end) - overhang,
                    origin.z + Math.min(along.z * start, along.z * end) - overhang,
                    origin.x + Math.max(along.x * start, along.x * end) + overhang,
                    origin.z + Math.max(along.z * start, along.z * end) + overhang,
                    discs);
            for (int i = 0; i < discs.size(); i++) {
                Species species = layer.species().get(discs.kind(i));
                double aside = (discs.x(i) - origin.x) * along.z - (discs.y(i) - origin.z) * along.x;
                if (Math.abs(aside) <= species.reach(discs.radius(i)) && species.place(discs, i, terrain, place)) {
                    double distance =
                            hit(species.prop(), discs.variant(i, species.prop().variantCount()), best, dest);
                    if (distance < best) {
                        best = distance;
                        dest.set(number, discs, i, place, distance);
                        dest.point.set(along).mul(distance).add(origin);
                    }
                }
            }
        }
        return best;
    }

    /** Against the finest triangles, from either side, through the holes of their textures (Möller and Trumbore). */
    private double hit(Prop prop, int variant, double limit, NearestPlant dest) {
        place.invertAffine(inverse).transformPosition(origin, from);
        inverse.transformDirection(along, towards);
        double radius = prop.radius();
        if (offset.set(from).sub(0, prop.middle(), 0).cross(towards).lengthSquared()
                > radius * radius * towards.lengthSquared()) {
            return limit;
        }
        PropMesh mesh = prop.mesh(variant, 0);
        float[] vertices = mesh.vertices();
        double best = limit;
        for (int number = 0; number < mesh.parts().size(); number++) {
            PropMesh.Part part = mesh.parts().get(number);
            for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i += 3) {
                int a = mesh.indices()[i] * PropMesh.STRIDE;
                int b = mesh.indices()[i + 1] * PropMesh.STRIDE;
                int c = mesh.indices()[i + 2] * PropMesh.STRIDE;
                offset.set(vertices[a], vertices[a + 1], vertices[a + 2]);
                second.set(vertices[b], vertices[b + 1], vertices[b + 2]).sub(offset);
                third.set(vertices[c], vertices[c + 1], vertices[c + 2]).sub(offset);
                double facing = second.cross(third, normal).dot(towards);
                double distance = offset.sub(from).dot(normal) / facing;
                if (distance >= 0 && distance < best) {
                    offset.cross(towards);
                    double u = offset.dot(third) / facing;
                    double v = -offset.dot(second) / facing;
                    if (u >= 0
                            && v >= 0
                            && u + v <= 1
                            && part.texel(
                                                    blend(vertices, a, b, c, PropMesh.UV, u, v),
                                                    blend(vertices, a, b, c, PropMesh.UV + 1, u, v))
                                            >>> 24
                                    >= 128) {
                        best = distance;
                        dest.normal.set(place.transformDirection(normal).normalize(facing > 0 ? -1 : 1));
                    }
                }
            }
        }
        return best;
    }

    private static double blend(float[] vertices, int a, int b, int c, int offset, double u, double v) {
        return (1 - u - v) * vertices[a + offset] + u * vertices[b + offset] + v * vertices[c + offset];
    }

    /** The same for a circle on the ground and the cores of a layer's discs. It allocates only to pass one that has no ground. */
    public double sweep(
            int number,
            PlantLayer layer,
            ScatterField field,
            double x,
            double z,
            double radius,
            double moveX,
            double moveZ,
            double limit,
            NearestPlant dest) {
        for (ScatterField standing = field;
                ;
                standing = standing.withEdits(standing.edits().remove(core.id()))) {
            if (!standing.sweep(x, z, radius, moveX, moveZ, core) || core.distance() >= limit) {
                return limit;
            }
            standing.window(core.x(), core.y(), Math.nextUp(core.x()), Math.nextUp(core.y()), discs);
            if (layer.species().get(core.kind()).place(discs, 0, terrain, place)) {
                break;
            }
        }
        dest.set(number, discs, 0, place, core.distance());
        dest.normal.set(core.normalX(), 0, core.normalY());
        double solid = core.radius() * field.scatter().kinds().get(core.kind()).core();
        dest.point.set(core.x() + solid * core.normalX(), place.m31(), core.y() + solid * core.normalY());
        return core.distance();
    }
}

package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.internal.plan.GeometryPlan;
import dev.karakuri.particles.internal.plan.RecordLayout;
import dev.karakuri.particles.internal.simulate.Surroundings;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Lays each decal on its surface: as one patch on a flat one, and as a grid of them on a game's ground. */
final class DecalTessellator {
    private static final int SIDE = GeometryPlan.DECAL_TILES + 1;

    private final Vector3f[] corners = new Vector3f[SIDE * SIDE];
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f normal = new Vector3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f middle = new Vector3f();
    private final Vector3f endMiddle = new Vector3f();

    DecalTessellator() {
        Arrays.setAll(corners, i -> new Vector3f());
    }

    void tessellate(Surroundings surroundings, RecordArray particles, RecordArray dest) {
        for (int at = 0; at < particles.count * particles.stride; at += particles.stride) {
            if (!particles.get(at + RecordLayout.AXIS, normal).isFinite()) {
                continue;
            }
            boolean onGround = normal.lengthSquared() == 0;
            int tiles = onGround && surroundings.ground != null ? GeometryPlan.DECAL_TILES : 1;
            findAxes(particles.data, at, onGround ? normal.set(0, 1, 0) : normal);
            for (int corner = 0; corner < (tiles + 1) * (tiles + 1); corner++) {
                int row = corner / (tiles + 1);
                Vector3f place = particles.get(at, corners[corner]);
                place.add(right.mul(corner % (tiles + 1) / (float) tiles - 0.5f, middle))
                        .add(up.mul(row / (float) tiles - 0.5f, middle));
                if (onGround) {
                    place.y = surroundings.heightAt(place.x, place.z);
                }
            }
            for (int tile = 0; tile < tiles * tiles; tile++) {
                addTile(particles, at, tile % tiles, tile / tiles, tiles, dest);
            }
        }
    }

    private void findAxes(float[] data, int at, Vector3f surface) {
        int turn = at + RecordLayout.ROTATION;
        rotation.set(data[turn], data[turn + 1], data[turn + 2], data[turn + 3]);
        if (surface.cross(rotation.transformUnit(right.set(1, 0, 0)), up).lengthSquared() < 1e-4f) {
            surface.cross(rotation.transformUnit(right.set(0, 0, 1)), up);
        }
        up.normalize().cross(surface, right).mul(data[at + RecordLayout.WIDTH]);
        up.mul(data[at + RecordLayout.HEIGHT]);
    }

    private void addTile(RecordArray particles, int from, int column, int row, int tiles, RecordArray dest) {
        int low = row * (tiles + 1) + column;
        int high = low + tiles + 1;
        corners[low].lerp(corners[high], 0.5f, middle);
        corners[low + 1].lerp(corners[high + 1], 0.5f, endMiddle);
        // Nothing lies over a hole in the ground.
        if (middle.isFinite() && endMiddle.isFinite()) {
            int at = dest.addCopy(particles, from);
            dest.setPatch(
                    at, middle, corners[high].sub(middle, right), endMiddle, corners[high + 1].sub(endMiddle, up));
            float[] data = dest.data;
            data[at + RecordLayout.END_COLOR] = data[at + RecordLayout.COLOR];
            data[at + RecordLayout.TANGENT + 3] = column / (float) tiles;
            data[at + RecordLayout.END_TANGENT + 3] = (column + 1f) / tiles;
            data[at + RecordLayout.HEIGHT] = row / (float) tiles;
            data[at + RecordLayout.ANGLE] = (row + 1f) / tiles;
        }
    }
}

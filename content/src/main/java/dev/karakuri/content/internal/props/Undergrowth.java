package dev.karakuri.content.internal.props;

import static dev.karakuri.content.internal.props.MeshMaker.blend;
import static dev.karakuri.content.internal.props.MeshMaker.heading;
import static dev.karakuri.content.internal.props.MeshMaker.rgb;

import dev.karakuri.scene.spi.PropMesh;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Tufts of grass and of flowers. Their normals point up, so that they take the light of the ground under them. */
final class Undergrowth {
    static final float WIDTH = 0.25f;

    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final int ROOT = 0x35663C;
    private static final int TIP = 0x9CC868;
    private static final int[] BLADES = {26, 12, 5};
    private static final int PETALS = 5;

    private Undergrowth() {}

    static PropMesh grass(long seed, int level) {
        Random random = new Random(seed);
        MeshMaker mesh = new MeshMaker();
        mesh.sway(0.14f);
        mesh.surface(1, 0);
        for (int i = 0; i < BLADES[level]; i++) {
            Vector3f root = spot(1.35f * WIDTH, random);
            Vector3f tip = spot(0.07f, random).fma(1.2f, root).add(0, 0.09f + 0.14f * random.nextFloat(), 0);
            blade(mesh, root, tip, 0.013f * (1 + 0.75f * level), random);
        }
        return mesh.build();
    }

    static PropMesh flowers(long seed, int level) {
        Random random = new Random(seed);
        MeshMaker mesh = new MeshMaker();
        mesh.sway(0.1f);
        for (int i = 0; i < 5; i++) {
            Vector3f root = spot(WIDTH, random);
            Vector3f head = spot(0.04f, random).add(root).add(0, 0.17f + 0.16f * random.nextFloat(), 0);
            Vector3f facing =
                    heading(random.nextDouble() * 2 * Math.PI).add(0, 0.8f, 0).normalize();
            mesh.surface(0, 0);
            blade(mesh, root, head, 0.008f, random);
            blossom(mesh, head, facing, level);
        }
        return mesh.build();
    }

    private static void blossom(MeshMaker mesh, Vector3fc head, Vector3fc facing, int level) {
        Vector3f across = facing.cross(UP, new Vector3f()).normalize(0.036f);
        Vector3f along = facing.cross(across, new Vector3f());
        mesh.surface(0.3f, 0.3f);
        int heart = mesh.vertex(head, UP, rgb(0xFFD860));
        mesh.surface(1, 0.3f);
        int points = level == 0 ? 3 * PETALS : PETALS;
        for (int i = 0; i < points; i++) {
            double angle = 2 * Math.PI * i / points;
            float reach = level == 0 && i % 3 == 0 ? 0.4f : 1;
            Vector3f place = new Vector3f(head)
                    .fma(reach * MeshMaker.cos(angle), across)
                    .fma(reach * MeshMaker.sin(angle), along)
                    .fma(0.012f * reach, facing);
            mesh.vertex(place, UP, rgb(0xFFFFFF));
        }
        for (int i = 0; i < points; i++) {
            mesh.twoSided(heart, heart + 1 + i, heart + 1 + (i + 1) % points);
        }
    }

    private static void blade(MeshMaker mesh, Vector3fc root, Vector3fc tip, float halfWidth, Random random) {
        Vector3f side = heading(random.nextDouble() * 2 * Math.PI).mul(halfWidth);
        mesh.twoSided(
                mesh.vertex(new Vector3f(root).add(side).sub(0, 0.02f, 0), UP, rgb(ROOT)),
                mesh.vertex(new Vector3f(root).sub(side).sub(0, 0.02f, 0), UP, rgb(ROOT)),
                mesh.vertex(tip, UP, blend(ROOT, TIP, 0.55f + 0.45f * random.nextFloat())));
    }

    private static Vector3f spot(float radius, Random random) {
        return heading(random.nextDouble() * 2 * Math.PI).mul(radius * (float) Math.sqrt(random.nextDouble()));
    }
}

package dev.karakuri.content.internal.props;

import static dev.karakuri.content.internal.props.MeshMaker.blend;
import static dev.karakuri.content.internal.props.MeshMaker.heading;
import static dev.karakuri.content.internal.props.MeshMaker.rgb;

import dev.karakuri.content.internal.props.MeshMaker.Ring;
import dev.karakuri.scene.spi.PropMesh;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;

/** A fir: tiers of drooping boughs, each a star that is dark at the trunk and light at its points. */
final class Conifer {
    static final float WIDTH = 1.8f;

    private static final int[] TIERS = {11, 8, 5};
    private static final int[] BOUGHS = {10, 6, 3};
    private static final int SHADE = 0x123A38;
    private static final int LIGHT = 0x4C9468;

    private Conifer() {}

    static PropMesh mesh(long seed, int level) {
        Random random = new Random(seed);
        float height = 6.4f + 1.6f * random.nextFloat();
        float skirt = 0.9f + 0.5f * random.nextFloat();
        MeshMaker mesh = new MeshMaker();
        mesh.sway(0.005f);
        mesh.tube(
                List.of(
                        new Ring(new Vector3f(0, -0.4f, 0), 0.24f, rgb(0x4A342C)),
                        new Ring(new Vector3f(0, skirt + 1, 0), 0.13f, rgb(0x2C211F))),
                6 - level);
        mesh.surface(1, 0);
        int tiers = TIERS[level];
        for (int tier = 0; tier < tiers; tier++) {
            float up = (float) tier / tiers;
            float rim = skirt + (height - skirt) * up;
            float apex = Math.min(height + 0.25f, rim + (height - skirt) * (0.1f + 1.1f / tiers));
            float radius = WIDTH * (1.04f - up) * (0.92f + 0.16f * random.nextFloat());
            tier(mesh, rim, apex, radius, Math.max(3, BOUGHS[level] - tier / 2), up, random);
        }
        return mesh.build();
    }

    private static void tier(MeshMaker mesh, float rim, float apex, float radius, int boughs, float up, Random random) {
        int top = mesh.vertex(new Vector3f(0, apex, 0), new Vector3f(0, 1, 0), blend(SHADE, LIGHT, 0.5f * up * up));
        int under = mesh.vertex(
                new Vector3f(0, rim + 0.35f * (apex - rim), 0),
                new Vector3f(0, -1, 0),
                rgb(SHADE).mul(0.45f));
        double turn = random.nextDouble() * 2 * Math.PI;
        int points = 2 * boughs;
        for (int i = 0; i < points; i++) {
            boolean tip = i % 2 == 0;
            Vector3f out = heading(turn + 2 * Math.PI * (i + 0.5 * random.nextDouble()) / points);
            float reach = radius * (tip ? 0.9f + 0.25f * random.nextFloat() : 0.66f);
            float droop = radius * (tip ? -0.16f * random.nextFloat() : 0.1f);
            mesh.vertex(
                    new Vector3f(out).mul(reach).add(0, rim + droop, 0),
                    new Vector3f(out).add(0, 0.55f, 0),
                    blend(SHADE, LIGHT, (tip ? 0.7f : 0.3f) + 0.3f * up));
        }
        for (int i = 0; i < points; i++) {
            int here = under + 1 + i;
            int next = under + 1 + (i + 1) % points;
            mesh.triangle(top, here, next);
            mesh.triangle(under, next, here);
        }
    }
}

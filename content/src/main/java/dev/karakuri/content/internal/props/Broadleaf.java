package dev.karakuri.content.internal.props;

import static dev.karakuri.content.internal.props.MeshMaker.blend;
import static dev.karakuri.content.internal.props.MeshMaker.heading;
import static dev.karakuri.content.internal.props.MeshMaker.rgb;

import dev.karakuri.content.internal.props.MeshMaker.Ring;
import dev.karakuri.scene.spi.PropMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A leafy tree or bush: clumps of foliage around an ellipsoid, on a forked trunk. Loose leaves break the outline, and
 * normals lean away from the crown's centre so that it shades as one soft mass. Lengths are metres.
 *
 * @param centre the height of the crown's centre
 * @param width the crown's radius
 * @param depth half the crown's height
 * @param trunk the trunk's radius, or 0 for none
 * @param glow how much of its own colour the crown keeps in poor light, as blossom does
 */
record Broadleaf(
        float centre,
        float width,
        float depth,
        int clumps,
        float trunk,
        int bark,
        int shade,
        int light,
        float leaf,
        float glow) {

    private static final double GOLDEN_ANGLE = 2.399963;
    private static final float[] SWELL = {0.84f, 1.07f, 1.45f};
    private static final int[] LEAVES_PER_CLUMP = {130, 22, 0};

    private record Clump(Vector3fc centre, float radius) {}

    PropMesh mesh(long seed, int level) {
        Random random = new Random(seed);
        List<Clump> crown = crown(random);
        MeshMaker mesh = new MeshMaker();
        mesh.sway(0.008f);
        if (trunk > 0) {
            trunk(mesh, crown, level, random);
        }
        mesh.surface(1, glow);
        Ball ball = level == 0 ? Ball.coarse().finer() : level == 1 ? Ball.medium() : Ball.coarse();
        for (Clump clump : crown) {
            // Coarser balls have less volume and fewer leaves around them, so they grow to keep the outline.
            core(mesh, ball, clump, SWELL[level]);
            for (int i = 0; i < LEAVES_PER_CLUMP[level]; i++) {
                leaf(mesh, crown, clump, leaf * (0.8f + 0.8f * level), random);
            }
        }
        return mesh.build();
    }

    private List<Clump> crown(Random random) {
        List<Clump> crown = new ArrayList<>();
        double turn = random.nextDouble() * 2 * Math.PI;
        // More clumps are smaller ones.
        float size = Math.min(width, 1.15f * depth) * Math.min(1, 3.9f / (float) Math.sqrt(clumps));
        for (int i = 0; i < clumps; i++) {
            float up = 1 - 1.75f * (i + 0.3f) / clumps;
            float radius = size * (0.36f + 0.17f * random.nextFloat());
            float reach = 0.85f + 0.3f * random.nextFloat();
            float out = (float) Math.sqrt(1 - up * up) * (width - 0.8f * radius) * reach;
            Vector3f place = heading(turn + GOLDEN_ANGLE * i).mul(out);
            crown.add(new Clump(place.add(0, centre + up * (depth - 0.6f * radius) * reach, 0), radius));
        }
        crown.add(new Clump(new Vector3f(0, centre + 0.1f * depth, 0), 0.55f * size));
        return crown;
    }

    private void trunk(MeshMaker mesh, List<Clump> crown, int level, Random random) {
        Vector3f lean = heading(random.nextDouble() * 2 * Math.PI).mul(1.2f * trunk);
        float fork = 0.8f * (centre - depth);
        Vector3f forkAt = new Vector3f(lean).add(0, fork, 0);
        Vector3f color = rgb(bark);
        Vector3f dark = rgb(bark).mul(0.55f);
        Ring root = new Ring(new Vector3f(0, -0.4f, 0), 2 * trunk, dark);
        Ring top = new Ring(new Vector3f(0, centre, 0), 0.4f * trunk, dark);
        if (level == 2) {
            mesh.tube(List.of(root, top), 3);
            return;
        }
        Ring foot = new Ring(new Vector3f(0, 0.2f * fork, 0), 1.1f * trunk, color);
        mesh.tube(List.of(root, foot, new Ring(forkAt, 0.85f * trunk, color), top), level == 0 ? 7 : 4);
        for (int i = clumps - (level == 0 ? 4 : 2); i < clumps; i++) {
            Vector3fc end = crown.get(i).centre;
            Vector3f elbow = new Vector3f(forkAt).lerp(end, 0.55f).sub(0, 0.12f * (end.y() - fork), 0);
            mesh.tube(
                    List.of(
                            new Ring(new Vector3f(forkAt).mul(0.9f), 0.6f * trunk, color),
                            new Ring(elbow, 0.42f * trunk, color),
                            new Ring(end, 0.2f * trunk, dark)),
                    level == 0 ? 4 : 3);
        }
    }

    private void core(MeshMaker mesh, Ball ball, Clump clump, float swell) {
        int[] made = new int[ball.points().size()];
        for (int i = 0; i < made.length; i++) {
            Vector3fc out = ball.points().get(i);
            Vector3f place = surface(clump, out, swell);
            made[i] = mesh.vertex(place, normal(place, out), color(place, out, -0.06f));
        }
        for (Ball.Face face : ball.faces()) {
            mesh.triangle(made[face.a()], made[face.b()], made[face.c()]);
        }
    }

    private void leaf(MeshMaker mesh, List<Clump> crown, Clump clump, float size, Random random) {
        Vector3f out = direction(random);
        Vector3f place = surface(clump, out, 0.86f + 0.24f * random.nextFloat());
        Vector3f tip = direction(random).fma(0.55f, out).sub(0, 0.25f, 0).normalize(size);
        Vector3f side = direction(random).cross(tip).normalize(0.62f * size);
        Vector3f color = color(place, out, 0.2f * random.nextFloat() - 0.04f);
        for (Clump other : crown) {
            if (other.centre.distance(place) < 0.75f * other.radius) {
                return;
            }
        }
        Vector3f normal = normal(place, out);
        mesh.twoSided(
                mesh.vertex(new Vector3f(place).add(tip), normal, color),
                mesh.vertex(new Vector3f(place).add(side).fma(-0.3f, tip), normal, color),
                mesh.vertex(new Vector3f(place).sub(side).fma(-0.3f, tip), normal, color));
    }

    private static Vector3f surface(Clump clump, Vector3fc out, float swell) {
        return new Vector3f(out).mul(1, 0.8f, 1).mul(clump.radius * swell).add(clump.centre);
    }

    private Vector3f normal(Vector3fc place, Vector3fc out) {
        return new Vector3f(place)
                .sub(0, centre, 0)
                .div(width, depth, width)
                .fma(0.7f, out)
                .add(0, 0.15f, 0);
    }

    private Vector3f color(Vector3fc place, Vector3fc out, float lift) {
        return blend(shade, light, 0.45f + 0.28f * (place.y() - centre) / depth + 0.27f * out.y() + lift);
    }

    private static Vector3f direction(Random random) {
        float up = 2 * random.nextFloat() - 1;
        return heading(random.nextDouble() * 2 * Math.PI)
                .mul((float) Math.sqrt(1 - up * up))
                .add(0, up, 0);
    }
}

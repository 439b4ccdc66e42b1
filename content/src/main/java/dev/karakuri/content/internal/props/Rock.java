package dev.karakuri.content.internal.props;

import static dev.karakuri.content.internal.props.MeshMaker.blend;

import dev.karakuri.scene.spi.PropMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A boulder: a ball with slices cut off by random planes, flat-shaded, with moss on top. */
final class Rock {
    static final float WIDTH = 0.5f;

    private static final int CUTS = 14;

    private Rock() {}

    static PropMesh mesh(long seed, int level) {
        MeshMaker mesh = new MeshMaker();
        Ball ball =
                level == 0 ? Ball.medium().finer() : level == 1 ? Ball.coarse().finer() : Ball.medium();
        mesh.surface(1, 0);
        add(mesh, ball, new Vector3f(), 1.15f * WIDTH, 0.7f, new Random(seed));
        return mesh.build();
    }

    static void add(MeshMaker mesh, Ball ball, Vector3fc at, float radius, float moss, Random random) {
        List<Vector3f> points = new ArrayList<>();
        ball.points().forEach(point -> points.add(new Vector3f(point)));
        for (int i = 0; i < CUTS; i++) {
            Vector3f facing = MeshMaker.heading(random.nextDouble() * 2 * Math.PI)
                    .add(0, 2.4f * random.nextFloat() - 0.5f, 0)
                    .normalize();
            float keep = 0.66f + 0.25f * random.nextFloat();
            points.forEach(point -> point.fma(-Math.max(0, point.dot(facing) - keep), facing));
        }
        points.forEach(point -> point.mul(1, 0.85f, 0.85f).add(0, 0.2f, 0).mul(radius));
        for (Ball.Face face : ball.faces()) {
            Vector3f a = points.get(face.a());
            Vector3f b = points.get(face.b());
            Vector3f c = points.get(face.c());
            Vector3f normal =
                    new Vector3f(b).sub(a).cross(new Vector3f(c).sub(a)).normalize();
            int[] made = new int[3];
            int corner = 0;
            for (Vector3f point : List.of(a, b, c)) {
                float up = point.y / radius;
                Vector3f color = blend(0x4A4C58, 0x9A9CA6, 0.2f + up)
                        .lerp(MeshMaker.rgb(0x628A4C), moss * Math.max(0, Math.min(1, 3 * (normal.y * up - 0.4f))));
                made[corner++] = mesh.vertex(new Vector3f(point).add(at), normal, color);
            }
            mesh.triangle(made[0], made[1], made[2]);
        }
    }
}

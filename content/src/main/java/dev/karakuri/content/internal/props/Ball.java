package dev.karakuri.content.internal.props;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A unit sphere of triangles, to be pushed into the shape of a rock or a clump of leaves. */
record Ball(List<Vector3fc> points, List<Face> faces) {
    record Face(int a, int b, int c) {}

    /** 8 faces. */
    static Ball coarse() {
        List<Vector3fc> points = new ArrayList<>(List.of(new Vector3f(0, 1, 0), new Vector3f(0, -1, 0)));
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            points.add(MeshMaker.heading(Math.PI / 2 * i));
            faces.add(new Face(0, 2 + i, 2 + (i + 1) % 4));
            faces.add(new Face(1, 2 + (i + 1) % 4, 2 + i));
        }
        return new Ball(points, faces);
    }

    /** 20 faces. */
    static Ball medium() {
        List<Vector3fc> points = new ArrayList<>(List.of(new Vector3f(0, 1, 0), new Vector3f(0, -1, 0)));
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            boolean upper = i % 2 == 0;
            points.add(MeshMaker.heading(Math.PI / 5 * i)
                    .add(0, upper ? 0.5f : -0.5f, 0)
                    .normalize());
            int here = 2 + i;
            int between = 2 + (i + 1) % 10;
            int next = 2 + (i + 2) % 10;
            faces.add(upper ? new Face(0, here, next) : new Face(1, next, here));
            faces.add(upper ? new Face(here, between, next) : new Face(here, next, between));
        }
        return new Ball(points, faces);
    }

    /** The same sphere with each face cut in four. */
    Ball finer() {
        List<Vector3fc> more = new ArrayList<>(points);
        Map<Integer, Integer> middles = new HashMap<>();
        List<Face> smaller = new ArrayList<>();
        for (Face face : faces) {
            int ab = middle(face.a, face.b, more, middles);
            int bc = middle(face.b, face.c, more, middles);
            int ca = middle(face.c, face.a, more, middles);
            smaller.addAll(List.of(
                    new Face(face.a, ab, ca),
                    new Face(face.b, bc, ab),
                    new Face(face.c, ca, bc),
                    new Face(ab, bc, ca)));
        }
        return new Ball(more, smaller);
    }

    private int middle(int a, int b, List<Vector3fc> more, Map<Integer, Integer> middles) {
        return middles.computeIfAbsent(Math.min(a, b) * points.size() + Math.max(a, b), edge -> {
            more.add(new Vector3f(points.get(a)).add(points.get(b)).normalize());
            return more.size() - 1;
        });
    }
}

package dev.karakuri.content.internal.cat;

import dev.karakuri.content.internal.cat.Patch.Triangle;
import dev.karakuri.content.internal.cat.Patch.Vertex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The skin of {@link Anatomy#WHOLE}, with an opening that each eye's lids fill exactly. */
final class Body {
    private static final double CELL = 0.212;

    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Triangle> triangles;

    private Body() {
        Net net = new Net(Anatomy.WHOLE, Anatomy.EXTENT, CELL);
        List<Weights> weights = Binding.of(net);
        for (int i = 0; i < net.points.size(); i++) {
            Vec point = net.points.get(i);
            vertices.add(
                    point.y() > 9.75
                            ? Face.skin(point)
                            : new Vertex(point, Anatomy.WHOLE.normal(point, 0.2), 0, 0, weights.get(i), 1));
        }
        triangles = new ArrayList<>(net.triangles);
    }

    static List<Patch> patches() {
        Body body = new Body();
        for (Side side : Side.values()) {
            body.sew(body.cutSocket(side), side);
        }
        List<Patch> patches = new ArrayList<>();
        for (Fur fur : List.of(Fur.HEAD, Fur.BODY)) {
            patches.add(body.panel(fur, true));
            patches.add(body.panel(fur, false));
        }
        return patches;
    }

    /** Removes the triangles around an eye, and returns the hole's vertices in the order of those triangles' edges. */
    private List<Integer> cutSocket(Side side) {
        Map<Integer, List<Integer>> edges = new TreeMap<>();
        triangles.removeIf(triangle -> {
            int[] corners = {triangle.a(), triangle.b(), triangle.c()};
            boolean cut = false;
            for (int corner : corners) {
                cut |= Eye.socketHolds(side.place(vertices.get(corner).position()));
            }
            for (int i = 0; cut && i < 3; i++) {
                Integer from = corners[i];
                Integer to = corners[(i + 1) % 3];
                if (!edges.computeIfAbsent(to, key -> new ArrayList<>()).remove(from)) {
                    edges.computeIfAbsent(from, key -> new ArrayList<>()).add(to);
                }
            }
            return cut;
        });
        edges.values().removeIf(List::isEmpty);
        List<Integer> loop = new ArrayList<>();
        List<Integer> next = edges.values().iterator().next();
        while (next != null) {
            loop.add(next.get(0));
            next = loop.size() < edges.size() ? edges.get(next.get(0)) : null;
        }
        return loop;
    }

    /** Joins the hole's ragged rim to the even ring at the outside of the lids. */
    private void sew(List<Integer> hole, Side side) {
        List<Integer> ring = new ArrayList<>();
        for (int i = 0; i < Eye.SEGMENTS; i++) {
            Vertex left = Eye.socket((double) -side.sign * i / Eye.SEGMENTS);
            ring.add(vertices.size());
            vertices.add(side == Side.LEFT ? left : left.mirrored());
        }
        int outer = 0;
        for (int i = 1; i < hole.size(); i++) {
            outer = gap(hole.get(i), ring.get(0)) < gap(hole.get(outer), ring.get(0)) ? i : outer;
        }
        int outerEnd = outer + hole.size();
        int inner = 0;
        while (outer < outerEnd || inner < ring.size()) {
            int a = hole.get(outer % hole.size());
            int b = ring.get(inner % ring.size());
            Triangle onHole = new Triangle(a, hole.get((outer + 1) % hole.size()), b);
            Triangle onRing = new Triangle(a, ring.get((inner + 1) % ring.size()), b);
            if (inner == ring.size() || (outer < outerEnd && cost(onHole, b) < cost(onRing, a))) {
                triangles.add(onHole);
                outer++;
            } else {
                triangles.add(onRing);
                inner++;
            }
        }
    }

    /** The length of the stitch that a triangle adds, and far more if it would lie face down. */
    private double cost(Triangle triangle, int across) {
        Vec a = position(triangle.a());
        Vec facing =
                position(triangle.b()).minus(a).cross(position(triangle.c()).minus(a));
        return gap(triangle.b(), across) + (facing.z() < 0 ? 0 : 100);
    }

    private double gap(int a, int b) {
        return position(a).distance(position(b));
    }

    private Vec position(int vertex) {
        return vertices.get(vertex).position();
    }

    private Patch panel(Fur fur, boolean front) {
        List<Vertex> used = new ArrayList<>();
        List<Triangle> faces = new ArrayList<>();
        Map<Integer, Integer> renumbered = new HashMap<>();
        for (Triangle triangle : triangles) {
            int[] corners = {triangle.a(), triangle.b(), triangle.c()};
            Vec sum = position(corners[0]).plus(position(corners[1])).plus(position(corners[2]));
            if ((sum.y() > 3 * Anatomy.COLLAR) == (fur.coat() == Coat.HEAD) && (sum.z() < 0) == front) {
                for (int i = 0; i < 3; i++) {
                    corners[i] = renumbered.computeIfAbsent(corners[i], vertex -> {
                        used.add(fur.mapped(vertices.get(vertex), front));
                        return used.size() - 1;
                    });
                }
                faces.add(new Triangle(corners[0], corners[1], corners[2]));
            }
        }
        return new Patch(fur.coat(), used, faces);
    }
}

package dev.karakuri.benchmarks.collision;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Moves every box of a swarm, and finds all pairs with dyn4j's tree. As in dyn4j's own world, only boxes that left their
 * fattened bounds are looked up again and near pairs are remembered, which is several times quicker than asking for all.
 */
@State(Scope.Thread)
public class Dyn4jBenchmark {
    /** Pixels added to each box's width and height, so that the tree need not move every box in every step. */
    private static final double FATTENING = 16;

    @Param({"world", "erratic", "mixed"})
    public String kind = "world";

    private Swarm swarm = new Swarm(kind);
    private final AABB[] boxes = new AABB[Swarm.COUNT];
    private final Integer[] ids = new Integer[Swarm.COUNT];
    private final Set<Near> near = new LinkedHashSet<>();
    private final DynamicAABBTree<Integer> tree;

    private record Near(int first, int second) {}

    public Dyn4jBenchmark() {
        AABBProducer<Integer> producer = new AABBProducer<>() {
            @Override
            public AABB compute(Integer id) {
                return boxes[id].copy();
            }

            @Override
            public void compute(Integer id, AABB result) {
                result.set(boxes[id]);
            }
        };
        tree = new DynamicAABBTree<>(
                (first, second) -> !first.equals(second),
                producer,
                new StaticValueAABBExpansionMethod<>(FATTENING),
                Swarm.COUNT);
        tree.setUpdateTrackingEnabled(true);
    }

    void fill() {
        swarm = new Swarm(kind);
        for (int i = 0; i < Swarm.COUNT; i++) {
            boxes[i] = new AABB(swarm.x[i], swarm.y[i], swarm.x[i] + swarm.width[i], swarm.y[i] + swarm.height[i]);
            ids[i] = i;
            tree.add(ids[i]);
        }
    }

    /** No box leaves its fattened bounds in the first steps. */
    @Setup
    public void settle() {
        fill();
        for (int i = 0; i < Swarm.SETTLING_STEPS; i++) {
            step();
        }
    }

    @Benchmark
    public int step() {
        swarm.move();
        for (int i = 0; i < Swarm.COUNT; i++) {
            boxes[i].translate(swarm.x[i] - boxes[i].getMinX(), swarm.y[i] - boxes[i].getMinY());
        }
        tree.update();
        for (Iterator<CollisionPair<Integer>> found = tree.detectIterator(false); found.hasNext(); ) {
            CollisionPair<Integer> pair = found.next();
            near.add(
                    new Near(Math.min(pair.getFirst(), pair.getSecond()), Math.max(pair.getFirst(), pair.getSecond())));
        }
        int pairs = 0;
        for (Iterator<Near> known = near.iterator(); known.hasNext(); ) {
            Near pair = known.next();
            if (boxes[pair.first()].overlaps(boxes[pair.second()])) {
                pairs++;
            } else if (!tree.getAABB(ids[pair.first()]).overlaps(tree.getAABB(ids[pair.second()]))) {
                known.remove();
            }
        }
        tree.clearUpdates();
        return pairs;
    }
}

package dev.karakuri.animation.spring;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsTick;
import dev.karakuri.animation.Pose;
import dev.karakuri.animation.PoseModifier;
import dev.karakuri.animation.SpringChain;
import dev.karakuri.animation.SpringCollider;
import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.springs.BodiesAsSprings;
import dev.karakuri.animation.internal.springs.PlacedCollider;
import dev.karakuri.animation.internal.springs.TailCarrier;
import dev.karakuri.animation.internal.springs.VerletTail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Swings some {@linkplain SpringChain chains} of one puppet, as a modifier of the stage {@link
 * PoseModifier.Stage#EACH_TICK}.
 *
 * <pre>{@code
 * SpringChain tail = SpringChain.builder("tail")
 *         .tree(model, model.findBone("tail"), SpringSettings.builder().gravity(0.16f).build())
 *         .build();
 * puppet.addModifier(PoseModifier.Stage.EACH_TICK, SpringBones.of(model, List.of(tail)));
 * }</pre>
 *
 * <p>A bone swings about the direction that the motions give it, so a tail can wag and lag at once. It holds the
 * chains' movement, so each puppet needs its own.
 */
public final class SpringBones implements PoseModifier {
    private final CharacterModel model;

    /** The bones that swing and those between them, each after its parent. */
    private final Node[] nodes;

    private final PlacedCollider[] colliders;
    private final TailCarrier[] carriers;

    /** The nodes in model space. */
    private final float[] placed;

    private final float[] local = Transforms.identities(1);
    private final Vector3f vector = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** One bone. {@code parentNode} is its parent's index among the nodes, or -1 if that is its carrier's hanger. */
    private record Node(
            int bone,
            int parentNode,
            Vector3f restOffset,
            @Nullable VerletTail tail,
            TailCarrier carrier) {}

    private SpringBones(CharacterModel model, List<SpringChain> chains) {
        this.model = model;
        int count = model.bones().size();
        VerletTail[] tails = new VerletTail[count];
        int[] centers = new int[count];
        Map<SpringCollider, PlacedCollider> shared = new HashMap<>();
        List<PlacedCollider> used = new ArrayList<>();
        for (SpringChain chain : chains) {
            Require.within("the center of chain " + chain.name(), chain.center(), -1, count - 1);
            PlacedCollider[] own = new PlacedCollider[chain.colliders().size()];
            for (int i = 0; i < own.length; i++) {
                own[i] = shared.computeIfAbsent(chain.colliders().get(i), collider -> {
                    used.add(new PlacedCollider(model, collider));
                    return used.get(used.size() - 1);
                });
            }
            for (SpringChain.Link link : chain.links()) {
                if (tails[Require.index("bone", link.bone(), count)] == null) {
                    tails[link.bone()] = VerletTail.of(model, link, own);
                    centers[link.bone()] = chain.center();
                }
            }
        }
        colliders = used.toArray(new PlacedCollider[0]);
        Map<Long, TailCarrier> carrierOf = new HashMap<>();
        List<TailCarrier> made = new ArrayList<>();
        int[] order = swingingOrder(model, tails);
        int[] nodeOf = new int[count];
        int[] hangers = new int[order.length];
        nodes = new Node[order.length];
        for (int i = 0; i < order.length; i++) {
            int bone = order[i];
            int parent = model.bones().get(bone).parent();
            int parentNode = parent < 0 ? -1 : nodeOf[parent] - 1;
            nodeOf[bone] = i + 1;
            int hanger = parentNode < 0 ? parent : hangers[parentNode];
            hangers[i] = hanger;
            TailCarrier carrier = carrierOf.computeIfAbsent((long) hanger * (count + 1) + centers[bone], unused -> {
                made.add(new TailCarrier(hanger, centers[bone]));
                return made.get(made.size() - 1);
            });
            Vector3f offset = new Vector3f(model.bones().get(bone).position());
            if (parent >= 0) {
                offset.sub(model.bones().get(parent).position());
            }
            nodes[i] = new Node(bone, parentNode, offset, tails[bone], carrier);
        }
        carriers = made.toArray(new TailCarrier[0]);
        placed = new float[nodes.length * STRIDE];
    }

    /**
     * Springs for one puppet of a model.
     *
     * @throws IllegalArgumentException if a chain names a bone that the model lacks
     */
    public static SpringBones of(CharacterModel model, List<SpringChain> chains) {
        return new SpringBones(model, chains);
    }

    /**
     * Chains that stand in for a model's rigid bodies: a joint for each bone that a body drives, with its joint's
     * springs and limits, and colliders for the bodies that follow bones. Strands do not collide with each other.
     */
    public static List<SpringChain> fromRigidBodies(CharacterModel model) {
        return new BodiesAsSprings(model).chains();
    }

    @Override
    public void modify(double seconds, Pose pose) {
        if (pose.model() != model) {
            throw Require.broken("the pose", "of " + pose.model(), "one of " + model);
        }
        PhysicsTick tick = pose.tick();
        for (PlacedCollider collider : colliders) {
            collider.place(tick);
        }
        for (TailCarrier carrier : carriers) {
            carrier.update(tick);
        }
        for (int i = 0; i < nodes.length; i++) {
            Node node = nodes[i];
            float[] parents = node.parentNode >= 0 ? placed : node.carrier.now;
            int parent = Math.max(0, node.parentNode) * STRIDE;
            Transforms.setPosition(pose.localOffset(node.bone, vector).add(node.restOffset), local, 0);
            Transforms.setRotation(pose.localRotation(node.bone, rotation), local, 0);
            Transforms.multiply(parents, parent, local, 0, placed, i * STRIDE);
            VerletTail tail = node.tail;
            if (tail == null) {
                continue;
            }
            if (tick.isFirst() || !tick.isPhysicsOn(node.bone)) {
                tail.restart(placed, i * STRIDE);
            } else {
                tail.advance(placed, i * STRIDE, node.carrier, tick);
                Transforms.setRotation(
                        -parents[parent + 3],
                        -parents[parent + 4],
                        -parents[parent + 5],
                        parents[parent + 6],
                        local,
                        0);
                Transforms.multiplyRotations(local, 0, placed, i * STRIDE, local, 0);
                pose.setLocalRotation(node.bone, Transforms.rotation(local, 0, rotation));
            }
        }
    }

    /** The bones that swing, and those that lie between two that do, each after its parent. */
    private static int[] swingingOrder(CharacterModel model, @Nullable VerletTail[] tails) {
        int[] order = new int[tails.length];
        int[] path = new int[tails.length];
        boolean[] seen = new boolean[tails.length];
        boolean[] moved = new boolean[tails.length];
        int count = 0;
        for (int start = 0; start < tails.length; start++) {
            int depth = 0;
            int bone = start;
            for (;
                    tails[start] != null && bone >= 0 && !seen[bone];
                    bone = model.bones().get(bone).parent()) {
                seen[bone] = true;
                path[depth++] = bone;
            }
            boolean belowSpring = bone >= 0 && moved[bone];
            while (depth > 0) {
                bone = path[--depth];
                belowSpring |= tails[bone] != null;
                moved[bone] = belowSpring;
                if (belowSpring) {
                    order[count++] = bone;
                }
            }
        }
        return Arrays.copyOf(order, count);
    }
}

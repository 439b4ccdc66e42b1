package dev.karakuri.gltf.internal.export.sample;

import java.util.Arrays;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * Thins the transforms of a tree of nodes by their error in the world. A tolerance for each joint alone would add up along a
 * strand of hair, and would treat a hip like a finger.
 *
 * <p>Parents go first. A node's <em>drift</em> is the transform from where it should be to where the keys of its ancestors and
 * its own put it. Nothing that the node carries is then off by more than the drift's length plus its chord times the node's
 * reach, and that sum is held under an allowance. The allowance grows down each chain to the whole tolerance. A reach covers
 * the children's, so a node that keeps every sample is no worse than its parent, and there is always a solution.
 */
public final class TreeThinner extends Thinner {
    /** Floats in a transform: a translation, then a quaternion. */
    private static final int SIZE = 7;

    /** The cosine of half the widest turn between keys, 120°; near 180° players disagree on the way round. */
    private static final double WIDEST_TURN = 0.5;

    public final Curve[] translations;
    public final Curve[] rotations;

    private final int[] parents;
    private final int[] order;
    private final float[] ownReaches;

    /** Each node's samples relative to its parent. Thinning a node replaces them with its drift. */
    private final float[][] samples;

    /** For the node being thinned: the samples that would cancel its parent's drift, and the drift that its keys leave. */
    private final double[] ideal;

    private final float[] drift;
    private final float[] lastSamples;
    private final double[] reaches;
    private final double[] allowances;
    private final boolean[] moves;

    /** The most moving nodes on a path from each node down, itself included. */
    private final int[] heights;

    private final Quaterniond turn = new Quaterniond();
    private final Quaterniond step = new Quaterniond();
    private final Quaterniond other = new Quaterniond();
    private final Vector3d place = new Vector3d();
    private int node;

    /** {@code order} lists parents first, and a node's own reach is the metres to the farthest thing on it but its children. */
    TreeThinner(Sampling sampling, int[] parents, int[] order, float[] ownReaches) {
        super(sampling, SIZE * parents.length);
        this.parents = parents;
        this.order = order;
        this.ownReaches = ownReaches;
        int count = parents.length;
        samples = new float[count][capacity * SIZE];
        ideal = new double[capacity * SIZE];
        drift = new float[capacity * SIZE];
        lastSamples = new float[count * SIZE];
        reaches = new double[count];
        allowances = new double[count];
        moves = new boolean[count];
        heights = new int[count];
        translations = new Curve[count];
        rotations = new Curve[count];
        Arrays.setAll(translations, unused -> new Curve(3));
        Arrays.setAll(rotations, unused -> new Curve(4));
    }

    /** Sets one node of the next sample. */
    public void set(int index, Vector3fc translation, Quaternionfc rotation) {
        store(place.set(translation), turn.set(rotation).normalize(), samples[index], next() * SIZE);
    }

    @Override
    void thin(int last) {
        survey(last);
        for (int next : order) {
            node = next;
            double inherited = parents[node] < 0 ? 0 : allowances[parents[node]];
            allowances[node] = inherited + (moves[node] ? (sampling.tolerance() - inherited) / heights[node] : 0);
            findIdeal(last);
            int from = 0;
            while (from < last) {
                int to = moves[node] ? nextKey(from, last) : last;
                play(from, to, Double.POSITIVE_INFINITY);
                key(node, to, time(to));
                from = to;
            }
            System.arraycopy(samples[node], last * SIZE, lastSamples, node * SIZE, SIZE);
            System.arraycopy(drift, 0, samples[node], 0, (last + 1) * SIZE);
        }
        for (int index = 0; index < samples.length; index++) {
            System.arraycopy(lastSamples, index * SIZE, samples[index], 0, SIZE);
        }
    }

    @Override
    boolean spans(int from, int to) {
        double cosine = rotation(samples[node], from, turn).dot(rotation(samples[node], to, other));
        return Math.abs(cosine) >= WIDEST_TURN && play(from, to, allowances[node]);
    }

    @Override
    void keyAll(int sample, float time) {
        for (int index = 0; index < samples.length; index++) {
            key(index, sample, time);
        }
    }

    private void key(int index, int sample, float time) {
        translations[index].add(time, samples[index], sample * SIZE);
        rotations[index].addRotation(time, samples[index], sample * SIZE + 3);
    }

    /** Finds which nodes move in this window, and their reaches and heights. */
    private void survey(int last) {
        Arrays.setAll(reaches, index -> ownReaches[index]);
        Arrays.fill(heights, 0);
        for (int i = order.length - 1; i >= 0; i--) {
            int child = order[i];
            float[] own = samples[child];
            moves[child] = changes(own, last);
            heights[child] += moves[child] ? 1 : 0;
            int parent = parents[child];
            if (parent >= 0) {
                heights[parent] = Math.max(heights[parent], heights[child]);
                for (int at = 0; at <= last * SIZE; at += SIZE) {
                    double length = Vector3d.length(own[at], own[at + 1], own[at + 2]);
                    reaches[parent] = Math.max(reaches[parent], length + reaches[child]);
                }
            }
        }
    }

    private void findIdeal(int last) {
        float[] own = samples[node];
        for (int sample = 0; sample <= last; sample++) {
            int at = sample * SIZE;
            place.set(own[at], own[at + 1], own[at + 2]);
            rotation(own, sample, turn);
            if (parents[node] >= 0) {
                float[] above = samples[parents[node]];
                rotation(above, sample, other).conjugate();
                other.transformUnit(place.sub(above[at], above[at + 1], above[at + 2]));
                turn.premul(other);
            }
            ideal[at] = place.x;
            ideal[at + 1] = place.y;
            ideal[at + 2] = place.z;
            ideal[at + 3] = turn.x;
            ideal[at + 4] = turn.y;
            ideal[at + 5] = turn.z;
            ideal[at + 6] = turn.w;
        }
    }

    /** Interpolates between two keys as a player will, and fills in the drift. Stops at an error past {@code allowance}. */
    private boolean play(int from, int to, double allowance) {
        float[] own = samples[node];
        int first = from * SIZE;
        int end = to * SIZE;
        findStep(from, to);
        rotation(own, from, turn);
        for (int at = first; at <= end; at += SIZE) {
            double share = (double) (at - first) / (end - first);
            for (int axis = 0; axis < 3; axis++) {
                double start = own[first + axis];
                place.setComponent(axis, start + share * (own[end + axis] - start) - ideal[at + axis]);
            }
            other.set(-ideal[at + 3], -ideal[at + 4], -ideal[at + 5], ideal[at + 6]);
            other.transformUnit(place);
            other.mul(turn);
            double chord = 2 * Vector3d.length(other.x, other.y, other.z);
            if (at != first && at != end && place.length() + chord * reaches[node] > allowance) {
                return false;
            }
            store(place, other, drift, at);
            turn.mul(step);
        }
        return true;
    }

    /** Sets {@link #step} to the turn from one sample to the next in a slerp, which spares trigonometry at each. */
    private void findStep(int from, int to) {
        rotation(samples[node], from, step).conjugate().mul(rotation(samples[node], to, other));
        double sine = Vector3d.length(step.x, step.y, step.z);
        if (sine == 0) {
            step.identity();
            return;
        }
        double half = StrictMath.atan2(sine, Math.abs(step.w)) / (to - from);
        double scale = Math.copySign(StrictMath.sin(half) / sine, step.w);
        step.set(step.x * scale, step.y * scale, step.z * scale, StrictMath.cos(half));
    }

    private static Quaterniond rotation(float[] transforms, int sample, Quaterniond dest) {
        int at = sample * SIZE;
        return dest.set(transforms[at + 3], transforms[at + 4], transforms[at + 5], transforms[at + 6])
                .normalize();
    }

    private static void store(Vector3d translation, Quaterniond rotation, float[] dest, int at) {
        dest[at] = (float) translation.x;
        dest[at + 1] = (float) translation.y;
        dest[at + 2] = (float) translation.z;
        dest[at + 3] = (float) rotation.x;
        dest[at + 4] = (float) rotation.y;
        dest[at + 5] = (float) rotation.z;
        dest[at + 6] = (float) rotation.w;
    }

    /** Whether any sample up to the last differs from the one before. */
    private static boolean changes(float[] samples, int last) {
        for (int i = 0; i < last * SIZE; i++) {
            if (Float.compare(samples[i], samples[i + SIZE]) != 0) {
                return true;
            }
        }
        return false;
    }
}

package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

/** The matrices that a {@link SkinPlan} lists, for one pose. Each is three rows of four floats. */
final class SkinMatrices {
    static final int WIDTH = 12;

    /** Floats for each hinge: both rotations, on the same side, then five coefficients. */
    private static final int HINGE_WIDTH = 13;

    final float[] matrices;

    private final SkinPlan plan;
    private final Rig rig;

    /** The transform that takes each bone matrix's vertices from rest to the pose. */
    private final float[] fromRest;

    private final float[] hinges;

    SkinMatrices(CharacterModel model) {
        plan = model.skinPlan;
        rig = model.rig;
        matrices = new float[Math.multiplyExact(plan.matrixCount, WIDTH)];
        fromRest = Transforms.identities(plan.boneMatrices);
        hinges = new float[plan.hinges.length / 2 * HINGE_WIDTH];
    }

    /** Computes every matrix from the bones' transforms in model space. */
    void update(float[] world) {
        float[] rest = rig.restPositions;
        for (int bone = 0; bone < plan.boneMatrices - 1; bone++) {
            int at = (bone + 1) * SIZE;
            Transforms.copy(world, bone * SIZE, fromRest, at);
            Transforms.transformPoint(
                    world, bone * SIZE, -rest[3 * bone], -rest[3 * bone + 1], -rest[3 * bone + 2], fromRest, at);
        }
        for (int matrix = 0; matrix < plan.boneMatrices; matrix++) {
            int at = matrix * SIZE;
            setRotation(fromRest[at + 3], fromRest[at + 4], fromRest[at + 5], fromRest[at + 6], matrix * WIDTH);
            setTranslation(fromRest[at], fromRest[at + 1], fromRest[at + 2], matrix * WIDTH);
        }
        int next = mixPairs(plan.boneMatrices * WIDTH);
        next = mixQuads(next);
        prepareHinges();
        next = mixSpherical(next);
        mixDuals(next);
    }

    private int mixPairs(int first) {
        int[] sources = plan.pairs.matrices();
        float[] weights = plan.pairs.weights();
        float[] m = matrices;
        int to = first;
        for (int at = 0; at < sources.length; at += 2, to += WIDTH) {
            int a = sources[at] * WIDTH;
            int b = sources[at + 1] * WIDTH;
            float weightA = weights[at];
            float weightB = weights[at + 1];
            for (int i = 0; i < WIDTH; i++) {
                m[to + i] = weightA * m[a + i] + weightB * m[b + i];
            }
        }
        return to;
    }

    private int mixQuads(int first) {
        int[] sources = plan.quads.matrices();
        float[] weights = plan.quads.weights();
        float[] m = matrices;
        int to = first;
        for (int at = 0; at < sources.length; at += 4, to += WIDTH) {
            int a = sources[at] * WIDTH;
            int b = sources[at + 1] * WIDTH;
            int c = sources[at + 2] * WIDTH;
            int d = sources[at + 3] * WIDTH;
            float weightA = weights[at];
            float weightB = weights[at + 1];
            float weightC = weights[at + 2];
            float weightD = weights[at + 3];
            for (int i = 0; i < WIDTH; i++) {
                m[to + i] = (weightA * m[a + i] + weightB * m[b + i]) + (weightC * m[c + i] + weightD * m[d + i]);
            }
        }
        return to;
    }

    /**
     * For each pair of bones, finds the slerp's weight sin(tθ) / sin θ as Taylor's polynomial in t, which is good to 4e-6 up
     * to the largest θ, 90°. That leaves no trigonometry for the mixes, which are many times more.
     */
    private void prepareHinges() {
        for (int hinge = 0; 2 * hinge < plan.hinges.length; hinge++) {
            int a = plan.hinges[2 * hinge] * SIZE + 3;
            int b = plan.hinges[2 * hinge + 1] * SIZE + 3;
            int at = hinge * HINGE_WIDTH;
            float dot = 0;
            for (int i = 0; i < 4; i++) {
                dot += fromRest[a + i] * fromRest[b + i];
            }
            for (int i = 0; i < 4; i++) {
                hinges[at + i] = fromRest[a + i];
                hinges[at + 4 + i] = dot < 0 ? -fromRest[b + i] : fromRest[b + i];
            }
            double cosine = Math.min(1, Math.abs(dot));
            double angle = StrictMath.acos(cosine);
            double term = cosine == 1 ? 1 : angle / Math.sqrt(1 - cosine * cosine);
            for (int i = 0; i < 5; i++) {
                hinges[at + 8 + i] = (float) term;
                term *= -angle * angle / ((2 * i + 2) * (2 * i + 3));
            }
        }
    }

    /** SDEF moves v to slerp · (v - C) + w0 · skin0(C0) + w1 · skin1(C1). */
    private int mixSpherical(int first) {
        int[] hingeOf = plan.hingeOfSpherical;
        for (int mix = 0; mix < hingeOf.length; mix++) {
            mixSpherical(hingeOf[mix], mix * SkinPlan.SPHERICAL_WIDTH, first + mix * WIDTH);
        }
        return first + hingeOf.length * WIDTH;
    }

    private void mixSpherical(int hinge, int at, int to) {
        float[] data = plan.sphericalData;
        int h = hinge * HINGE_WIDTH;
        float weightB = data[at];
        float weightA = 1 - weightB;
        float shareA = slerpWeight(h + 8, weightA);
        float shareB = slerpWeight(h + 8, weightB);
        setRotation(
                shareA * hinges[h] + shareB * hinges[h + 4],
                shareA * hinges[h + 1] + shareB * hinges[h + 5],
                shareA * hinges[h + 2] + shareB * hinges[h + 6],
                shareA * hinges[h + 3] + shareB * hinges[h + 7],
                to);
        int a = plan.hinges[2 * hinge] * WIDTH;
        int b = plan.hinges[2 * hinge + 1] * WIDTH;
        float x = sphericalShift(a, b, to, weightA, weightB, data, at);
        float y = sphericalShift(a + 4, b + 4, to + 4, weightA, weightB, data, at);
        float z = sphericalShift(a + 8, b + 8, to + 8, weightA, weightB, data, at);
        setTranslation(x, y, z, to);
    }

    private float sphericalShift(int rowA, int rowB, int row, float weightA, float weightB, float[] data, int at) {
        return weightA * (turned(rowA, data, at + 4) + matrices[rowA + 3])
                + weightB * (turned(rowB, data, at + 7) + matrices[rowB + 3])
                - turned(row, data, at + 1);
    }

    private float turned(int row, float[] point, int at) {
        return matrices[row] * point[at] + matrices[row + 1] * point[at + 1] + matrices[row + 2] * point[at + 2];
    }

    private float slerpWeight(int at, float share) {
        float square = share * share;
        float high = hinges[at + 2] + square * (hinges[at + 3] + square * hinges[at + 4]);
        return share * (hinges[at] + square * hinges[at + 1] + square * square * high);
    }

    /** Kavan and others, "Skinning with Dual Quaternions". The dual parts here are twice theirs. */
    private void mixDuals(int first) {
        int[] sources = plan.duals.matrices();
        float[] weights = plan.duals.weights();
        float[] t = fromRest;
        for (int mix = 0; mix < plan.duals.count(); mix++) {
            float x = 0;
            float y = 0;
            float z = 0;
            float w = 0;
            float dualX = 0;
            float dualY = 0;
            float dualZ = 0;
            float dualW = 0;
            int lead = sources[4 * mix] * SIZE;
            for (int i = 4 * mix; i < 4 * mix + 4; i++) {
                int at = sources[i] * SIZE;
                float side = t[at + 3] * t[lead + 3]
                        + t[at + 4] * t[lead + 4]
                        + t[at + 5] * t[lead + 5]
                        + t[at + 6] * t[lead + 6];
                float weight = side < 0 ? -weights[i] : weights[i];
                x += weight * t[at + 3];
                y += weight * t[at + 4];
                z += weight * t[at + 5];
                w += weight * t[at + 6];
                dualX += weight * (t[at] * t[at + 6] + t[at + 1] * t[at + 5] - t[at + 2] * t[at + 4]);
                dualY += weight * (t[at + 1] * t[at + 6] + t[at + 2] * t[at + 3] - t[at] * t[at + 5]);
                dualZ += weight * (t[at + 2] * t[at + 6] + t[at] * t[at + 4] - t[at + 1] * t[at + 3]);
                dualW -= weight * (t[at] * t[at + 3] + t[at + 1] * t[at + 4] + t[at + 2] * t[at + 5]);
            }
            float inverse = 1 / Math.max(x * x + y * y + z * z + w * w, 1e-20f);
            float scale = (float) Math.sqrt(inverse);
            int to = first + mix * WIDTH;
            setRotation(x * scale, y * scale, z * scale, w * scale, to);
            setTranslation(
                    inverse * (w * dualX - dualW * x + y * dualZ - z * dualY),
                    inverse * (w * dualY - dualW * y + z * dualX - x * dualZ),
                    inverse * (w * dualZ - dualW * z + x * dualY - y * dualX),
                    to);
        }
    }

    private void setRotation(float x, float y, float z, float w, int at) {
        float twiceX = x + x;
        float twiceY = y + y;
        float twiceZ = z + z;
        float[] m = matrices;
        m[at] = 1 - (y * twiceY + z * twiceZ);
        m[at + 1] = x * twiceY - w * twiceZ;
        m[at + 2] = x * twiceZ + w * twiceY;
        m[at + 4] = x * twiceY + w * twiceZ;
        m[at + 5] = 1 - (x * twiceX + z * twiceZ);
        m[at + 6] = y * twiceZ - w * twiceX;
        m[at + 8] = x * twiceZ - w * twiceY;
        m[at + 9] = y * twiceZ + w * twiceX;
        m[at + 10] = 1 - (x * twiceX + y * twiceY);
    }

    private void setTranslation(float x, float y, float z, int at) {
        matrices[at + 3] = x;
        matrices[at + 7] = y;
        matrices[at + 11] = z;
    }
}

package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.math.Affines.WIDTH;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.Transforms;

/** The matrices that a {@link SkinPlan} lists, for one pose. Each is three rows of four floats. */
final class MixMatrices {
    final float[] matrices;

    private final SkinPlan plan;
    private final float[] fromRest;
    private final SphericalMixer spherical = new SphericalMixer();

    MixMatrices(SkinPlan plan) {
        this.plan = plan;
        fromRest = Transforms.identities(plan.hinges.length + plan.duals.count > 0 ? plan.boneMatrices : 0);
        matrices = new float[Math.multiplyExact(plan.matrixCount, WIDTH)];
    }

    /** Copies the palette, and mixes the rest from it. */
    void update(MatrixPalette palette) {
        if (fromRest.length > 0) {
            palette.rigidTransforms(fromRest);
        }
        System.arraycopy(palette.matrices, 0, matrices, 0, palette.matrices.length);
        int next = mixPairs(plan.boneMatrices * WIDTH);
        next = mixQuads(next);
        for (int hinge = 0; 2 * hinge < plan.hinges.length; hinge++) {
            spherical.mix(plan, hinge, fromRest, matrices, next);
        }
        mixDuals(fromRest, plan.matrixCount * WIDTH - plan.duals.count * WIDTH);
    }

    private int mixPairs(int first) {
        int[] sources = plan.pairs.matrices;
        float[] weights = plan.pairs.weights;
        float[] m = matrices;
        int to = first;
        for (int at = 0; at < sources.length; at += 2, to += WIDTH) {
            int a = sources[at] * WIDTH;
            int b = sources[at + 1] * WIDTH;
            float weightA = weights[at];
            float weightB = weights[at + 1];
            mixRow(m, a, weightA, b, weightB, to);
            mixRow(m, a + 4, weightA, b + 4, weightB, to + 4);
            mixRow(m, a + 8, weightA, b + 8, weightB, to + 8);
        }
        return to;
    }

    private static void mixRow(float[] m, int a, float weightA, int b, float weightB, int to) {
        float shift = weightA * m[a + 3] + weightB * m[b + 3];
        float x = weightA * m[a] + weightB * m[b];
        float y = weightA * m[a + 1] + weightB * m[b + 1];
        float z = weightA * m[a + 2] + weightB * m[b + 2];
        m[to + 3] = shift;
        m[to] = x;
        m[to + 1] = y;
        m[to + 2] = z;
    }

    /** Adding 0 stands for the fourth bone, whose term would turn a -0 into 0. */
    private static void mixRow(float[] m, int a, float weightA, int b, float weightB, int c, float weightC, int to) {
        float shift = (weightA * m[a + 3] + weightB * m[b + 3]) + (weightC * m[c + 3] + 0f);
        float x = (weightA * m[a] + weightB * m[b]) + (weightC * m[c] + 0f);
        float y = (weightA * m[a + 1] + weightB * m[b + 1]) + (weightC * m[c + 1] + 0f);
        float z = (weightA * m[a + 2] + weightB * m[b + 2]) + (weightC * m[c + 2] + 0f);
        m[to + 3] = shift;
        m[to] = x;
        m[to + 1] = y;
        m[to + 2] = z;
    }

    private int mixQuads(int first) {
        int[] sources = plan.quads.matrices;
        float[] weights = plan.quads.weights;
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
            if (weightD == 0) {
                mixRow(m, a, weightA, b, weightB, c, weightC, to);
                mixRow(m, a + 4, weightA, b + 4, weightB, c + 4, weightC, to + 4);
                mixRow(m, a + 8, weightA, b + 8, weightB, c + 8, weightC, to + 8);
                continue;
            }
            for (int row = 0; row < WIDTH; row += 4) {
                int i = a + row;
                int j = b + row;
                int k = c + row;
                int l = d + row;
                float shift = (weightA * m[i + 3] + weightB * m[j + 3]) + (weightC * m[k + 3] + weightD * m[l + 3]);
                float x = (weightA * m[i] + weightB * m[j]) + (weightC * m[k] + weightD * m[l]);
                float y = (weightA * m[i + 1] + weightB * m[j + 1]) + (weightC * m[k + 1] + weightD * m[l + 1]);
                float z = (weightA * m[i + 2] + weightB * m[j + 2]) + (weightC * m[k + 2] + weightD * m[l + 2]);
                m[to + row + 3] = shift;
                m[to + row] = x;
                m[to + row + 1] = y;
                m[to + row + 2] = z;
            }
        }
        return to;
    }

    /** Kavan and others, "Skinning with Dual Quaternions". The dual parts here are twice theirs. */
    private void mixDuals(float[] t, int first) {
        int[] sources = plan.duals.matrices;
        float[] weights = plan.duals.weights;
        for (int mix = 0; mix < plan.duals.count; mix++) {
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
            Affines.setRotation(x * scale, y * scale, z * scale, w * scale, matrices, to);
            Affines.setTranslation(
                    inverse * (w * dualX - dualW * x + y * dualZ - z * dualY),
                    inverse * (w * dualY - dualW * y + z * dualX - x * dualZ),
                    inverse * (w * dualZ - dualW * z + x * dualY - y * dualX),
                    matrices,
                    to);
        }
    }
}

package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

/** The matrices that a {@link SkinPlan} lists, for one pose. Each is three rows of four floats. */
final class SkinMatrices {
    static final int WIDTH = 12;

    final float[] matrices;

    private final SkinPlan plan;
    private final Rig rig;
    private final SphericalMixer spherical = new SphericalMixer();

    /** The transform that takes each bone matrix's vertices from rest to the pose. */
    private final float[] fromRest;

    SkinMatrices(CharacterModel model) {
        plan = model.skinPlan;
        rig = model.rig;
        matrices = new float[Math.multiplyExact(plan.matrixCount, WIDTH)];
        fromRest = Transforms.identities(plan.boneMatrices);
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
            setRotation(
                    fromRest[at + 3], fromRest[at + 4], fromRest[at + 5], fromRest[at + 6], matrices, matrix * WIDTH);
            setTranslation(fromRest[at], fromRest[at + 1], fromRest[at + 2], matrix * WIDTH);
        }
        int next = mixPairs(plan.boneMatrices * WIDTH);
        next = mixQuads(next);
        for (int hinge = 0; 2 * hinge < plan.hinges.length; hinge++) {
            spherical.mix(plan, hinge, fromRest, matrices, next);
        }
        mixDuals(plan.matrixCount * WIDTH - plan.duals.count * WIDTH);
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
            for (int i = 0; i < WIDTH; i++) {
                m[to + i] = weightA * m[a + i] + weightB * m[b + i];
            }
        }
        return to;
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
            for (int i = 0; i < WIDTH; i++) {
                m[to + i] = (weightA * m[a + i] + weightB * m[b + i]) + (weightC * m[c + i] + weightD * m[d + i]);
            }
        }
        return to;
    }

    /** Kavan and others, "Skinning with Dual Quaternions". The dual parts here are twice theirs. */
    private void mixDuals(int first) {
        int[] sources = plan.duals.matrices;
        float[] weights = plan.duals.weights;
        float[] t = fromRest;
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
            setRotation(x * scale, y * scale, z * scale, w * scale, matrices, to);
            setTranslation(
                    inverse * (w * dualX - dualW * x + y * dualZ - z * dualY),
                    inverse * (w * dualY - dualW * y + z * dualX - x * dualZ),
                    inverse * (w * dualZ - dualW * z + x * dualY - y * dualX),
                    to);
        }
    }

    static void setRotation(float x, float y, float z, float w, float[] m, int at) {
        float twiceX = x + x;
        float twiceY = y + y;
        float twiceZ = z + z;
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

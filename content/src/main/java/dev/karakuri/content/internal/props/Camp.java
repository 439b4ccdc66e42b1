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

/** Things that people leave in a clearing. */
final class Camp {
    static final float WIDTH = 0.5f;

    /** The paper lantern hangs right above the origin at this height, where a scene puts its lamp. */
    private static final float LANTERN_HEIGHT = 1.6f;

    private static final int STONES = 10;
    private static final int LOGS = 5;

    private Camp() {}

    static PropMesh lantern(int level) {
        MeshMaker mesh = new MeshMaker();
        Vector3f wood = rgb(0x5C4030);
        Vector3f black = rgb(0x241A1A);
        float hook = LANTERN_HEIGHT + 0.42f;
        mesh.tube(
                List.of(
                        new Ring(new Vector3f(0.52f, -0.2f, 0), 0.032f, wood),
                        new Ring(new Vector3f(0.5f, 1.1f, 0), 0.027f, wood),
                        new Ring(new Vector3f(0.42f, hook - 0.28f, 0), 0.022f, wood),
                        new Ring(new Vector3f(0.24f, hook - 0.06f, 0), 0.017f, wood),
                        new Ring(new Vector3f(-0.06f, hook + 0.01f, 0), 0.011f, wood)),
                6 - level);
        mesh.tube(List.of(upright(-0.2f, 0.004f, black), upright(0.42f, 0.004f, black)), 3);
        int sides = 14 - 4 * level;
        for (float end : new float[] {-0.225f, 0.185f}) {
            mesh.tube(
                    List.of(
                            upright(end - 0.001f, 0, black),
                            upright(end, 0.075f, black),
                            upright(end + 0.04f, 0.075f, black),
                            upright(end + 0.041f, 0, black)),
                    sides);
        }
        mesh.surface(1, 1);
        List<Ring> paper = new ArrayList<>();
        int ribs = 12 - 4 * level;
        for (int i = 0; i <= ribs; i++) {
            float up = 2f * i / ribs - 1;
            Vector3f color = blend(0xFFF4C8, 0xF08A3C, up * up).mul(level == 0 && i % 2 == 1 ? 0.93f : 1);
            paper.add(upright(0.19f * up, 0.16f * (float) Math.sqrt(1 - 0.8f * up * up), color));
        }
        mesh.tube(paper, sides);
        return mesh.build();
    }

    private static Ring upright(float aboveLantern, float radius, Vector3f color) {
        return new Ring(new Vector3f(0, LANTERN_HEIGHT + aboveLantern, 0), radius, color);
    }

    static PropMesh firePit(long seed, int level) {
        Random random = new Random(seed);
        MeshMaker mesh = new MeshMaker();
        Ball ball = level == 0 ? Ball.coarse().finer() : Ball.coarse();
        for (int i = 0; i < STONES; i++) {
            Vector3f at = heading(2 * Math.PI * i / STONES).mul(0.42f);
            Rock.add(mesh, ball, at, 0.12f + 0.05f * random.nextFloat(), 0, random);
        }
        for (int i = 0; i < LOGS; i++) {
            Vector3f out = heading(2 * Math.PI * (i + 0.4 * random.nextDouble()) / LOGS);
            Vector3f foot = new Vector3f(out).mul(0.3f);
            Vector3f head = new Vector3f(out).mul(0.03f).add(0, 0.3f, 0);
            mesh.surface(0, 0.45f);
            mesh.tube(
                    List.of(
                            new Ring(foot, 0.05f, rgb(0x38241C)),
                            new Ring(new Vector3f(foot).lerp(head, 0.5f), 0.046f, rgb(0x40241A)),
                            new Ring(head, 0.03f, rgb(0xF07020))),
                    6 - level);
        }
        return mesh.build();
    }
}

package dev.karakuri.particles;

import org.joml.Vector3f;

/** Where and when a birth comes from: the instance at that moment, or a parent particle. Reused. */
final class Source {
    /** In the space of the emitter that gives birth. */
    final Vector3f position = new Vector3f();

    final Vector3f velocity = new Vector3f();

    /** How far through its cycle the emitter is, or through its life the parent. */
    float progress;

    /** What shared quantities are drawn from. */
    long cycleKey;

    int parentId;
    int tint = Colors.RGB;
}

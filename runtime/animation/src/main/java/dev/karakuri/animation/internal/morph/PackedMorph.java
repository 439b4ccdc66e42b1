package dev.karakuri.animation.internal.morph;

import org.jspecify.annotations.Nullable;

/** A morph's entries: for each a target and as many values as its kind takes. */
public final class PackedMorph {
    /** What the targets are. */
    public enum Kind {
        VERTEX,
        UV,
        EXTRA_UV,
        BONE,
        MATERIAL,
        GROUP,
        FLIP,
        INERT
    }

    public final Kind kind;
    public final int[] targets;
    public final float[] values;

    /** Three floats an entry that a vertex's normal changes by; empty where no normal does. */
    public final float[] normals;

    /** Null unless it is one of VRM's expressions. */
    final @Nullable ExpressionSpec expression;

    public PackedMorph(Kind kind, int[] targets, float[] values, float[] normals, @Nullable ExpressionSpec expression) {
        this.kind = kind;
        this.targets = targets;
        this.values = values;
        this.normals = normals;
        this.expression = expression;
    }
}

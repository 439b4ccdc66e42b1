package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.morph.PackedMorph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A change to a model that a weight dials in: a blink, a vowel, a blush. It is a list of entries. Immutable. */
public final class Morph {
    /** What a morph changes. */
    public enum Kind {
        /** Moves vertices. */
        VERTEX(3),
        /** Moves texture coordinates. */
        UV(2),
        /** Moves the coordinates of the sub-texture. */
        EXTRA_UV(2),
        /** Moves and turns bones. */
        BONE(7),
        /** Changes materials. */
        MATERIAL(0),
        /** Passes its weight on to other morphs. */
        GROUP(1),
        /** Shows one of several other morphs, picked by its weight. */
        FLIP(1),
        /** Has a name and a weight but no effect, as an impulse morph. */
        INERT(0);

        private final int width;

        Kind(int width) {
            this.width = width;
        }
    }

    final PackedMorph packed;
    final int[] targets;
    final List<MaterialChange> changes;
    private final String name;
    private final String englishName;
    private final Kind kind;
    private final float[] values;
    private final float restWeight;
    private final @Nullable ExpressionRules expression;

    private Morph(Builder builder) {
        name = builder.name;
        englishName = builder.englishName;
        kind = builder.kind;
        targets = Arrays.copyOf(builder.targets, builder.count);
        values = Arrays.copyOf(builder.values, builder.count * kind.width);
        changes = List.copyOf(builder.changes);
        restWeight = builder.restWeight;
        expression = builder.expression;
        float[] normals = Arrays.copyOf(builder.normals, builder.normals.length == 0 ? 0 : values.length);
        packed = new PackedMorph(
                PackedMorph.Kind.valueOf(kind.name()),
                targets,
                values,
                normals,
                expression == null ? null : expression.spec);
    }

    /** Starts a morph with no entries. */
    public static Builder builder(String name, Kind kind) {
        return new Builder(name, kind);
    }

    /** The name that tracks bind to. Names may repeat; a track drives every morph of its name. */
    public String name() {
        return name;
    }

    /** A second name, used by loose binding; may be empty. */
    public String englishName() {
        return englishName;
    }

    /** What it changes. */
    public Kind kind() {
        return kind;
    }

    /** Its weight where no motion keys it; nearly always 0. */
    public float restWeight() {
        return restWeight;
    }

    /** Its rules if it is one of VRM's expressions, and else null. */
    public @Nullable ExpressionRules expression() {
        return expression;
    }

    /** The number of entries. */
    public int entryCount() {
        return targets.length;
    }

    /** The index of the vertex, bone, material or morph that an entry changes. */
    public int target(int entry) {
        return targets[Require.index("entry", entry, targets.length)];
    }

    /** How far an entry of a {@code VERTEX} or {@code BONE} morph moves its target, in model space. */
    public Vector3f offset(int entry, Vector3f dest) {
        requireKind(kind, Kind.VERTEX, Kind.BONE);
        int at = Require.index("entry", entry, targets.length) * kind.width;
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    /** Whether it changes normals as well as positions. */
    public boolean hasNormals() {
        return packed.normals.length > 0;
    }

    /** What an entry of a {@code VERTEX} morph adds to its target's normal. */
    public Vector3f normalOffset(int entry, Vector3f dest) {
        requireKind(kind, Kind.VERTEX, Kind.VERTEX);
        int at = Require.index("entry", entry, targets.length) * kind.width;
        return hasNormals() ? Transforms.position(packed.normals, at, dest) : dest.zero();
    }

    /** How far an entry of a {@code UV} or {@code EXTRA_UV} morph moves its target's coordinates. */
    public Vector2f uvOffset(int entry, Vector2f dest) {
        requireKind(kind, Kind.UV, Kind.EXTRA_UV);
        int at = Require.index("entry", entry, targets.length) * kind.width;
        return dest.set(values[at], values[at + 1]);
    }

    /** The weight that an entry of a {@code GROUP} or {@code FLIP} morph gives its target. */
    public float ratio(int entry) {
        requireKind(kind, Kind.GROUP, Kind.FLIP);
        return values[Require.index("entry", entry, targets.length)];
    }

    private static void requireKind(Kind kind, Kind one, Kind other) {
        if (kind != one && kind != other) {
            throw new IllegalStateException(
                    "the morph's kind is " + kind + "; need " + (one == other ? one : one + " or " + other));
        }
    }

    /** Collects entries, which must suit the kind. For one thread. */
    public static final class Builder {
        private final String name;
        private final Kind kind;
        private final List<MaterialChange> changes = new ArrayList<>();
        private String englishName = "";
        private int[] targets = {};
        private float[] values = {};
        private float[] normals = {};
        private int count;
        private float restWeight;
        private @Nullable ExpressionRules expression;

        private Builder(String name, Kind kind) {
            this.name = Objects.requireNonNull(name, "name");
            this.kind = Objects.requireNonNull(kind, "kind");
        }

        /** Sets the second name. */
        public Builder englishName(String englishName) {
            this.englishName = Objects.requireNonNull(englishName, "englishName");
            return this;
        }

        /** Sets its weight where no motion keys it; the default is 0. */
        public Builder restWeight(float weight) {
            restWeight = Require.finite("weight", weight);
            return this;
        }

        /** Makes it one of VRM's expressions, which is usually a group of vertex morphs and a material morph. */
        public Builder expression(ExpressionRules rules) {
            expression = Objects.requireNonNull(rules, "rules");
            return this;
        }

        /** Moves a vertex and adds to its normal, in model space. */
        public Builder vertex(int vertex, float x, float y, float z, float normalX, float normalY, float normalZ) {
            Require.finite("normal", normalX, normalY, normalZ);
            vertex(vertex, x, y, z);
            if (normals.length < values.length) {
                normals = Arrays.copyOf(normals, values.length);
            }
            int at = 3 * (count - 1);
            normals[at] = normalX;
            normals[at + 1] = normalY;
            normals[at + 2] = normalZ;
            return this;
        }

        /** Moves a vertex, in model space. */
        public Builder vertex(int vertex, float x, float y, float z) {
            requireKind(kind, Kind.VERTEX, Kind.VERTEX);
            Require.finite("offset", x, y, z);
            int at = add(vertex);
            values[at] = x;
            values[at + 1] = y;
            values[at + 2] = z;
            return this;
        }

        /** Moves a vertex's UV or extra UV. */
        public Builder uv(int vertex, float u, float v) {
            requireKind(kind, Kind.UV, Kind.EXTRA_UV);
            Require.finite("u", u);
            Require.finite("v", v);
            int at = add(vertex);
            values[at] = u;
            values[at + 1] = v;
            return this;
        }

        /** Moves and turns a bone, relative to its parent. The rotation is normalised. */
        public Builder bone(int bone, Vector3fc offset, Quaternionfc rotation) {
            requireKind(kind, Kind.BONE, Kind.BONE);
            Require.finite("offset", offset);
            float scale = Require.rotation("rotation", rotation);
            int at = add(bone);
            values[at] = offset.x();
            values[at + 1] = offset.y();
            values[at + 2] = offset.z();
            values[at + 3] = rotation.x() * scale;
            values[at + 4] = rotation.y() * scale;
            values[at + 5] = rotation.z() * scale;
            values[at + 6] = rotation.w() * scale;
            return this;
        }

        /** Changes a material. */
        public Builder material(MaterialChange change) {
            requireKind(kind, Kind.MATERIAL, Kind.MATERIAL);
            add(change.material);
            changes.add(change);
            return this;
        }

        /** Adds a member to a group or a flip. A member that leads back to this morph has no effect. */
        public Builder member(int morph, float ratio) {
            requireKind(kind, Kind.GROUP, Kind.FLIP);
            Require.finite("ratio", ratio);
            int at = add(morph);
            values[at] = ratio;
            return this;
        }

        /** The morph so far. The model's builder checks its indices. */
        public Morph build() {
            return new Morph(this);
        }

        private int add(int target) {
            if (count == targets.length) {
                targets = Arrays.copyOf(targets, Math.max(8, 2 * count));
                values = Arrays.copyOf(values, targets.length * kind.width);
            }
            targets[count] = target;
            return count++ * kind.width;
        }
    }
}

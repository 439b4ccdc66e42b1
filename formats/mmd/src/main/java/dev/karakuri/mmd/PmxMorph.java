package dev.karakuri.mmd;

import java.util.Arrays;
import java.util.Objects;

/** A morph: a list of entries, each a target and the values that its {@link Kind} gives. */
public final class PmxMorph {
    /** What a morph changes, in the order of the file's codes. */
    public enum Kind {
        /** Targets are morphs; the value is the share of the weight passed on. */
        GROUP(1),
        /** Targets are vertices; the values are an offset x, y, z. */
        VERTEX(3),
        /** Targets are bones; the values are an offset x, y, z and a rotation x, y, z, w. */
        BONE(7),
        /** Targets are vertices; the values are an offset u, v and two more that mean nothing. */
        UV(4),
        /** Targets are vertices; the values are the offset of the first extra UV. */
        EXTRA_UV_1(4),
        /** The same for the second extra UV. */
        EXTRA_UV_2(4),
        /** The same for the third extra UV. */
        EXTRA_UV_3(4),
        /** The same for the fourth extra UV. */
        EXTRA_UV_4(4),
        /**
         * Targets are materials, or -1 for all. The values are 0 to multiply or 1 to add, then diffuse (4), specular
         * (3), shininess, ambient (3), edge colour (4), edge size, and the tints of texture, sphere map and ramp (4 each).
         */
        MATERIAL(29),
        /** Targets are morphs, of which the weight picks one; the value is that one's weight. PMX 2.1. */
        FLIP(1),
        /** Targets are rigid bodies; the values are 1 if local or else 0, a velocity (3) and a torque (3). PMX 2.1. */
        IMPULSE(7);

        private final int valueCount;

        Kind(int valueCount) {
            this.valueCount = valueCount;
        }

        /** How many values each entry has. */
        public int valueCount() {
            return valueCount;
        }
    }

    /** The name that tracks bind to. */
    public String name;
    /** The name in English. */
    public String englishName = "";
    /** Where an editor lists it: 1 brows, 2 eyes, 3 mouth, 4 others, 0 nowhere. */
    public int panel = 4;

    private int[] targets = {};
    private float[] values = {};
    private int count;

    private final Kind kind;

    /** A morph with no entries. */
    public PmxMorph(String name, Kind kind) {
        this.name = name;
        this.kind = kind;
    }

    /** What it changes. */
    public Kind kind() {
        return kind;
    }

    /** The number of entries. */
    public int entryCount() {
        return count;
    }

    /** What an entry changes. */
    public int target(int entry) {
        return targets[Objects.checkIndex(entry, count)];
    }

    /** A copy of an entry's values. */
    public float[] values(int entry) {
        int at = Objects.checkIndex(entry, count) * kind.valueCount;
        return Arrays.copyOfRange(values, at, at + kind.valueCount);
    }

    /** One of an entry's values. */
    public float value(int entry, int index) {
        return values[Objects.checkIndex(entry, count) * kind.valueCount + Objects.checkIndex(index, kind.valueCount)];
    }

    /** Appends an entry, with as many values as the kind has. */
    public PmxMorph add(int target, float... entryValues) {
        if (entryValues.length != kind.valueCount) {
            throw new IllegalArgumentException(
                    "entryValues has " + entryValues.length + " values; a " + kind + " morph needs " + kind.valueCount);
        }
        if (count == targets.length) {
            targets = Arrays.copyOf(targets, count < 1 << 12 ? Math.max(8, 4 * count) : 2 * count);
            values = Arrays.copyOf(values, targets.length * kind.valueCount);
        }
        int at = count * entryValues.length;
        for (float value : entryValues) {
            values[at++] = value;
        }
        targets[count++] = target;
        return this;
    }
}

package dev.karakuri.mmd.internal.check;

import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The warnings of one load. All the parts that have one fault share one warning, so a broken file gives a short list. */
public final class RepairLog {
    /** Lengths, colours and weights beyond this are damage, and would overflow a float as they multiply up. */
    public static final float LARGEST = 1e7f;

    private static final int NAMED_SUBJECTS = 3;

    private final Map<String, Fault> faults = new LinkedHashMap<>();

    private static final class Fault {
        final String code;
        final List<String> subjects = new ArrayList<>();
        int count;

        Fault(String code) {
            this.code = code;
        }
    }

    public static boolean sane(float value) {
        return Math.abs(value) <= LARGEST;
    }

    public static boolean sane(Vector3fc value) {
        return sane(value.x()) && sane(value.y()) && sane(value.z());
    }

    /** The value, or 0 in place of damage. */
    public static float orZero(float value) {
        return sane(value) ? value : 0;
    }

    /** Whether it can be normalised. */
    public static boolean isRotation(Quaternionfc value) {
        float squared = value.lengthSquared();
        return squared > 1e-10f && sane(squared);
    }

    /** How a warning names a part: {@code bone 3 "首"}. */
    public static String subject(String kind, int index, String name) {
        return kind + " " + index + (name.isEmpty() ? "" : " " + Text.quote(name));
    }

    public void add(Problem warning) {
        faults.putIfAbsent(warning.message(), new Fault(warning.code()));
    }

    /** Adds the warnings of an earlier step, and returns what it gave. */
    public <T> T take(Loaded<T> step) {
        step.warnings().forEach(this::add);
        return step.asset();
    }

    /** Records that {@code subject} has a fault. {@code sentence} says what it is and what was done about it. */
    public void note(String code, String subject, String sentence) {
        Fault fault = faults.computeIfAbsent(sentence, unused -> new Fault(code));
        boolean repeated = fault.subjects.contains(subject);
        if (!repeated && fault.count++ < NAMED_SUBJECTS) {
            fault.subjects.add(subject);
        }
    }

    /** The numbers of one part, which are to be checked. */
    public Numbers numbers(String kind, int index, String name) {
        return new Numbers(kind, index, name);
    }

    /** A result with the warnings so far. */
    public <T> Loaded<T> with(T result) {
        return Loaded.of(result, Map.of(), warnings());
    }

    public List<Problem> warnings() {
        List<Problem> warnings = new ArrayList<>();
        faults.forEach((sentence, fault) -> {
            int unnamed = fault.count - fault.subjects.size();
            String subjects = String.join(", ", fault.subjects) + (unnamed > 0 ? " and " + unnamed + " more" : "");
            warnings.add(Problem.warning(fault.code, fault.count == 0 ? sentence : subjects + ": " + sentence));
        });
        return warnings;
    }

    /** One part of a file: gives back its numbers with damage replaced, and names it in warnings. */
    public final class Numbers {
        private final String kind;
        private final int index;
        private final String name;
        private String lastNoted = "";

        private Numbers(String kind, int index, String name) {
            this.kind = kind;
            this.index = index;
            this.name = name;
        }

        public void note(String code, String sentence) {
            if (!sentence.equals(lastNoted)) {
                lastNoted = sentence;
                RepairLog.this.note(code, subject(kind, index, name), sentence);
            }
        }

        public float sane(float value) {
            return sane(value, 0);
        }

        public float sane(float value, float fallback) {
            return RepairLog.sane(value) ? value : replaced(fallback);
        }

        public Vector3f sane(Vector3fc value) {
            return new Vector3f(sane(value.x()), sane(value.y()), sane(value.z()));
        }

        /** For masses, springs and limits, which authors do make astronomical. */
        public float finite(float value) {
            return Float.isFinite(value) ? value : replaced(0);
        }

        public Vector3f finite(Vector3fc value) {
            return new Vector3f(finite(value.x()), finite(value.y()), finite(value.z()));
        }

        public float replaced(float fallback) {
            note("bad-number", "a number is NaN, infinite or absurd; used a neutral value");
            return fallback;
        }
    }
}

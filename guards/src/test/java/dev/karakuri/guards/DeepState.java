package dev.karakuri.guards;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Pose;
import dev.karakuri.particles.Effect;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A hash of every field that some objects can reach, so that a test can tell that a call changed nothing. */
final class DeepState {
    /** The insides of assets, which are large. */
    private static final String PACKED = ".*\\.(Packed\\w+|SolvePlan|GraphPlan|EmitterPlan|MotionBinding|BoundMotion)";

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (type.getName().matches("(dev.karakuri|org.joml)\\..*")
                    && !type.getName().matches(PACKED)) {
                fields.addAll(get(type.getSuperclass()));
                Arrays.stream(type.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()) && !isScratch(field))
                        .forEach(fields::add);
                fields.forEach(field -> field.setAccessible(true));
            }
            return fields;
        }
    };

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private long hash;

    private DeepState() {}

    static long of(Object... roots) {
        DeepState state = new DeepState();
        state.add(roots);
        return state.hash;
    }

    private void add(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof String) {
            mix(Objects.hashCode(value));
        } else if (isAsset(value) || !seen.add(value)) {
            mix(System.identityHashCode(value));
        } else if (value instanceof Object[] array) {
            Arrays.stream(array).forEach(this::add);
        } else if (value.getClass().isArray()) {
            mix(Arrays.deepHashCode(new Object[] {value}));
        } else if (value instanceof Iterable<?> items) {
            items.forEach(this::add);
        } else if (value instanceof Map<?, ?> map) {
            map.values().forEach(this::add);
        } else {
            addFields(value);
        }
    }

    /** What is shared and immutable, though it may work something out when it is first asked. */
    private static boolean isAsset(Object value) {
        return value instanceof CharacterModel
                || value instanceof Motion
                || value instanceof Effect
                || value instanceof Enum;
    }

    private static boolean isScratch(Field field) {
        return field.getDeclaringClass() == Pose.class
                && field.getType().getName().startsWith("org.joml.");
    }

    private void addFields(Object value) {
        for (Field field : FIELDS.get(value.getClass())) {
            try {
                add(field.get(value));
            } catch (IllegalAccessException e) {
                throw new LinkageError(field.toString(), e);
            }
        }
    }

    private void mix(int value) {
        hash = (hash + value + 1) * 0x9E3779B97F4A7C15L;
    }
}

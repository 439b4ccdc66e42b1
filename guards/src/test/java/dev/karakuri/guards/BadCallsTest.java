package dev.karakuri.guards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.PhysicsStep;
import dev.karakuri.animation.PhysicsTick;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RayHit;
import dev.karakuri.particles.Effect;
import dev.karakuri.physics.BulletPhysics;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Calls each exported method of animation, particles and physics with one bad argument after another. A refusal must say
 * what is needed, and leave the receiver and the other arguments as they were.
 */
class BadCallsTest {
    /** Questions that have an answer for any argument, and keep none. */
    private static final Set<String> QUESTIONS = Set.of(
            "findBone",
            "findMorph",
            "ofVrmName",
            "texture",
            "removeModifier",
            "removeObstacle",
            "create",
            "cast",
            "at",
            "toModel",
            "cut",
            "modelToWorld");

    /** These exist only within a tick. */
    private static final Set<Class<?>> OUT_OF_REACH = Set.of(PhysicsStep.class, PhysicsTick.class);

    private final Set<String> faults = new TreeSet<>();
    private int refusals;

    @Test
    void aBadCallNamesItsCauseAndChangesNothing() throws Exception {
        List<Executable> calls = exportedCalls();
        GoodValues good = new GoodValues(calls);
        for (Executable call : calls) {
            for (int i = 0; i < call.getParameterCount(); i++) {
                for (Object bad : badValues(call, i)) {
                    Object[] arguments = good.argumentsOf(call);
                    arguments[i] = bad;
                    check(call, good.receiverOf(call), arguments, i);
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(refusals).isGreaterThan(900);
    }

    private void check(Executable call, Object receiver, Object[] arguments, int index)
            throws ReflectiveOperationException {
        Object bad = arguments[index];
        String what = call + ", given " + bad + " at " + index;
        long before = DeepState.of(receiver, arguments);
        try {
            GoodValues.invoke(call, receiver, arguments);
            // An index in a builder is checked when there is something to hold it to.
            if (!(bad instanceof Integer) && !QUESTIONS.contains(call.getName())) {
                faults.add(what + ", takes it");
            }
        } catch (InvocationTargetException thrown) {
            refusals++;
            if (!namesItsCause(thrown.getCause(), bad)) {
                faults.add(what + ", throws a bare " + thrown.getCause());
            }
            if (DeepState.of(receiver, arguments) != before) {
                faults.add(what + ", changes something before it throws");
            }
        }
    }

    private static boolean namesItsCause(Throwable refusal, Object bad) {
        return refusal instanceof IllegalArgumentException
                || refusal instanceof IllegalStateException
                || (refusal instanceof IndexOutOfBoundsException
                        && refusal.getMessage().contains("; need "))
                || (refusal instanceof NullPointerException && (bad == null || bad instanceof List));
    }

    private static List<Object> badValues(Executable call, int index) {
        Class<?> type = call.getParameterTypes()[index];
        boolean dest = type == RayHit.class || (type.getName().startsWith("org.joml.") && !type.isInterface());
        if (type == int.class) {
            return List.of(-7, Integer.MAX_VALUE);
        }
        if (type == float.class || type == double.class) {
            return List.of(Float.NaN);
        }
        if (type.isPrimitive() || dest) {
            return List.of();
        }
        List<Object> bad = new ArrayList<>();
        if (!call.getAnnotatedParameterTypes()[index].isAnnotationPresent(Nullable.class)) {
            bad.add(null);
        }
        Stream.of(
                        new Vector3f(Float.NaN),
                        new Vector3d(Double.NaN),
                        new Vector4f(Float.NaN),
                        new Quaternionf(0, 0, 0, 0),
                        new float[] {Float.NaN},
                        new int[] {-7},
                        new byte[] {1},
                        Collections.singletonList(null))
                .filter(type::isInstance)
                .forEach(bad::add);
        return bad;
    }

    /** The classes of a module's exported packages, which lie in a jar or a folder. */
    private static List<Class<?>> classesBeside(Class<?> member) throws Exception {
        Path place = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<Class<?>> classes = new ArrayList<>();
        try (FileSystem jar = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place)) {
            Path root = jar == null ? place : jar.getPath("/");
            try (Stream<Path> files = Files.walk(root.resolve("dev"))) {
                for (Path file : files.toList()) {
                    String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
                    if (name.endsWith(".class") && !name.contains(".internal.")) {
                        classes.add(Class.forName(name.replaceFirst("\\.class$", "")));
                    }
                }
            }
        }
        return classes;
    }

    private static List<Executable> exportedCalls() throws Exception {
        return Stream.of(classesBeside(Puppet.class), classesBeside(Effect.class), classesBeside(BulletPhysics.class))
                .flatMap(List::stream)
                .filter(type -> Modifier.isPublic(type.getModifiers()) && !type.isInterface())
                .filter(type -> !OUT_OF_REACH.contains(type))
                .flatMap(type -> Stream.<Executable>concat(
                        Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods())))
                .filter(call -> Modifier.isPublic(call.getModifiers()) && !call.isSynthetic())
                .filter(call -> !Set.of("equals", "valueOf").contains(call.getName()))
                .sorted(Comparator.comparing(Executable::toString))
                .toList();
    }
}

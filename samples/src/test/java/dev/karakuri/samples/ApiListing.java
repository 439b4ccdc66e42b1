package dev.karakuri.samples;

import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The public API as text: every exported type with its members, in a fixed order. */
final class ApiListing {
    private static final List<String> LIBRARIES = List.of("runtime", "formats", "scene", "content", "render/gdx");
    private static final String SOURCES = "src/main/java/";

    private ApiListing() {}

    /** The source files of the exported packages. */
    static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String folder : LIBRARIES) {
            try (Stream<Path> files = Files.walk(Needs.projectRoot().resolve(folder))) {
                files.filter(file -> slashed(file).contains(SOURCES)
                                && className(file).matches("dev\\.karakuri\\.[\\w.]+\\.[A-Z]\\w*"))
                        .filter(file -> !className(file).contains(".internal."))
                        .forEach(sources::add);
            }
        }
        sources.sort(Comparator.comparing(ApiListing::className));
        return sources;
    }

    private static String slashed(Path file) {
        return file.toString().replace('\\', '/');
    }

    private static String className(Path file) {
        String path = slashed(file);
        return path.substring(path.lastIndexOf(SOURCES) + SOURCES.length())
                .replaceAll("\\.java$", "")
                .replace('/', '.');
    }

    static List<String> lines() throws IOException, ClassNotFoundException {
        List<String> lines = new ArrayList<>();
        for (Path source : sources()) {
            describe(Class.forName(className(source), false, ApiListing.class.getClassLoader()), lines);
        }
        return lines;
    }

    private static void describe(Class<?> type, List<String> dest) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        String supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .filter(name -> !name.matches("java\\.lang\\.(Object|Enum<.*)"))
                .collect(Collectors.joining(", "));
        String kind = type.isEnum()
                ? "enum"
                : type.isInterface() ? "interface" : Modifier.isFinal(type.getModifiers()) ? "final class" : "class";
        dest.add(kind + " " + type.getCanonicalName() + (supertypes.isEmpty() ? "" : " : " + shorten(supertypes)));
        Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(members -> Stream.of(members)
                        .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                        .filter(member -> !member.isSynthetic()
                                && !(type.isEnum() && member.getName().matches("values|valueOf")))
                        .sorted(Comparator.comparing(Member::getName).thenComparing(ApiListing::signature)))
                .forEach(member -> dest.add("    " + signature(member)));
        Stream.of(type.getDeclaredClasses())
                .sorted(Comparator.comparing(Class::getName))
                .forEach(nested -> describe(nested, dest));
    }

    private static String signature(Member member) {
        String modifiers =
                Modifier.toString(member.getModifiers() & (Modifier.STATIC | Modifier.PROTECTED | Modifier.ABSTRACT));
        String start = modifiers.isEmpty() ? "" : modifiers + " ";
        if (member instanceof Field field) {
            return field.isEnumConstant()
                    ? field.getName()
                    : start + name(field.getAnnotatedType()) + " " + field.getName();
        }
        Executable executable = (Executable) member;
        String thrown = Stream.of(executable.getAnnotatedExceptionTypes())
                .map(ApiListing::name)
                .collect(Collectors.joining(", "));
        return start
                + (executable instanceof Method method
                        ? name(method.getAnnotatedReturnType()) + " " + method.getName()
                        : "new")
                + Stream.of(executable.getAnnotatedParameterTypes())
                        .map(ApiListing::name)
                        .collect(Collectors.joining(", ", "(", ")"))
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String name(AnnotatedType type) {
        return (type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "")
                + shorten(type.getType().getTypeName());
    }

    private static String shorten(String names) {
        return names.replaceAll("\\b([a-z]\\w*\\.)+", "").replace('$', '.');
    }
}

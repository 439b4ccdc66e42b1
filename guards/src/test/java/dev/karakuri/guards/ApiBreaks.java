package dev.karakuri.guards;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiField;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiModifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javassist.CtClass;
import javassist.CtField;
import javassist.Modifier;
import javassist.NotFoundException;

/**
 * What a program written against one jar would trip over in another. japicmp finds changed signatures. It passes two
 * breaks, which are added here: a constant's value, which is compiled into users' classes, and an enum's new constant,
 * which breaks an exhaustive switch.
 */
final class ApiBreaks {
    private final List<String> found = new ArrayList<>();

    private ApiBreaks() {}

    /** One line for each break. The class paths hold what the two jars depend on. */
    static List<String> between(Path older, List<Path> olderClassPath, Path newer, List<Path> newerClassPath) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(olderClassPath.stream().map(Path::toString).toList());
        options.setNewClassPath(newerClassPath.stream().map(Path::toString).toList());
        options.setNoAnnotations(true);
        List<JApiClass> types = new JarArchiveComparator(options)
                .compare(new JApiCmpArchive(older.toFile(), "older"), new JApiCmpArchive(newer.toFile(), "newer"));
        ApiBreaks breaks = new ApiBreaks();
        types.stream().filter(ApiBreaks::wasExported).forEach(breaks::check);
        return breaks.found;
    }

    private static boolean wasExported(JApiClass type) {
        return !type.getFullyQualifiedName().matches(".*\\.(internal|spi)\\..*")
                && type.getOldClass().filter(ApiBreaks::isVisible).isPresent();
    }

    private static boolean isVisible(CtClass type) {
        try {
            return Modifier.isPublic(type.getModifiers())
                    && (type.getDeclaringClass() == null || isVisible(type.getDeclaringClass()));
        } catch (NotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether users could reach the member or, if it is new, can. */
    private static boolean isApi(JApiHasAccessModifier member) {
        JApiModifier<AccessModifier> access = member.getAccessModifier();
        return access.getOldModifier().or(access::getNewModifier).orElseThrow().getLevel()
                >= AccessModifier.PROTECTED.getLevel();
    }

    private void check(JApiClass type) {
        String name = type.getFullyQualifiedName();
        note(name, type);
        type.getInterfaces().forEach(parent -> note(name + " as " + parent.getFullyQualifiedName(), parent));
        note(name + "'s superclass", type.getSuperclass());
        type.getConstructors().stream()
                .filter(ApiBreaks::isApi)
                .forEach(constructor -> note(name + "'s constructor", constructor));
        type.getMethods().stream()
                .filter(ApiBreaks::isApi)
                .forEach(method -> note(name + "." + method.getName(), method));
        for (JApiField field :
                type.getFields().stream().filter(ApiBreaks::isApi).toList()) {
            String fieldName = name + "." + field.getName();
            note(fieldName, field);
            Optional<Object> before = field.getOldFieldOptional().map(CtField::getConstantValue);
            Optional<Object> after = field.getNewFieldOptional().map(CtField::getConstantValue);
            if (before.isPresent() && !before.equals(after)) {
                found.add(fieldName + ": the constant was " + before.get() + ", and is " + after.orElse("none"));
            }
            if (field.getChangeStatus() == JApiChangeStatus.NEW
                    && Modifier.isEnum(field.getNewFieldOptional().orElseThrow().getModifiers())) {
                found.add(fieldName + ": a new constant of an enum");
            }
        }
    }

    private void note(String name, JApiCompatibility part) {
        for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
            if (!change.isBinaryCompatible() || !change.isSourceCompatible()) {
                found.add(name + ": " + change.getType());
            }
        }
    }
}

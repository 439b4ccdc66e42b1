package dev.karakuri.guards;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the lines that docs/architecture.md draws. */
class ArchitectureTest {
    private static final JavaClasses OURS = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.karakuri")
            .that(resideOutsideOfPackages("dev.karakuri.testkit..", "dev.karakuri.guards.."));

    private static final String[] RUNTIME = packages("collision scatter particles animation physics");

    private static final String FOR_SCENES =
            "collision scatter particles animation assets mmd effects gltf bvh loader org.joml";

    private static String[] packages(String names) {
        return Stream.of(names.split(" +"))
                .map(name -> (name.contains(".") ? name : "dev.karakuri." + name) + "..")
                .toArray(String[]::new);
    }

    private static String module(JavaClass type) {
        return type.getPackageName().split("\\.", -1)[2];
    }

    /** Puts each class in the slice that a function names, and leaves it out where that is null. */
    private static SliceAssignment by(Function<JavaClass, String> slice) {
        return new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                String name = slice.apply(type);
                return name == null ? SliceIdentifier.ignore() : SliceIdentifier.of(name);
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };
    }

    private static boolean inExportedPackage(JavaClass type) {
        return !type.getPackageName().matches(".*\\.(internal|spi|cli|offscreen)\\b.*");
    }

    private static List<JavaClass> exported() {
        return OURS.stream()
                .filter(ArchitectureTest::inExportedPackage)
                .filter(ArchitectureTest::isVisible)
                .toList();
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "collision, collision",
        "scatter, scatter",
        "particles, org.joml",
        "animation, org.joml",
        "physics, animation org.joml com.badlogic.gdx",
        "assets, javax.imageio com.fasterxml.jackson com.twelvemonkeys org.codehaus.plexus",
        "mmd, assets animation org.joml",
        "effects, assets particles org.joml javax.xml org.w3c.dom org.xml.sax com.fasterxml.jackson",
        "loader, assets mmd effects gltf bvh animation particles org.joml",
        "bvh, assets animation org.joml",
        "gltf, assets animation org.joml com.fasterxml.jackson",
        "scene, " + FOR_SCENES,
        "content, scene " + FOR_SCENES,
        "gdxcollision, collision com.badlogic.gdx",
        "gdx, gdxcollision scene physics com.badlogic.gdx " + FOR_SCENES,
        "jme, scene com.jme3 " + FOR_SCENES,
        "offscreen, com.badlogic.gdx org.lwjgl",
        "bake, scene gdx offscreen physics gltf com.badlogic.gdx org.jcodec javax.imageio org.w3c.dom " + FOR_SCENES
    })
    void aModuleUsesOnlyWhatLiesBelowIt(String module, String allowed) {
        classes()
                .that()
                .resideInAnyPackage(packages(module))
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(packages(module + " " + allowed + " org.jspecify"))
                        .or(resideInAnyPackage("java..")))
                .check(OURS);
    }

    @Test
    void noModuleReachesIntoAnothersInternals() {
        List<String> reaches = OURS.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().matches("dev\\.karakuri\\.\\w+\\.internal\\b.*"))
                .filter(use -> !module(use.getTargetClass()).equals(module(use.getOriginClass())))
                .map(Dependency::getDescription)
                .toList();
        assertThat(reaches).isEmpty();
    }

    @Test
    void internalPackagesFormNoCycle() {
        slices().assignedFrom(by(type -> inExportedPackage(type) ? null : type.getPackageName()))
                .should()
                .beFreeOfCycles()
                .check(OURS);
    }

    /** A stage may read its module's exported values, but may not call back into a facade that calls it. */
    @Test
    void noCycleOfClassesCrossesAPackage() {
        assertThat(ClassCycles.acrossPackages(OURS)).isEmpty();
    }

    @Test
    void runtimeModulesTouchNoFilesAwtOrOpenGl() {
        noClasses()
                .that()
                .resideInAnyPackage(RUNTIME)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(io\\.(File|RandomAccess)|nio\\.(file|channels)|net|awt|time).*"
                        + "|com\\.badlogic\\.gdx\\.(Gdx|graphics\\..*)")
                .check(OURS);
    }

    @Test
    void runtimeModulesReadNoClockAndStartNoThreads() {
        noClasses()
                .that()
                .resideInAnyPackage(RUNTIME)
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Thread.class, "start")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Executors.class, ForkJoinPool.class)
                .check(OURS);
    }

    @Test
    void librariesHaveNoStaticVariables() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackages(packages("cli offscreen"))
                .should()
                .beFinal()
                .check(OURS);
    }

    @Test
    void exportedSignaturesShowNoInternalOrBorrowedTypes() {
        List<String> leaks = new ArrayList<>();
        for (JavaClass type : exported()) {
            String hidden = ".*\\.(internal|spi)\\..*|java\\.awt\\..*|com\\.fasterxml\\..*|de\\.javagl\\..*"
                    + (type.getPackageName().startsWith("dev.karakuri.gdx") ? "" : "|com\\.badlogic\\..*");
            for (JavaMember member : type.getMembers()) {
                if (member.getModifiers().contains(JavaModifier.PUBLIC)) {
                    member.getAllInvolvedRawTypes().stream()
                            .filter(used -> used.getName().matches(hidden))
                            .forEach(used -> leaks.add(member.getFullName() + " shows " + used.getName()));
                }
            }
        }
        assertThat(exported()).isNotEmpty();
        assertThat(leaks).isEmpty();
    }

    @Test
    void noExportedTypeIsARecordWhoseConstructorCouldNotGrow() {
        assertThat(exported()).noneMatch(JavaClass::isRecord);
    }

    @Test
    void noTwoExportedTypesShareAName() {
        assertThat(exported())
                .filteredOn(JavaClass::isTopLevelClass)
                .extracting(JavaClass::getSimpleName)
                .doesNotHaveDuplicates();
    }

    @Test
    void noExportedTypeSharesItsNameWithJavaLangOrLibgdx() throws Exception {
        Set<String> taken;
        try (ZipFile jar = new ZipFile(new File(
                Gdx.class.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            taken = jar.stream()
                    .map(ZipEntry::getName)
                    .map(name -> name.replaceAll(".*/|\\.class$", ""))
                    .collect(Collectors.toSet());
        }
        assertThat(taken).contains("Model", "Animation");
        assertThat(exported())
                .filteredOn(JavaClass::isTopLevelClass)
                .extracting(JavaClass::getSimpleName)
                .filteredOn(name -> taken.contains(name) || Object.class.getResource(name + ".class") != null)
                .isEmpty();
    }
}

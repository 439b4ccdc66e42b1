package dev.karakuri.android;

import com.android.tools.r8.ClassFileResourceProvider;
import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.CompilationMode;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.ProgramResource;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** D8 and R8, set as Android's build sets them for API 26 with library desugaring. An error or a missing class throws. */
final class Toolchain {
    private static final int API = 26;

    private Toolchain() {}

    static Path d8(Path program, Path classPath, OutputMode mode, Path dest)
            throws IOException, CompilationFailedException {
        D8.run(D8Command.builder()
                .addProgramFiles(program)
                .addClasspathFiles(classPath)
                .addLibraryResourceProvider(platform())
                .addDesugaredLibraryConfiguration(desugaring())
                .setMinApiLevel(API)
                .setMode(CompilationMode.DEBUG)
                .setOutput(dest, mode)
                .build());
        return dest;
    }

    /**
     * Turns lambdas, records and the like into plain classes, as R8 does first when it makes dex. When it makes class files
     * it leaves a lambda to {@code invokedynamic}, which no Android build has, and its optimiser then drops unused
     * parameters of a method that one refers to. So a program that is to run here goes through this before R8.
     */
    static Path desugar(Path program, Path classPath, Path dest) throws IOException, CompilationFailedException {
        D8.run(D8Command.builder()
                .addProgramFiles(program)
                .addClasspathFiles(classPath)
                .addLibraryResourceProvider(platform())
                .setMinApiLevel(API)
                .setOutput(dest, OutputMode.ClassFile)
                .build());
        return dest;
    }

    /** Shrinks and optimises by the rules within the program's jars, and returns the old names of the classes left. */
    static List<String> r8(List<Path> program, Path classPath, Class<?> game, OutputMode mode, Path dest)
            throws IOException, CompilationFailedException {
        Path map = dest.resolveSibling(dest.getFileName() + ".map");
        R8Command.Builder command = R8Command.builder()
                .addProgramFiles(program)
                .addClasspathFiles(classPath)
                .addLibraryResourceProvider(platform())
                .addProguardConfiguration(
                        List.of(
                                "-keep class " + game.getName() + " { public *; }",
                                "-allowaccessmodification",
                                "-repackageclasses"),
                        Origin.unknown())
                .setMode(CompilationMode.RELEASE)
                .setProguardMapOutputPath(map)
                .setOutput(dest, mode);
        if (mode == OutputMode.DexIndexed) {
            command.setMinApiLevel(API).addDesugaredLibraryConfiguration(desugaring());
        }
        R8.run(command.build());
        return Files.readAllLines(map).stream()
                .filter(line -> line.matches("\\w.* -> .*:"))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList();
    }

    private static String desugaring() throws IOException {
        try (InputStream in = Toolchain.class.getResourceAsStream("/META-INF/desugar/d8/desugar.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Stands in for android.jar: the JDK, less the packages that Android lacks. Its own internals must stay. */
    private static ClassFileResourceProvider platform() throws IOException {
        ClassFileResourceProvider jdk = JdkClassFileProvider.fromSystemJdk();
        Set<String> classes = jdk.getClassDescriptors().stream()
                .filter(
                        name -> name.matches(
                                "L(java/(?!awt/|beans/|applet/|rmi/|lang/management/)|javax/xml/(?!stream/)|jdk/internal/|sun/(?!misc/)|org/w3c/|org/xml/).*"))
                .collect(Collectors.toSet());
        return new ClassFileResourceProvider() {
            @Override
            public Set<String> getClassDescriptors() {
                return classes;
            }

            @Override
            public ProgramResource getProgramResource(String descriptor) {
                return classes.contains(descriptor) ? jdk.getProgramResource(descriptor) : null;
            }
        };
    }
}

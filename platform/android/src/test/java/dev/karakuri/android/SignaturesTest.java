package dev.karakuri.android;

import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.OutputMode;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the portable jars to API 26 with library desugaring, as Gummy Bears describes it. */
class SignaturesTest {
    /** What D8 rewrites, though the description leaves it out. */
    private static final String REWRITTEN = ".*: (void Record.<init>\\(\\)|int Math.floorMod\\(long, int\\)"
            + "|java.nio.\\w+Buffer java.nio.\\w+Buffer.(clear|flip|limit|position|rewind)\\(.*)";

    /** The desktop's image codec, which loads only when it is called. */
    private static final String DESKTOP_ONLY = ".*dev/karakuri/assets/internal/imageio/.*";

    @TempDir
    Path folder;

    @Test
    void theJarsUseOnlyWhatAndroidHas() throws Exception {
        Path jar = Jars.pack(Jars.OURS.or(Jars.PARSERS), folder.resolve("portable.jar"));
        assertThat(Jars.read(jar, name -> name.endsWith(".class")).keySet().stream()
                        .map(name -> name.split("/", -1)[2]))
                .contains("collision", "scatter", "particles", "animation", "physics", "assets", "mmd", "effects")
                .contains("gltf", "bvh", "loader", "scene", "content", "gdx", "gdxcollision");
        List<String> absent = absentFromAndroid(jar);
        assertThat(absent).anyMatch(line -> line.matches(DESKTOP_ONLY) && line.contains("java.awt"));
        assertThat(unexpected(absent)).isEmpty();
    }

    /** Desugaring turns method references, which Animal Sniffer does not follow, into calls. */
    @Test
    void soDoTheirDesugaredClassesWhichD8TurnsIntoDex() throws Exception {
        Path jar = Jars.pack(Jars.OURS, folder.resolve("ours.jar"));
        Path others = Jars.pack(Jars.PARSERS.or(Jars.OTHERS).or(Jars.LIBGDX), folder.resolve("others.jar"));
        List<String> absent =
                absentFromAndroid(Toolchain.d8(jar, others, OutputMode.ClassFile, folder.resolve("desugared.jar")));
        assertThat(unexpected(absent)).isEmpty();
        assertThat(absent).noneMatch(line -> line.contains("Math.floorMod") || line.contains("Record.<init>"));

        Path dex = Toolchain.d8(jar, others, OutputMode.DexIndexed, folder.resolve("dex.zip"));
        assertThat(new String(Jars.read(dex, name -> true).get("classes.dex"), StandardCharsets.ISO_8859_1))
                .contains("Ldev/karakuri/mmd/Mmd;", "Lj$/util/stream/")
                .doesNotContain("Ljava/lang/Record;");
    }

    private static Stream<String> unexpected(List<String> absent) {
        return absent.stream().filter(line -> !line.matches(REWRITTEN) && !line.matches(DESKTOP_ONLY));
    }

    private static List<String> absentFromAndroid(Path jar) throws Exception {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Set<String> shipped = Set.of(
                "dev.karakuri.*",
                "org.joml.*",
                "com.badlogic.*",
                "com.fasterxml.*",
                "org.codehaus.plexus.*",
                "j$.*",
                "com.android.tools.r8.*");
        try (InputStream signatures = Files.newInputStream(signatureFile())) {
            SignatureChecker checker = new SignatureChecker(
                    signatures, shipped, new PrintWriterLogger(new PrintStream(log, true, StandardCharsets.UTF_8)));
            checker.setSourcePath(List.of());
            checker.process(jar.toFile());
        }
        return log.toString(StandardCharsets.UTF_8).lines().toList();
    }

    /** Maven downloads it for this module, but puts only jars on a class path. */
    private static Path signatureFile() throws Exception {
        Path sniffer = Path.of(SignatureChecker.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return sniffer.resolveSibling("../../../../../com/toasttab/android/gummy-bears-api-26/0.15.0")
                .resolve("gummy-bears-api-26-0.15.0-coreLib2.signature")
                .normalize();
    }
}

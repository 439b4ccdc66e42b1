package dev.karakuri.android;

import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.OutputMode;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.karakuri.android.games.CollisionGame;
import dev.karakuri.android.games.ForestGame;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.content.BuiltinPlants;
import dev.karakuri.content.Cat;
import dev.karakuri.effects.Effects;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs R8 on two games, with no rules but those in our jars and one for the game's own class. */
class ShrinkingTest {
    private static final Predicate<String> PROGRAM =
            Jars.OURS.or(Jars.PARSERS).or(Jars.OTHERS).or(name -> name.startsWith("dev/karakuri/android/games/"));

    @TempDir
    static Path folder;

    private static Path program;
    private static Path libgdx;

    @BeforeAll
    static void pack() throws IOException {
        program = Jars.pack(PROGRAM, folder.resolve("program.jar"));
        libgdx = Jars.pack(Jars.LIBGDX, folder.resolve("libgdx.jar"));
    }

    @Test
    void aGameThatWantsCollisionShipsNoReaderOfModels() throws Exception {
        List<String> left = Toolchain.r8(
                List.of(program), libgdx, CollisionGame.class, OutputMode.DexIndexed, folder.resolve("2d.zip"));
        assertThat(left).anyMatch(name -> name.startsWith("dev.karakuri.collision."));
        assertThat(left)
                .filteredOn(
                        name -> name.matches(
                                "(dev.karakuri.(mmd|gltf|bvh|effects|loader|animation|particles|scatter|scene|physics)|org.joml|com.badlogic.gdx.physics)\\..*"))
                .isEmpty();
    }

    /** Dex cannot run here, so this game is shrunk to class files, which can. */
    @Test
    void aShrunkGameDrawsWhatItDrewBefore() throws Exception {
        Path shrunk = folder.resolve("3d.jar");
        Predicate<String> modern =
                PROGRAM.and(name -> name.matches("(dev/karakuri|com/fasterxml|org/codehaus)/.*\\.class"));
        Path rest = Jars.pack(PROGRAM.and(modern.negate()), folder.resolve("rest.jar"));
        Path desugared = Toolchain.desugar(
                Jars.pack(modern, folder.resolve("modern.jar")),
                Jars.pack(Jars.OTHERS.or(Jars.LIBGDX), folder.resolve("others.jar")),
                folder.resolve("desugared.jar"));
        assertThat(Toolchain.r8(List.of(desugared, rest), libgdx, ForestGame.class, OutputMode.ClassFile, shrunk))
                .anyMatch(name -> name.startsWith("dev.karakuri.mmd."));
        URL nativeLoader =
                SharedLibraryLoader.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {shrunk.toUri().toURL(), nativeLoader}, new WithoutTheProgram())) {
            int[] after = draw(loader.loadClass(ForestGame.class.getName()));
            assertThat(Arrays.stream(after).distinct().count()).isGreaterThan(500);
            assertThat(after).isEqualTo(draw(ForestGame.class));
        }
    }

    private static int[] draw(Class<?> game) throws Exception {
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        GlbExporter.of(BuiltinPlants.named("rock")).write(glb);
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream entries = new ZipOutputStream(zip)) {
            entries.putNextEntry(new ZipEntry("cat.pmx"));
            entries.write(Cat.modelDocument().toBytes());
        }
        Map<String, byte[]> files = Map.of(
                "cat.zip", zip.toByteArray(),
                "wave.vmd", Cat.waveDocument().toBytes(),
                "rock.glb", glb.toByteArray(),
                "fire.json", Effects.toJson(Loaded.of(BuiltinEffects.fire().asset())));
        try (Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(96, 54, 1)) {
            target.clear(0);
            game.getMethod("draw", Map.class, int.class, int.class).invoke(null, files, 96, 54);
            return target.read();
        }
    }

    /** Hides the unshrunk classes and our resources, and shares libGDX. */
    private static final class WithoutTheProgram extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // Natives bind to the class loader of the class that loads them.
            if (PROGRAM.test(name.replace('.', '/') + ".class")
                    || name.startsWith(SharedLibraryLoader.class.getName())) {
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }

        @Override
        public URL getResource(String name) {
            return PROGRAM.test(name) ? null : super.getResource(name);
        }
    }
}

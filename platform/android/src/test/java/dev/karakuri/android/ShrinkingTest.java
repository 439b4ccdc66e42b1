package dev.karakuri.android;

import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.OutputMode;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.karakuri.android.games.CollisionGame;
import dev.karakuri.android.games.ForestGame;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.content.Cat;
import dev.karakuri.effects.Effects;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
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
        List<String> left =
                Toolchain.r8(program, libgdx, CollisionGame.class, OutputMode.DexIndexed, folder.resolve("2d.zip"));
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
        assertThat(Toolchain.r8(program, libgdx, ForestGame.class, OutputMode.ClassFile, shrunk))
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
        byte[] effect = Effects.toJson(Loaded.of(BuiltinEffects.fire().asset()));
        try (Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(96, 54, 1)) {
            target.clear(0);
            game.getMethod("draw", byte[].class, byte[].class, int.class, int.class)
                    .invoke(null, Cat.modelDocument().toBytes(), effect, 96, 54);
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

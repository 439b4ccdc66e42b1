package dev.karakuri.android;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Takes a game's inputs from this test's class path, where a module is a jar or a folder. */
final class Jars {
    /** All that is on it of ours but the desktop's context and these tests. */
    static final Predicate<String> OURS =
            name -> name.matches("dev/karakuri/(?!offscreen/|android/).*|META-INF/proguard/karakuri-.*");

    /** The parsers that our readers bring. */
    static final Predicate<String> PARSERS = name -> name.matches("(com/fasterxml|org/codehaus/plexus)/.*\\.class");

    /** The rest of what our jars bring, but libGDX itself, for which a game has rules of its own. */
    static final Predicate<String> OTHERS = name -> name.matches(
            "(org/joml|org/jspecify|com/twelvemonkeys|com/badlogic/gdx/physics/bullet)/.*\\.class|META-INF/services/javax.imageio.*");

    static final Predicate<String> LIBGDX =
            name -> name.matches("com/badlogic/gdx/(?!physics/bullet/|backends/).*\\.class");

    private Jars() {}

    static Path pack(Predicate<String> wanted, Path dest) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (Files.isDirectory(Path.of(entry))) {
                read(Path.of(entry), wanted, files);
            } else if (entry.endsWith(".jar")
                    && !Path.of(entry).getFileName().toString().startsWith("r8-")) {
                files.putAll(read(Path.of(entry), wanted));
            }
        }
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(dest))) {
            out.setLevel(0);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return dest;
    }

    static Map<String, byte[]> read(Path jar, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            read(zip.getPath("/"), wanted, files);
        }
        return files;
    }

    private static void read(Path root, Predicate<String> wanted, Map<String, byte[]> dest) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString().replace('\\', '/');
                if (wanted.test(name)) {
                    dest.put(name, Files.readAllBytes(file));
                }
            }
        }
    }
}

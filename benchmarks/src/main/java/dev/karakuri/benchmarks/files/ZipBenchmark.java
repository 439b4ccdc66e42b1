package dev.karakuri.benchmarks.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.AssetException;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.mmd.PmxDocument;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One operation does what {@code inspect} does with a zip on disk: recognizes every entry, and loads every model. */
@State(Scope.Benchmark)
public class ZipBenchmark {
    @Param("9000")
    public int entries;

    private Path zip = Path.of("");

    /** All lie in one folder, and every tenth is a model whose texture is missing, so that it searches that folder. */
    @Setup
    public void write() throws IOException {
        PmxDocument model = new PmxDocument();
        model.addMaterial("cloth").texture = model.addTexture("gone.png");
        byte[] pmx = model.toBytes();
        byte[] note = "a note".getBytes(StandardCharsets.US_ASCII);
        zip = Files.createTempFile("karakuri", ".zip");
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            for (int i = 0; i < entries; i++) {
                out.putNextEntry(new ZipEntry("file" + i));
                out.write(i % 10 == 0 ? pmx : note);
            }
        }
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(zip);
    }

    @Benchmark
    public int survey() throws AssetException {
        int warnings = 0;
        for (AssetFile file : AssetOpener.standard().list(zip).files()) {
            warnings += file.load(CharacterModel.class).warnings().size();
        }
        return warnings;
    }
}

package dev.karakuri.cli.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.cli.Run;
import dev.karakuri.cli.input.Downloads;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertTest {
    @TempDir
    Path folder;

    private Path convert(Object input, String output) throws IOException {
        Files.createDirectories(folder.resolve(output).getParent());
        Run run = Run.karakuri("convert", input, "-o", folder.resolve(output));
        assertThat(run.status()).as(run.err()).isZero();
        return folder.resolve(output);
    }

    private static JsonNode pose(Object model, Object motion) throws IOException {
        Run run = Run.karakuri("pose", model, motion, "--frames", "0,77.5", "--vertex-step", 997);
        assertThat(run.status()).as(run.err()).isZero();
        return run.json().get("frames");
    }

    private List<String> filesIn(String name) throws IOException {
        return AssetSource.folder(folder).list(name);
    }

    @Test
    void aCorpusPmdKeepsItsPosesAndTextures() throws IOException {
        Path pmd = Corpus.path("mmd/models/low_miku/miku.pmd");
        Path dance = Corpus.path("mmd/motions/wavefile.vmd");
        Path pmx = convert(pmd, "a.pmx");
        assertThat(pose(pmx, dance)).isEqualTo(pose(pmd, dance));
        assertThat(Mmd.loadModel(pmx).images())
                .isNotEmpty()
                .hasSameSizeAs(Mmd.loadModel(pmd).images());
    }

    @Test
    void aPoseBecomesAMotion() throws IOException {
        Path model = Downloads.put(folder, "a.pmx", Downloads.model("").toBytes());
        Path vpd = Downloads.put(folder, "a.vpd", Downloads.POSE.getBytes(CodePages.CP932));
        assertThat(pose(model, convert(vpd, "a.VMD"))).isEqualTo(pose(model, vpd));
    }

    @Test
    void builtInsBecomeFilesThatDoTheSame() throws IOException {
        Path cat = convert("builtin:cat", "cat.pmx");
        assertThat(Mmd.loadModel(cat).warnings()).isEmpty();
        assertThat(pose(cat, convert("builtin:dance", "dance.vmd"))).isEqualTo(pose("builtin:cat", "builtin:dance"));
        assertThat(Run.karakuri("simulate", convert("builtin:fire", "fire.json"), "--at", 0.5))
                .isEqualTo(Run.karakuri("simulate", "builtin:fire", "--at", 0.5));
        assertThat(InputFile.open(convert("builtin:forest", "forest.json").toString())
                        .kind())
                .isEqualTo(InputKind.SCENE);
    }

    @Test
    void texturesComeOutOfAZipButReplaceNothing() throws IOException {
        Map<String, byte[]> files =
                Map.of("m/a.pmx", Downloads.model("TEX\\a.png").toBytes(), "m/tex/a.png", Downloads.IMAGE);
        Path zip = Downloads.put(folder, "a.zip", Zips.of(CodePages.CP932, files));
        assertThat(Mmd.loadModel(convert(zip, "new/b.pmx")).images()).hasSize(1);
        Path older = Downloads.put(folder, "old/tex/a.png", new byte[] {'x'});
        assertThat(Run.karakuri("convert", zip, "-o", folder.resolve("old/b.pmx"))
                        .err())
                .contains("another file is at");
        assertThat(older).hasContent("x");
    }

    @ParameterizedTest
    @CsvSource({".profile,.profile,''", "run.sh,run.sh,''", "..\\..\\a.png,a.png,a.png"})
    void aModelCannotPlantOtherFiles(String reference, String entry, String written) throws IOException {
        Map<String, byte[]> files = Map.of("a.pmx", Downloads.model(reference).toBytes(), entry, Downloads.IMAGE);
        convert(Downloads.put(folder, "a.zip", Zips.of(CodePages.CP932, files)), "deep/out/b.pmx");
        assertThat(filesIn("deep/out")).isEqualTo(written.isEmpty() ? List.of("b.pmx") : List.of(written, "b.pmx"));
        assertThat(filesIn("")).containsExactly("a.zip", "deep");
    }

    @Test
    void aFailureLeavesTheOlderFile() throws IOException {
        Path cut = Downloads.put(
                folder, "cut.pmx", Arrays.copyOf(Downloads.model("").toBytes(), 150));
        Path older = Downloads.put(folder, "a.pmx", new byte[] {'x'});
        assertThat(Run.karakuri("convert", cut, "-o", older).status()).isEqualTo(1);
        assertThat(Run.karakuri("convert", "builtin:walk", "-o", older).err()).contains("is a motion; need a model");
        assertThat(Run.karakuri("convert", cut, cut, "-o", older).status()).isEqualTo(2);
        assertThat(Run.karakuri("convert", cut, "-o", folder.resolve("a.fbx")).status())
                .isEqualTo(2);
        assertThat(older).hasContent("x");
        assertThat(filesIn("")).containsExactly("a.pmx", "cut.pmx");
    }
}

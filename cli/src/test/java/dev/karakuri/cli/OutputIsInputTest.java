package dev.karakuri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.PmxDocument;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command replaces a file that it reads. In a command here, {@code @} stands for the test's folder. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a symbolic link needs a privilege")
class OutputIsInputTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeFiles() throws IOException {
        int[] white = new int[16];
        Arrays.fill(white, -1);
        byte[] png = Images.encodePng(ArgbImage.wrap(4, 4, white));
        Files.write(folder.resolve("a.png"), png);
        Files.write(folder.resolve("b.png"), png);
        Files.createDirectory(folder.resolve("sub"));
        Files.createSymbolicLink(folder.resolve("here"), folder);
        for (String link : new String[] {"link.png", "link.csv", "link.gif"}) {
            Files.createSymbolicLink(folder.resolve(link), Path.of("a.png"));
        }
        Files.createLink(folder.resolve("hard.png"), folder.resolve("a.png"));
        Files.createLink(folder.resolve("frame-2.png"), folder.resolve("a.png"));
        write("sheet.atlas", "a.png\nsize: 4, 4\ndot\n  bounds: 0, 0, 2, 2\n");
        write("a.atlas", "a.png\nsize: 4, 4\n");
        write(
                "e.json",
                "{\"format\": \"karakuri-effect\", \"version\": 1, \"emitters\": [{\"name\": \"e\", \"rate\": 9, \"textures\": [\"A.PNG\"]}]}");
        write("s.json", "{\"format\": \"karakuri-scene\", \"version\": 1, \"effects\": [{\"effect\": \"e.json\"}]}");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("zip.png")))) {
            zip.putNextEntry(new ZipEntry("in.png"));
            zip.write(png);
        }
    }

    private void write(String name, String text) throws IOException {
        Files.write(folder.resolve(name), text.getBytes(UTF_8));
    }

    private Run run(String command) {
        return Run.karakuri(Stream.of(command.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray());
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                contents.put(file, Files.isRegularFile(file) ? Arrays.toString(Files.readAllBytes(file)) : "");
            }
        }
        return contents;
    }

    private void assertRefused(String command) throws IOException {
        Map<Path, String> before = contents();
        Run run = run(command);
        assertThat(run.err()).contains("it is also an input");
        assertThat(run.status()).isEqualTo(1);
        assertThat(contents().equals(before)).as("every file is as it was").isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "collide @a.png @b.png --at 0,0 -o @b.png",
                "collide @a.png @b.png --at 0,0 -o @link.png",
                "collide @link.png @b.png --at 0,0 -o @hard.png",
                "collide @a.png @b.png --at 0,0 -o @here/sub/../a.png",
                "collide @sheet.atlas#dot @b.png --at 0,0 -o @a.png",
                "scatter --area 0,0,9,9 --radius 1:1 --density @a.png -o @a.png",
                "scatter --area 0,0,9,9 --radius 1:1 --size-map @a.png -o @link.csv",
                "scatter --area 0,0,9,9 --radius 1:1 --keep-out @a.png -o @hard.png",
                "render @e.json -o @a.png",
                "render @s.json -o @link.gif",
                "render @e.json --frames 0:4 -o @frame-%d.png",
                "convert @zip.png -o @zip.png",
                "convert @zip.png#in.png -o @zip.png"
            })
    void anOutputThatIsReadIsRefused(String command) throws IOException {
        assertRefused(command);
    }

    @Test
    void aModelKeepsItsTextures() throws IOException {
        assertThat(run("convert builtin:cat -o @cat.pmx").status()).isZero();
        String texture = Cat.images().keySet().iterator().next();
        assertRefused("render @cat.pmx -o @" + texture);
    }

    @Test
    void aTextureThatAModelNamesAndDoesNotDrawIsKept() throws IOException {
        PmxDocument model = new PmxDocument();
        model.textures.add("a.png");
        try (OutputStream out = Files.newOutputStream(folder.resolve("spare.pmx"))) {
            model.write(out);
        }
        assertRefused("render @spare.pmx -o @a.png");
        Files.createSymbolicLink(folder.resolve("link.pmx"), Path.of("a.png"));
        assertRefused("convert @spare.pmx --no-textures -o @link.pmx");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.png", "..\\A.PNG", "../sub/../a.png", "@a.png"})
    void aTextureOutsideTheRootIsKept(String path) throws IOException {
        PmxDocument model = new PmxDocument();
        model.textures.add(path.replace("@", folder + "/"));
        Files.write(folder.resolve("sub/m.pmx"), model.toBytes());
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("far")).resolve("near"), folder.resolve("sub"));
        assertRefused("render @sub/m.pmx -o @a.png");
        assertRefused("render @sub/m.pmx --root @sub -o @link.png");
        assertRefused("render @far/near/m.pmx -o @a.png");
    }

    @Test
    void anImageThatAGltfOrAnEffectNamesAndDoesNotReadIsKept() throws IOException {
        write("m.gltf", "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{}], \"images\": [{\"uri\": \"%61.png\"}]}");
        assertRefused("render @m.gltf -o @a.png");
        write("sub/e.json", Files.readString(folder.resolve("e.json")).replace("A.PNG", "../a.png"));
        assertRefused("render @sub/e.json -o @a.png");
        write(
                "sub/e.pex",
                "<particleEmitterConfig><texture name=\"../a.png\"/><maxParticles value=\"1\"/>"
                        + "<particleLifeSpan value=\"1\"/></particleEmitterConfig>");
        assertRefused("render @sub/e.pex -o @a.png");
    }

    @Test
    void convertRewritesOnlyTheFileThatItConverts() throws IOException {
        assertThat(run("convert builtin:wave -o @wave.vmd").status()).isZero();
        assertThat(run("convert builtin:idle -o @idle.vmd").status()).isZero();
        assertRefused("convert builtin:cat @wave.vmd @idle.vmd --frames 0:1 -o @idle.vmd");
        assertThat(run("convert builtin:cat @wave.vmd --frames 0:1 --no-physics -o @wave.vmd")
                        .status())
                .isZero();
    }

    @Test
    void aPageWithoutFramesIsKept() throws IOException {
        write("two.atlas", "b.png\nsize: 4, 4\ndot\n  bounds: 0, 0, 2, 2\n\npacked/a.png\nsize: 4, 4\n");
        assertRefused("collide @two.atlas#dot @b.png --at 0,0 -o @a.png");
        write("two.json", """
                {"textures": [
                  {"image": "a.png", "frames": []},
                  {"image": "b.png", "frames": {"dot": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}}}}]}""");
        assertRefused("collide @two.json#dot @b.png --at 0,0 -o @a.png");
    }

    @Test
    void musicIsKept() throws IOException {
        write("song.mp4", "music");
        assertRefused("render builtin:cat --audio @song.mp4 -o @song.mp4");
    }

    @Test
    void aPageOfAnOlderAtlasIsKeptIfItIsATexture() throws IOException {
        assertRefused("bake @e.json --size 8x8 --frames 0:1 -o @a.atlas");
    }

    @Test
    void convertRewritesAFileOnlyInItsOwnFormat() throws IOException {
        assertThat(run("convert @a.png -o @link.png").status()).isZero();
        assertThat(run("convert @e.json -o @e.json").status()).isZero();
        write("pose.vmd", "Vocaloid Pose Data file\n\nm.osm;\n0;\n");
        assertRefused("convert @pose.vmd -o @pose.vmd");
    }

    @Test
    void anEqualFileThatIsNoInputIsReplaced() {
        assertThat(run("collide @a.png @a.png --at 0,0 -o @b.png").status()).isZero();
    }

    @Test
    void thumbnailsAmongTheModelsCanBeMadeAgain() {
        assertThat(run("convert builtin:cat -o @sub/cat.pmx").status()).isZero();
        for (int time = 0; time < 2; time++) {
            assertThat(run("render @sub --size 16x16 --no-physics -o @sub").status())
                    .isZero();
        }
    }
}

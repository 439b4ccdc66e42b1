package dev.karakuri.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.particles.Effect;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetOpenerTest {
    private static final AssetOpener OPENER = AssetOpener.standard();
    private static final byte[] MODEL = new PmxDocument().toBytes();
    private static final byte[] MOTION = new VmdDocument().toBytes();
    private static final byte[] IMAGE = Images.encodePng(ArgbImage.wrap(1, 1, new int[] {0xFF102030}));
    private static final byte[] FBX = bytes("Kaydara FBX Binary  \0");
    private static final byte[] ACCESSORY = bytes("xof 0302txt 0064\n");

    /** A format whose lines are the names of clips, and whose first line may say that it has a mesh too. */
    private static final AssetFormat CLIPS = AssetFormat.builder("clips", file -> file.startsWith("CLIPS"))
            .reads(
                    CharacterModel.class,
                    file -> file.text().contains("MESH"),
                    (source, name) -> Mmd.build(new PmxDocument()))
            .readsAll(
                    Motion.class,
                    file -> true,
                    (source, name) -> Loaded.of(new String(source.read(name), StandardCharsets.UTF_8)
                            .lines()
                            .skip(1)
                            .map(clip -> Mmd.build(new VmdDocument(), clip).asset())
                            .toList()))
            .build();

    @TempDir
    Path folder;

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private Path put(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    private Path zip(Map<String, byte[]> files) throws IOException {
        return put("a.zip", Zips.of(StandardCharsets.UTF_8, files));
    }

    @Test
    void eachFormatIsKnownByContentAlone() throws IOException {
        Map<AssetFormat, byte[]> samples = Map.of(
                StandardFormats.PMX, MODEL,
                StandardFormats.VMD, MOTION,
                StandardFormats.VPD, bytes("Vocaloid Pose Data file\n"),
                StandardFormats.DIRECTX, ACCESSORY,
                StandardFormats.IMAGE, IMAGE,
                StandardFormats.EFFECT, bytes("{" + " ".repeat(9000) + "\"format\": \"karakuri-effect\"}"),
                StandardFormats.SHEET, bytes("<plist><dict><key>frames</key><dict/></dict></plist>"));
        for (Map.Entry<AssetFormat, byte[]> sample : samples.entrySet()) {
            assertThat(OPENER.open(put("a.txt", sample.getValue())).format()).isSameAs(sample.getKey());
        }
        assertThat(OPENER.open(put("a.txt", bytes("bplist00\1\2Vframes"))).format())
                .isSameAs(StandardFormats.SHEET);
    }

    @Test
    void aZipOrAFolderStandsForItsChiefFileOfTheWantedType() throws IOException {
        Path zip = zip(Map.of("m/a.pmx", MODEL, "m/mic.x", ACCESSORY, "b.vmd", MOTION, "c.png", IMAGE, "d.fbx", FBX));
        put(".hidden/b.pmx", MODEL);
        for (Path whole : List.of(zip, folder)) {
            assertThat(OPENER.open(whole)).hasToString(zip + "#m/a.pmx");
            assertThat(OPENER.load(whole, Motion.class).asset().name()).isEqualTo("b");
            assertThat(OPENER.list(whole).files())
                    .extracting(AssetFile::name)
                    .containsExactly("m/a.pmx", "b.vmd", "m/mic.x", "c.png");
            assertThat(OPENER.list(whole).unread())
                    .extracting(AssetException::file)
                    .containsExactly(zip + "#d.fbx");
        }
        assertThat(OPENER.load(AssetSource.folder(folder), "a.zip#c.png", ArgbImage.class)
                        .asset()
                        .pixels())
                .containsExactly(0xFF102030);
    }

    @Test
    void severalOfOneRankAreListed() throws IOException {
        Path zip = zip(Map.of("a.pmx", MODEL, "b.pmx", MODEL));
        assertThatThrownBy(() -> OPENER.open(zip)).hasMessageContainingAll("2 models", zip + "#a.pmx", zip + "#b.pmx");
        assertThatThrownBy(() -> OPENER.load(zip, Effect.class)).hasMessageEndingWith("the zip holds no effect");
    }

    @Test
    void whatIsNotReadIsNamedAloneOrInAZip() throws IOException {
        assertThatThrownBy(() -> OPENER.open(put("a.pmx", FBX))).hasMessageContainingAll("an FBX file", "Blender");
        assertThatThrownBy(() -> OPENER.open(zip(Map.of("a.fbx", FBX, "b.png", IMAGE, "c.png", IMAGE))))
                .hasMessageContainingAll("holds no model", "a.fbx: is an FBX file");
        byte[] inner = Zips.of(StandardCharsets.UTF_8, Map.of("a.pmx", MODEL));
        assertThatThrownBy(() -> OPENER.open(zip(Map.of("in.zip", inner)))).hasMessageContaining("a zip inside a zip");
    }

    @Test
    void aFileOfAnotherKindSaysWhatItIs() {
        assertThatThrownBy(() -> OPENER.load(put("a", IMAGE), Motion.class))
                .hasMessageEndingWith("is an image; need a motion");
        assertThatThrownBy(() -> OPENER.open(put("a", bytes("{\"format\": \"karakuri-scene\", \"frames\": 1}"))))
                .hasMessageEndingWith("is a scene; load it with Scenes");
        assertThatThrownBy(() -> OPENER.load(put("a", bytes("hello")), Effect.class))
                .hasMessageEndingWith("need an effect");
        assertThatThrownBy(() -> AssetOpener.of(List.of(CLIPS)).open(put("a", MODEL)))
                .hasMessageContaining("not a kind of file");
    }

    @Test
    void aModelMayCarryClipsAndClipsAloneAreAMotionLibrary() throws IOException {
        AssetOpener opener = OPENER.with(CLIPS);
        AssetFile knight = opener.open(put("knight", bytes("CLIPS MESH\nidle\nrun")));
        assertThat(knight.type()).isEqualTo(CharacterModel.class);
        assertThat(knight.loadAll(Motion.class).asset())
                .extracting(Motion::name)
                .containsExactly("idle", "run");
        assertThat(opener.load(folder, Motion.class).asset().name()).isEqualTo("idle");

        AssetFile library = opener.open(put("library", bytes("CLIPS\njump")));
        assertThat(library.type()).isEqualTo(Motion.class);
        assertThat(library.loadAll(CharacterModel.class).asset()).isEmpty();
        assertThat(opener.load(folder, Motion.class).asset().name()).isEqualTo("jump");
        assertThatThrownBy(() -> opener.load(put("none", bytes("CLIPS")), Motion.class))
                .hasMessageEndingWith("holds no motion");
    }

    @Test
    void aRootWidensWhatAFileMayName() throws IOException {
        Path model = put("model/a.pmx", MODEL);
        assertThat(OPENER.open(model).name()).isEqualTo("a.pmx");
        assertThat(OPENER.withRoot(folder).open(model).name()).isEqualTo("model/a.pmx");
        assertThat(OPENER.withRoot(put("other/b", IMAGE).getParent())
                        .open(model)
                        .name())
                .isEqualTo("a.pmx");
        assertThatThrownBy(() -> OPENER.withRoot(folder.resolve("gone")).open(model))
                .hasMessageContaining("no such folder");
    }

    @Test
    void aZipDecodesImagesWithTheCodecOfItsSource() throws IOException {
        zip(Map.of("c.png", IMAGE));
        AssetSource source =
                AssetSource.folder(folder).withImageCodec((bytes, name) -> ArgbImage.wrap(1, 1, new int[] {7}));
        assertThat(OPENER.load(source, "a.zip", ArgbImage.class).asset().pixels())
                .containsExactly(7);
    }
}

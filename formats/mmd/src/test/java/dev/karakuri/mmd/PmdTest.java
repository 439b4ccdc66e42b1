package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.IkChain;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.CodePages;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PmdTest {
    @ParameterizedTest
    @ValueSource(strings = {"windows-31j", "GBK"})
    void itsConventionsAreSpeltOut(String charset) throws IOException {
        byte[] file = new PmdSample(Charset.forName(charset), "a.bmp*b.SPA", 2, false).toBytes();
        CharacterModel model = Mmd.build(PmdDocument.read(file, "file").asset()).asset();
        ToonMaterial material = model.materials().get(0);
        assertThat(List.of(material.texture(), material.sphereTexture())).containsExactly("a.bmp", "b.SPA");
        assertThat(material.sphereMode()).isEqualTo(ToonMaterial.SphereMode.ADD);
        assertThat(material.stockToon()).isEqualTo(3);
        assertThat(material.twoSided() && material.edge() && !material.castsShadow())
                .isTrue();
        assertThat(model.mesh().edgeScale(1)).isZero();
        assertThat(model.morphs()).extracting(Morph::name).containsExactly("あ");
        assertThat(model.morphs().get(0).target(0)).isEqualTo(2);
        assertThat(model.bones().get(7).appendSource()).isEqualTo(3);
        assertThat(model.bones().get(7).appendRatio()).isEqualTo(-0.5f);
        assertThat(model.bones().get(8).fixedAxis()).isEqualTo(new Vector3f(1, 0, 0));
        assertThat(model.ikChains()).extracting(IkChain::stepLimit).containsExactly(2f, 4f);
        assertThat(model.rigidBodies()).extracting(body -> body.position().y()).containsExactly(3f, 7f);
    }

    @Test
    void itMayEndAfterAnyOptionalSection() throws IOException {
        PmdSample sample = new PmdSample(CodePages.CP932, "", 4, false);
        for (int end : sample.sectionEnds) {
            Loaded<CharacterModel> loaded = Samples.load(Arrays.copyOf(sample.toBytes(), end));
            assertThat(loaded.warnings()).isEmpty();
            assertThat(loaded.asset().materials().get(0).stockToon()).isEqualTo(5);
            assertThat(Samples.load(Arrays.copyOf(sample.toBytes(), end - 1)).warnings())
                    .extracting(Problem::code)
                    .containsExactly("truncated");
        }
    }

    @Test
    void junkMayStandInPlaceOfAnyOptionalSection() throws IOException {
        PmdSample sample = new PmdSample(CodePages.CP932, "", 4, false);
        for (int section : new int[] {0, 1, 2, 3}) {
            Loaded<CharacterModel> loaded =
                    Samples.load(Samples.withJunk(sample.toBytes(), sample.sectionEnds.get(section), 2000));
            assertThat(loaded.warnings()).extracting(Problem::code).containsExactly("trailing-junk");
            assertThat(loaded.asset().bones()).hasSize(9);
            assertThat(loaded.asset().materials().get(0).stockToon()).isEqualTo(5);
        }
    }

    @Test
    void aTexturesNameMayBeInAnotherCodePageThanTheBones() throws IOException {
        byte[] file = new PmdSample(CodePages.CP932, "name.png", 255, false).toBytes();
        int at = new String(file, StandardCharsets.ISO_8859_1).indexOf("name.png");
        System.arraycopy("衣服".getBytes(CodePages.GBK), 0, file, at, 4);
        assertThat(Samples.load(file).asset().textureNames()).containsExactly("衣服.png");
    }

    @Test
    void aCutJointIsKept() throws IOException {
        byte[] file = PmdSample.plain();
        assertThat(Samples.load(Arrays.copyOf(file, file.length - 1)).asset().joints())
                .hasSize(1);
    }

    @Test
    void noTextureAndNoRampAreNoFault() throws IOException {
        Loaded<CharacterModel> loaded = Samples.load(PmdSample.plain());
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.asset().materials().get(0).stockToon()).isZero();
    }

    @Test
    void aRampBesideTheModelWinsOverTheStockOne(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("toon02.bmp"), Images.encodePng(ArgbImage.wrap(1, 1, new int[] {-1})));
        Path file = Files.write(folder.resolve("a.pmd"), new PmdSample(CodePages.CP932, "", 1, false).toBytes());
        assertThat(Mmd.loadModel(file).images()).containsOnlyKeys("toon02.bmp");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void asPmxItPosesTheSameThoughItsChainsAreOutOfOrder(boolean secondChainOnOneBone) throws IOException {
        byte[] file = new PmdSample(CodePages.CP932, "", 255, secondChainOnOneBone).toBytes();
        Loaded<PmxDocument> pmx = PmdDocument.read(file, "file").asset().toPmx(path -> false);
        assertThat(pmx.warnings()).hasSize(secondChainOnOneBone ? 1 : 0);
        Motion motion = Mmd.build(Samples.motion()).asset();
        float[] before = Samples.pose(Samples.load(file).asset(), motion, 8, 0);
        float[] after = Samples.pose(Samples.load(pmx.asset().toBytes()).asset(), motion, 8, 0);
        assertThat(Arrays.copyOf(after, 7 * 9)).containsExactly(Arrays.copyOf(before, 7 * 9), within(1e-5f));
        if (!secondChainOnOneBone) {
            pmx.asset().bones.forEach(bone -> bone.layer = 0);
            assertThat(Samples.pose(Mmd.build(pmx.asset()).asset(), motion, 8, 0))
                    .as("without layers")
                    .isNotEqualTo(after);
        }
    }
}

package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.CodePages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MotionFilesTest {
    private static final CharacterModel LEG = Mmd.build(Samples.leg()).asset();

    private final byte[] file = Samples.motion().toBytes();

    private static float[] pose(byte[] motion) throws AssetException {
        Loaded<Motion> loaded = Samples.loadMotion(motion);
        assertThat(loaded.warnings()).isEmpty();
        return Samples.pose(LEG, loaded.asset(), 4, 0);
    }

    @Test
    void everySectionReadsBackEqual() throws IOException {
        VmdDocument read = VmdDocument.read(file, "file").asset();
        assertThat(read.toBytes()).isEqualTo(file);
        assertThat(read.cameraKeys.get(0)).usingRecursiveComparison().isEqualTo(new VmdCameraKey(5));
        assertThat(read.lightKeys.get(0)).usingRecursiveComparison().isEqualTo(new VmdLightKey(6));
        assertThat(read.shadowKeys.get(0)).usingRecursiveComparison().isEqualTo(new VmdShadowKey(7));
        assertThat(read.boneKeys.get(1).offset).isEqualTo(new Vector3f(0, 3, -1));
        assertThat(read.switchKeys.get(0).ik.get(0).name()).isEqualTo("左足ＩＫ");
    }

    @Test
    void editingADocumentLeavesTheBytesThatItWasReadFrom() throws IOException {
        VmdDocument read = VmdDocument.read(file, "file").asset();
        read.morphKeys.set(0, new VmdMorphKey("い", 1, 2));
        read.boneKeys.add(new VmdBoneKey("頭", 3));
        read.cameraKeys.clear();
        assertThat(file).isEqualTo(Samples.motion().toBytes());
        assertThat(read.boneKeys).extracting(key -> key.frame).containsExactly(0, 10, 3);
        assertThat(read.morphKeys.get(0).name).isEqualTo("い");
        assertThatThrownBy(() -> read.addMorphKey("한글", 0, 0)).hasMessageContaining("windows-31j");
    }

    @Test
    void aCurveIsWrittenWhereEveryReaderLooks() {
        byte[] curves = new VmdBoneKey("a", 0).setCurve(1, 1, 2, 3, 4).setCurve(3, 5, 6, 7, 8).curves;
        assertThat(Arrays.copyOf(curves, 16))
                .containsExactly(20, 1, 0, 0, 20, 2, 20, 6, 107, 3, 107, 7, 107, 4, 107, 8);
        assertThat(new byte[] {curves[48], curves[52], curves[56], curves[60]}).containsExactly(5, 6, 7, 8);
    }

    @ParameterizedTest
    @ValueSource(ints = {276, 303, 368, 400, 413})
    void itMayEndAfterAnySection(int length) throws IOException {
        assertThat(Arrays.copyOf(pose(Arrays.copyOf(file, length)), 42)).isEqualTo(Arrays.copyOf(pose(file), 42));
    }

    @ParameterizedTest
    @ValueSource(ints = {276, 303, 368, 400, 413, 447})
    void junkAfterAnySectionIsPassedOver(int length) throws IOException {
        Loaded<VmdDocument> read = VmdDocument.read(Samples.withJunk(file, length, 300), "file");
        assertThat(read.warnings())
                .singleElement()
                .asString()
                .contains("trailing-junk", "300 bytes from offset " + length);
        assertThat(read.asset().toBytes())
                .isEqualTo(VmdDocument.read(Arrays.copyOf(file, length), "file")
                        .asset()
                        .toBytes());
    }

    @Test
    void junkThatStartsLikeAnIkKeyLosesNothing() throws IOException {
        Loaded<Motion> loaded = Samples.loadMotion(Samples.withJunk(file, 417, 40));
        assertThat(loaded.warnings()).hasSize(1);
        assertThat(loaded.asset().lastFrame()).isEqualTo(10);
    }

    @Test
    void junkAfterAPoseIsPassedOver() throws IOException {
        Loaded<VpdDocument> read = VpdDocument.read((Samples.POSE + "made by {me}").getBytes(CodePages.CP932), "file");
        assertThat(read.asset().morphs).hasSize(1);
        assertThat(read.warnings()).singleElement().asString().contains("trailing-junk", "line 19");
    }

    @Test
    void aPoseInUtf8KeepsItsNamesThroughJunkOrACutInsideACharacter() throws IOException {
        byte[] file = Samples.POSE.getBytes(StandardCharsets.UTF_8);
        int lastName =
                Samples.POSE.substring(0, Samples.POSE.lastIndexOf('{') + 1).getBytes(StandardCharsets.UTF_8).length;
        for (byte[] damaged : List.of(Samples.withJunk(file, file.length, 9), Arrays.copyOf(file, lastName + 1))) {
            Loaded<VpdDocument> read = VpdDocument.read(damaged, "file");
            assertThat(read.asset().bones.get(0).name).isEqualTo("センター");
            assertThat(read.warnings()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "windows-31j,ｳｨﾝｸ",
        "windows-31j,ｷﾘｯ",
        "windows-31j,ﾆｺﾘ",
        "windows-31j,左ｽｶｰﾄ",
        "windows-31j,ﾊｧﾊｧ",
        "windows-31j,ﾃﾞｨｽﾞ",
        "GBK,眨眼",
        "GBK,裙子"
    })
    void aNameAloneIsReadInItsOwnCodePage(String charset, String name) throws IOException {
        VmdDocument motion = new VmdDocument(Charset.forName(charset));
        motion.addMorphKey(name, 0, 1);
        assertThat(VmdDocument.read(motion.toBytes(), "file").asset().morphKeys.get(0).name)
                .isEqualTo(name);
        byte[] pose = ("Vocaloid Pose Data file\na;// 親\n0;\nMorph0{" + name + "\n1;\n}").getBytes(charset);
        assertThat(VpdDocument.read(pose, "file").asset().morphs.get(0).name).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ｳｨﾝｸ", "敞莞"})
    void bytesThatAreANameInBothCodePagesBindToEither(String name) throws IOException {
        VmdDocument motion = new VmdDocument();
        motion.addMorphKey("ｳｨﾝｸ", 0, 1);
        PmxDocument model = new PmxDocument();
        model.addMorph(name, PmxMorph.Kind.VERTEX);
        Puppet puppet = Puppet.of(Mmd.build(model).asset());
        puppet.play(Samples.loadMotion(motion.toBytes()).asset());
        assertThat(puppet.morph(0).weight()).isEqualTo(1);
    }

    @Test
    void aCopiedKeyKeepsANameThatIsCutInsideACharacter() throws IOException {
        VmdDocument motion = new VmdDocument();
        motion.addBoneKey("とても長い骨の名前です", 0, new Vector3f(), new Quaternionf());
        motion.addMorphKey("とても長い顔の名前です", 0, 1);
        VmdDocument copy = new VmdDocument();
        copy.boneKeys.add(motion.boneKeys.get(0));
        VmdMorphKey key = motion.morphKeys.get(0);
        copy.morphKeys.add(key);
        assertThat(copy.toBytes()).isEqualTo(motion.toBytes());
        key.name = "あ";
        copy.morphKeys.set(0, key);
        assertThat(copy.morphKeys.get(0).name).isEqualTo("あ");
    }

    @Test
    void aKeySwitchesItsBonesPhysicsOffUntilTheNext() throws IOException {
        VmdDocument motion = new VmdDocument();
        motion.boneKeys.add(new VmdBoneKey("左ひざ", 20));
        motion.boneKeys.add(new VmdBoneKey("左ひざ", 10).setPhysicsOn(false).setCurve(1, 2, 3, 4));
        motion.boneKeys.add(new VmdBoneKey("左ひざ", 0).setPhysicsOn(false).setPhysicsOn(true));
        assertThat(motion.boneKeys).extracting(VmdBoneKey::isPhysicsOn).containsExactly(true, false, true);
        assertThat(motion.boneKeys.get(1).curves).startsWith(1, 1, 0x63, 0x0F);
        PmxDocument model = Samples.leg();
        model.rigidBodies.get(1).mode = RigidBody.Mode.DRIVES_BONE;
        boolean[] held = {false};
        try (Puppet puppet = Puppet.of(Mmd.build(model).asset())) {
            puppet.setPhysics(unused -> step -> held[0] = step.held()[1]);
            puppet.play(Samples.loadMotion(motion.toBytes()).asset());
            for (int frame = 1; frame < 25; frame++) {
                puppet.update(1 / 30.0);
                assertThat(held[0]).as("at frame %d", frame).isEqualTo(frame >= 10 && frame < 20);
            }
        }
    }

    @Test
    void aCutRecordIsLeftOut() throws IOException {
        Loaded<VmdDocument> read = VmdDocument.read(Arrays.copyOf(file, 200), "file");
        assertThat(read.asset().boneKeys.size()).isEqualTo(1);
        assertThat(read.warnings()).singleElement().asString().contains("truncated", "offset 200", "offset 165");
        assertThatThrownBy(() -> Samples.loadMotion(Arrays.copyOf(file, 40)))
                .hasMessageContaining("cut short in its header");
    }

    @Test
    void theOldSignatureHasAShorterName() throws IOException {
        ByteBuffer old = ByteBuffer.allocate(file.length - 10).put(file, 0, 40).put(file, 50, file.length - 50);
        assertThat(pose(old.put(21, "file".getBytes(StandardCharsets.US_ASCII)).array()))
                .isEqualTo(pose(file));
    }

    @ParameterizedTest
    @CsvSource({"GBK,センター,左袖先", "GBK,頭,頭", "windows-31j,ｳｨﾝｸ２右,ｷﾘｯ", "windows-31j,ｾﾝﾀｰ,あ"})
    void theCodePageIsToldFromTheNames(String charset, String first, String second) throws IOException {
        VmdDocument motion = new VmdDocument(Charset.forName(charset));
        motion.addMorphKey(first, 0, 1);
        motion.addMorphKey(second, 1, 1);
        assertThat(VmdDocument.read(motion.toBytes(), "file").asset().morphKeys)
                .extracting(key -> key.name)
                .containsExactly(first, second);
    }

    @Test
    void junkAfterANameDoesNotSplitItsTrack() throws IOException {
        byte[] junk = file.clone();
        Arrays.fill(junk, 54 + 9, 54 + 15, (byte) 0xFD);
        assertThat(pose(junk)).isEqualTo(pose(file));
    }

    @Test
    void aNameCutInsideACharacterStillBinds() throws IOException {
        PmxDocument model = new PmxDocument();
        model.addBone("とても長い骨の名前です", -1, 0, 0, 0);
        VmdDocument motion = new VmdDocument();
        motion.addBoneKey("とても長い骨の名前です", 0, new Vector3f(1, 2, 3), new Quaternionf());
        assertThat(Samples.pose(
                        Mmd.build(model).asset(),
                        Samples.loadMotion(motion.toBytes()).asset(),
                        0,
                        0))
                .startsWith(1, 2, 3);
    }

    @Test
    void senselessKeysAreDropped() {
        VmdDocument motion = Samples.motion();
        motion.addBoneKey("左足", 20, new Vector3f(Float.NaN), new Quaternionf());
        motion.addMorphKey("あ", -1, 1);
        motion.addBoneKey("左足", 12, new Vector3f(), new Quaternionf(0, 0, 0, 0));
        Loaded<Motion> built = Mmd.build(motion);
        assertThat(built.asset().lastFrame()).isEqualTo(12);
        assertThat(built.warnings()).singleElement().asString().contains("bad-key", "bone key 2 \"左足\", morph key 1");
    }

    @ParameterizedTest
    @CsvSource({"windows-31j,''", "GBK,''", "UTF-8,''", "UTF-8,\uFEFF", "UTF-16LE,\uFEFF"})
    void aPoseIsTheSameInAnyEncodingAndLayout(String charset, String mark) throws IOException {
        String messy =
                Samples.POSE.replace("\n", " \r\n\r\n").replace(",", " , ").replace("{", " { ");
        VpdDocument read =
                VpdDocument.read((mark + messy).getBytes(charset), "file").asset();
        assertThat(read.bones).extracting(bone -> bone.name).containsExactly("センター", "左足");
        assertThat(read.bones.get(0).offset).isEqualTo(new Vector3f(0.5f, -1, 2));
        assertThat(read.bones.get(1).rotation).isEqualTo(new Quaternionf(0.6f, 0, 0, 0.8f));
        assertThat(read.morphs.get(0).weight).isEqualTo(0.25f);
    }

    @Test
    void aPoseIsTheSameWrittenAgainOrAsVmd() throws IOException {
        byte[] text = Samples.POSE.getBytes(CodePages.CP932);
        VpdDocument read = VpdDocument.read(text, "file").asset();
        assertThat(pose(read.toBytes())).isEqualTo(pose(text));
        assertThat(pose(read.toVmd().asset().toBytes())).isEqualTo(pose(text));
        read.morphs.add(new VmdMorphKey("한글", 0, 1));
        assertThat(read.toVmd().warnings()).singleElement().asString().contains("lossy-conversion", "한글");
    }

    @Test
    void aBrokenPoseNamesItsLineAndACutOneKeepsItsBlocks() throws IOException {
        assertThatThrownBy(() -> Samples.loadMotion(
                        Samples.POSE.replace("0.500000", "0,500000").getBytes(CodePages.CP932)))
                .hasMessageContainingAll("file: line 7", "need an offset");
        Loaded<VpdDocument> cut = VpdDocument.read(
                Samples.POSE.substring(0, Samples.POSE.indexOf("0.6")).getBytes(CodePages.CP932), "file");
        assertThat(cut.asset().bones).hasSize(1);
        assertThat(cut.warnings()).extracting(Problem::code).containsExactly("truncated");
    }
}

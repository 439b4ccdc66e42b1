package dev.karakuri.cli.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.cli.Run;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.mmd.VmdSwitchKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VmdOutputTest {
    @TempDir
    Path folder;

    private VmdDocument convert(String arguments) throws IOException {
        Path output = folder.resolve("out.vmd");
        Run run = Run.karakuri(Stream.concat(Stream.of(("convert " + arguments + " -o").split(" ")), Stream.of(output))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return VmdDocument.read(Files.readAllBytes(output), "out.vmd").asset();
    }

    @Test
    void aMotionAloneIsCopiedOrCut() throws IOException {
        assertThat(convert("builtin:dance").toBytes())
                .isEqualTo(Cat.danceDocument().toBytes());
        assertThat(Mmd.build(convert("builtin:dance --frames 10:25")).asset().lastFrame())
                .isEqualTo(14);
    }

    @Test
    void aMotionWithAModelIsBaked() throws IOException {
        VmdDocument baked = convert("builtin:dance builtin:cat --frames 10:25");
        assertThat(Mmd.build(baked).asset().lastFrame()).isEqualTo(14);
        assertThat(baked.switchKeys.get(0).ik).isNotEmpty().noneMatch(VmdSwitchKey.Ik::isOn);
        assertThat(baked.boneKeys).anyMatch(key -> !key.isPhysicsOn());
        assertThat(convert("builtin:dance builtin:cat --frames 10:25 --no-physics").boneKeys)
                .allMatch(VmdBoneKey::isPhysicsOn);
    }

    @Test
    void severalMotionsNeedAModel() {
        Run run = Run.karakuri("convert", "builtin:dance", "builtin:walk", "-o", folder.resolve("out.vmd"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("only a model and its motions are baked together");
    }
}

package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.AssetException;
import dev.karakuri.testkit.Allocations;
import dev.karakuri.testkit.Damage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamageTest {
    @Test
    void aDamagedModelIsRefusedOrPoses() {
        ModelFuzzer.seeds().forEach(good -> Damage.everyByte(good, ModelFuzzer::fuzzerTestOneInput));
    }

    @Test
    void aDamagedAccessoryIsRefusedOrPoses() {
        AccessoryFuzzer.seeds().forEach(good -> Damage.everyByte(good, AccessoryFuzzer::fuzzerTestOneInput));
    }

    @Test
    void aDamagedMotionIsRefusedOrPoses() {
        MotionFuzzer.seeds().forEach(good -> Damage.everyByte(good, MotionFuzzer::fuzzerTestOneInput));
    }

    @ParameterizedTest
    @CsvSource({"PMX,2000000000,limit", "PMX,5000000,cannot fit", "PMD,2000000000,limit", "VMD,2000000000,limit"})
    void aHugeCountIsRefusedBeforeAllocating(MmdFormat format, int count, String reason) {
        byte[] file = format == MmdFormat.PMX
                ? new PmxDocument().toBytes()
                : format == MmdFormat.PMD ? PmdSample.plain() : Samples.motion().toBytes();
        int offset = format == MmdFormat.PMX ? 33 : format == MmdFormat.PMD ? 283 : 50;
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, count);
        long allocated = Allocations.whenWarm(
                1,
                () -> assertThatThrownBy(() -> {
                            if (format.isModel()) {
                                Samples.load(file);
                            } else {
                                Samples.loadMotion(file);
                            }
                        })
                        .isInstanceOf(AssetException.class)
                        .hasMessageContainingAll("file: byte " + offset, String.valueOf(count), reason));
        assertThat(allocated).isLessThan(1 << 20);
    }
}

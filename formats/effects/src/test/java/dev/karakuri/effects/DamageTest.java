package dev.karakuri.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.AssetException;
import dev.karakuri.testkit.Damage;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
    void aCutOrDamagedFileLoadsAndPlaysOrIsRefused(int reader) throws IOException {
        byte[] good = EffectFuzzer.seeds().get(reader);
        assertThat(Effects.recognizes(good)).isTrue();
        assertThat(Samples.play(Samples.load(good).asset(), 0.4).count()).isPositive();
        Damage.everyByte(good, EffectFuzzer::loadAndPlay);
    }

    @Test
    void editorsLeaveNoMark() throws IOException {
        String gdx = Samples.save(Samples.gdxEmitter());
        for (String clean : List.of(
                Samples.resource("version-1.json"), gdx + "\n\n" + gdx, Samples.PEX, Samples.plist("speed", 3))) {
            String expected = Samples.json(Samples.load(clean));
            for (String text : List.of(
                    "\uFEFF" + clean,
                    clean.replace("\n", "\r\n"),
                    clean.replace("\n", "\r"),
                    "\n\n" + clean.replace("\n", "\n\n") + "\n\n\n",
                    "  " + clean.replace("\n", " \t\n  "),
                    clean.replaceAll("\n+", "\n").strip())) {
                assertThat(Effects.recognizes(Samples.utf8(text))).isTrue();
                assertThat(Samples.json(Samples.load(text))).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' '|is empty",
                "hello|is not an effect",
                "bplist00|plutil",
                "<svg/>|need particleEmitterConfig",
                "{}|\"format\" is missing"
            })
    void otherFilesAreNotRecognizedAndSayWhy(String text, String reason) {
        assertThat(Effects.recognizes(Samples.utf8(text))).isFalse();
        assertThatThrownBy(() -> Samples.load(text))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(reason);
    }
}

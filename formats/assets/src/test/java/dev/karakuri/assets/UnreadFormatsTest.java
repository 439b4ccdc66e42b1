package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.testkit.Zips;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnreadFormatsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "EFKE....INFO|Effekseer|sprite sheet",
                "<?xml?><EffekseerProject>|Effekseer|sprite sheet",
                "Polygon Movie maker 0002|.pmm|VMD",
                "Kaydara FBX Binary|FBX|Blender",
                "; FBX 7.4.0 project file|FBX|Blender",
                "Rar!\u001A\7.|RAR|unpack",
                "7z\u00BC\u00AF'|7z|unpack",
                "..-lh5-|LZH|unpack",
                "...\0\u00E0\u00A5|Aseprite|Export Sprite Sheet"
            })
    void everyReaderNamesAKnownFormatAndWhatToDo(String head, String name, String advice) throws IOException {
        byte[] bytes = head.getBytes(StandardCharsets.ISO_8859_1);
        AssetSource source = wanted -> wanted.equals("a") ? new ByteArrayInputStream(bytes) : null;
        ZipSource zip = ZipSource.of(Zips.of(StandardCharsets.UTF_8, Map.of("a", bytes)), "a.zip");
        assertThatThrownBy(() -> Images.load(source, "a")).hasMessageContainingAll(name, advice);
        assertThatThrownBy(() -> SpriteSheet.load(source, "a")).hasMessageContainingAll(name, advice);
        assertThatThrownBy(() -> JsonTree.parse(bytes, "a")).hasMessageContainingAll(name, advice);
        assertThatThrownBy(() -> Location.of(source, "a#b")).hasMessageContainingAll(name, advice);
        assertThatThrownBy(() -> AssetSource.zip(bytes, "a")).hasMessageContainingAll(name, advice);
        assertThatThrownBy(() -> zip.only("model", "models", 4, start -> false)).hasMessageContainingAll(name, advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "xof 0302txt 0064", "# notes", "<plist>", "{\"name\": \"; FBX\"}"})
    void otherFilesAreLeftAlone(String head) {
        assertThat(UnreadFormats.explain(head.getBytes(StandardCharsets.ISO_8859_1)))
                .isNull();
    }
}

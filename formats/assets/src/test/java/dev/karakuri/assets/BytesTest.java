package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.spi.Bytes;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BytesTest {
    private static final byte[] DATA = "0123456789".repeat(3000).getBytes(StandardCharsets.US_ASCII);

    /** As a pipe or a download, which cannot say how long it is. */
    private static final AssetSource UNSIZED = name -> new FilterInputStream(new ByteArrayInputStream(DATA)) {
        @Override
        public int available() throws IOException {
            throw new IOException("illegal seek");
        }
    };

    @Test
    void aStreamOfUnknownSizeIsReadWholeOrAsFarAsAsked() throws AssetException {
        assertThat(UNSIZED.withImageCodec(ImageCodec.imageIo()).read("a")).isEqualTo(DATA);
        assertThat(Bytes.read(UNSIZED, "a", DATA.length)).isEqualTo(DATA);
        assertThat(FileProbe.of(UNSIZED, "a").bytes(20_000)).isEqualTo(Arrays.copyOf(DATA, 20_000));
        assertThat(FileProbe.of(UNSIZED, "a").text()).hasSize(DATA.length);
    }

    @Test
    void oneByteOverTheLimitIsRefused() {
        for (AssetSource source : List.of(UNSIZED, name -> new ByteArrayInputStream(DATA))) {
            assertThatThrownBy(() -> Bytes.read(source, "a", DATA.length - 1))
                    .hasMessageContaining("a: is larger than the limit");
        }
    }

    @Test
    void aFailureNamesTheFileOnceAndTheCause() {
        AssetSource locked = name -> {
            throw new AccessDeniedException(name);
        };
        assertThatThrownBy(() -> locked.read("a")).hasMessage("a: permission denied");
        assertThat(Bytes.exists(locked, "a")).isTrue();
    }

    @Test
    void aFormatNeedsOneReaderForEachOfItsTypes() {
        AssetFormat.Builder builder = AssetFormat.builder("text", file -> true);
        assertThatThrownBy(builder::build).hasMessageContaining("no reader");
        AssetFormat format =
                builder.reads(String.class, (source, name) -> Loaded.of(name)).build();
        assertThatThrownBy(() -> builder.reads(String.class, (source, name) -> Loaded.of(name)))
                .hasMessageContaining("no reader yet");
        assertThatThrownBy(() -> format.readAll(UNSIZED, "a", Long.class))
                .hasMessageContaining("need one that text reads");
    }
}

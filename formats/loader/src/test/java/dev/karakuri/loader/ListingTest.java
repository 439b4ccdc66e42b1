package dev.karakuri.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.AssetSource;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.testkit.Zips;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What cannot be read within a zip or a folder. */
class ListingTest {
    private static final AssetOpener OPENER = AssetOpener.standard();

    @TempDir
    Path folder;

    @Test
    void anEntryWithAPasswordIsTheReasonThatNothingWasFound() throws IOException {
        byte[] zip = Zips.of(StandardCharsets.UTF_8, Map.of("a.pmx", new PmxDocument().toBytes()));
        zip[ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).getInt(zip.length - 6) + 8] |= 1;
        AssetSource source = name -> new ByteArrayInputStream(zip);
        assertThat(OPENER.list(source, "a.zip").failures()).hasSize(1);
        assertThatThrownBy(() -> OPENER.open(source, "a.zip")).hasMessageContainingAll("a.zip#a.pmx", "password");
    }

    @Test
    void aDamagedZipOrALoopOfLinksDoesNotHideTheRestOfAFolder() throws IOException {
        Path model = Files.write(folder.resolve("a.pmx"), new PmxDocument().toBytes());
        Files.write(folder.resolve("b.zip"), new byte[] {'P', 'K', 3, 4});
        if (File.separatorChar == '/') {
            Files.createSymbolicLink(folder.resolve("loop"), folder);
        }
        AssetListing listing = OPENER.list(folder);
        assertThat(listing.isContainer()).isTrue();
        assertThat(listing.chief().path()).isEqualTo(model);
        assertThat(listing.failures()).singleElement().asString().contains("b.zip: the zip is cut short");
    }
}

package dev.karakuri.loader;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.assets.spi.ZipSource;
import java.util.ArrayList;
import java.util.List;

/** Asks the formats about files, and gathers their answers for one {@link AssetListing}. */
final class Recognition {
    private final List<AssetFormat> formats;
    private final List<AssetFile> files = new ArrayList<>();
    private final List<AssetException> failures = new ArrayList<>();
    private final List<AssetException> unread = new ArrayList<>();

    Recognition(List<AssetFormat> formats) {
        this.formats = formats;
    }

    /** Returns whether it was a zip. A format is asked first, since one may keep its files in a zip of its own. */
    boolean addFileOrZip(Location file) throws AssetException {
        FileProbe probe = FileProbe.of(file.source(), file.name());
        if (add(file, probe) || !ZipSource.recognises(probe.head())) {
            return false;
        }
        ZipSource zip = file.asZip();
        for (String name : zip.files()) {
            try {
                FileProbe entry = FileProbe.of(zip, name);
                if (!add(new Location(zip, name, null), entry) && ZipSource.recognises(entry.head())) {
                    unread.add(
                            new AssetException(zip.describe(name), "", "is a zip inside a zip; unpack the outer one"));
                }
            } catch (AssetException e) {
                fail(e);
            }
        }
        return true;
    }

    void fail(AssetException failure) {
        failures.add(failure);
    }

    /** What was found in a zip or a folder, which {@code noun} says. */
    AssetListing asContainer(String name, String noun) {
        return new AssetListing(name, noun, files, failures, unread, null);
    }

    /** What was found of one plain file. */
    AssetListing asFile(Location file) {
        return new AssetListing(file.describe(), "file", files, failures, unread, file);
    }

    private boolean add(Location file, FileProbe probe) throws AssetException {
        for (AssetFormat format : formats) {
            List<Class<?>> types = format.typesIn(probe);
            if (!types.isEmpty()) {
                files.add(new AssetFile(file, format, types));
                return true;
            }
        }
        String reason = UnreadFormats.explain(probe.head());
        if (reason != null) {
            unread.add(new AssetException(file.describe(), "", reason));
        }
        return false;
    }
}

package dev.karakuri.jme.internal.source;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import dev.karakuri.assets.AssetSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The files that an asset manager's locators find. They cannot list a folder, so a loader tries common spellings. */
public final class LocatorSource implements AssetSource {
    private final AssetManager assets;
    private final String locatedName;
    private final byte[] locatedBytes;

    /** Reads the located file at once, since it may come from a stream that can be opened only once. */
    public LocatorSource(AssetInfo located) throws IOException {
        assets = located.getManager();
        locatedName = located.getKey().getName().replaceFirst("^/+", "");
        AssetSource stream = name -> located.openStream();
        locatedBytes = stream.read(locatedName);
    }

    /** The name of the file that was located. */
    public String locatedName() {
        return locatedName;
    }

    @Override
    public @Nullable InputStream open(String name) throws IOException {
        if (name.equals(locatedName)) {
            return new ByteArrayInputStream(locatedBytes);
        }
        try {
            AssetInfo found = QuietLocator.find(assets, name);
            return found == null ? null : found.openStream();
        } catch (AssetLoadException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}

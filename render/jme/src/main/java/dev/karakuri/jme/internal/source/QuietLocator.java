package dev.karakuri.jme.internal.source;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoader;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.cache.AssetCache;
import org.jspecify.annotations.Nullable;

/** Finds a file by loading it as itself, since {@code locateAsset} logs a warning for each spelling that is tried. */
public final class QuietLocator implements AssetLoader {
    public static final String EXTENSION = "karakuri-located";

    static @Nullable AssetInfo find(AssetManager assets, String name) {
        try {
            return assets.loadAsset(new Key(name));
        } catch (AssetNotFoundException e) {
            return null;
        }
    }

    @Override
    public AssetInfo load(AssetInfo info) {
        return info;
    }

    private static final class Key extends AssetKey<AssetInfo> {
        Key(String name) {
            super(name);
            extension = EXTENSION;
        }

        @Override
        public @Nullable Class<? extends AssetCache> getCacheType() {
            return null;
        }
    }
}

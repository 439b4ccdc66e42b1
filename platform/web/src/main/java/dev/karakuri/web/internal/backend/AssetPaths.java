package dev.karakuri.web.internal.backend;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;

/** What {@code AssetLoadingPlugin} makes the backend call, to get from an asset's name to its file and its URL. */
public final class AssetPaths {
    private AssetPaths() {}

    /** The file that an asset is read from. Our loaders name a part of a file {@code FILE#part}. */
    public static String fileOf(FileHandle asset) {
        String path = asset.path();
        for (int hash = path.indexOf('#'); hash >= 0 && !asset.exists(); hash = path.indexOf('#', hash + 1)) {
            FileHandle file = Gdx.files.getFileHandle(path.substring(0, hash), asset.type());
            if (file.exists() && !file.isDirectory()) {
                return file.path();
            }
        }
        return path;
    }

    /** Escapes what a browser would not take as a letter of {@code path}, with which {@code url} ends. */
    public static String escaped(String url, String path) {
        return url.substring(0, url.length() - path.length())
                + path.replace("%", "%25").replace("#", "%23").replace("?", "%3F");
    }
}

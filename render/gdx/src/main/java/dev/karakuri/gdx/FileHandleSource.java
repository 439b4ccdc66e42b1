package dev.karakuri.gdx;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.gdx.internal.image.PixmapCodec;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files below a libGDX handle. libGDX cannot list a folder in a jar, so there a loader tries common spellings. */
record FileHandleSource(FileHandle root) implements AssetSource {
    @Override
    public @Nullable InputStream open(String name) throws IOException {
        FileHandle file = find(name);
        // Android tells a folder by going through the APK's names, so there that waits until a read has failed.
        if (file == null || !file.exists() || (platform() != ApplicationType.Android && file.isDirectory())) {
            return null;
        }
        try {
            return file.read();
        } catch (GdxRuntimeException e) {
            if (file.isDirectory()) {
                return null;
            }
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public List<String> list(String folder) {
        FileHandle file = find(folder);
        return file == null || !file.isDirectory()
                ? List.of()
                : Arrays.stream(file.list()).map(FileHandle::name).toList();
    }

    @Override
    public String describe(String name) {
        return root.child(name).path();
    }

    /** Only the desktop has ImageIO, which reads more formats. */
    @Override
    public ImageCodec imageCodec() {
        ApplicationType type = platform();
        boolean desktop = type == ApplicationType.Desktop || type == ApplicationType.HeadlessDesktop;
        return desktop ? ImageCodec.imageIo() : new PixmapCodec();
    }

    private static ApplicationType platform() {
        return Gdx.app == null ? ApplicationType.Desktop : Gdx.app.getType();
    }

    private @Nullable FileHandle find(String name) {
        if (("/" + name.replace('\\', '/') + "/").contains("/../")) {
            return null;
        }
        return name.isEmpty() ? root : root.child(name);
    }
}

package dev.karakuri.gdx;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** An internal file as libGDX's Android backend serves one: a stream and a listing, with nothing on disk behind them. */
final class ApkHandle extends FileHandle {
    private final Map<String, byte[]> apk;
    private final List<String> listed;

    /** Adds to {@code listed} each name that Android would look for among all of the APK's, which is slow. */
    ApkHandle(Map<String, byte[]> apk, List<String> listed, String name) {
        super(name, FileType.Internal);
        this.apk = apk;
        this.listed = listed;
    }

    @Override
    public FileHandle child(String name) {
        return new ApkHandle(apk, listed, path().isEmpty() ? name : path() + "/" + name);
    }

    @Override
    public FileHandle parent() {
        return new ApkHandle(apk, listed, path().substring(0, Math.max(0, path().lastIndexOf('/'))));
    }

    @Override
    public InputStream read() {
        if (!apk.containsKey(path())) {
            throw new GdxRuntimeException("Error reading file: " + path());
        }
        return new ByteArrayInputStream(apk.get(path()));
    }

    @Override
    public FileHandle[] list() {
        listed.add(path());
        String prefix = path().isEmpty() ? "" : path() + "/";
        return apk.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()).split("/", 2)[0])
                .distinct()
                .map(this::child)
                .toArray(FileHandle[]::new);
    }

    @Override
    public boolean isDirectory() {
        return list().length > 0;
    }

    @Override
    public boolean exists() {
        return apk.containsKey(path()) || isDirectory();
    }

    @Override
    public File file() {
        throw new AssertionError(path() + " is no file on disk");
    }

    @Override
    public long length() {
        throw new AssertionError("the length of " + path() + " is unknown, since it is compressed");
    }
}

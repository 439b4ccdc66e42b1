package dev.karakuri.assets;

import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.SplitSource;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Resources of a class loader. It lists those that lie in a folder or a jar. */
final class ClassPathSource implements AssetSource, SplitSource {
    private final ClassLoader loader;
    private final String root;

    ClassPathSource(ClassLoader loader, String root) {
        this.loader = loader;
        this.root = String.join("/", Names.parts(root));
    }

    @Override
    public @Nullable InputStream open(String name) {
        return Names.parts(name).contains("..") ? null : loader.getResourceAsStream(describe(name));
    }

    @Override
    public List<String> list(String folder) throws IOException {
        Set<String> children = new TreeSet<>();
        if (!Names.parts(folder).contains("..")) {
            // Several jars and folders of the class path may each have a part of it.
            for (URL url : Collections.list(loader.getResources(describe(folder)))) {
                children.addAll(list(url, folder));
            }
        }
        return List.copyOf(children);
    }

    /** A class loader finds no jar by its root, nor by a folder that has no entry of its own. */
    @Override
    public List<String> listBeside(String file, String folder) throws IOException {
        Set<String> children = new TreeSet<>(list(folder));
        URL url = loader.getResource(describe(file));
        if (url != null && url.getProtocol().equals("jar")) {
            children.addAll(list(url, folder));
        }
        return List.copyOf(children);
    }

    private List<String> list(URL url, String folder) throws IOException {
        if (url.getProtocol().equals("file")) {
            try {
                return new FolderSource(Paths.get(url.toURI())).list("");
            } catch (URISyntaxException e) {
                return List.of();
            }
        }
        if (url.getProtocol().equals("jar") && url.openConnection() instanceof JarURLConnection connection) {
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                return Names.childrenOf(
                        describe(folder), jar.stream().map(ZipEntry::getName).toList());
            }
        }
        return List.of();
    }

    @Override
    public String describe(String name) {
        return Names.join(root, name);
    }
}

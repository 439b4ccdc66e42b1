package dev.karakuri.web.internal.plugin;

import dev.karakuri.assets.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;

/** Puts into the script the class-path files and folders that any {@code META-INF/karakuri-web.resources} names. */
public final class EmbeddedResources implements ResourceSupplier {
    private static final String LIST = "META-INF/karakuri-web.resources";

    @Override
    public String[] supplyResources(ResourceSupplierContext context) {
        return find(context.getClassLoader()).toArray(String[]::new);
    }

    /** The names of the files, sorted. What is listed and is not on the class path is left out. */
    static Set<String> find(ClassLoader loader) {
        Set<String> files = new TreeSet<>();
        try {
            for (URL list : Collections.list(loader.getResources(LIST))) {
                try (InputStream in = list.openStream()) {
                    String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                    for (String line : text.lines().map(String::strip).toList()) {
                        if (!line.isEmpty() && !line.startsWith("#")) {
                            collect(loader, line, files);
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static void collect(ClassLoader loader, String name, Set<String> files) throws IOException {
        List<String> children = AssetSource.classPath(loader, name).list("");
        for (String child : children) {
            collect(loader, name + "/" + child, files);
        }
        if (children.isEmpty() && !name.endsWith(".class") && loader.getResource(name) != null) {
            files.add(name);
        }
    }
}

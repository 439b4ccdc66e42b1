package dev.karakuri.webviewer.files;

import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.loader.AssetFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The text files beside a model. An MMD model has its terms there, and not in itself. */
final class Readmes {
    private static final Pattern NAME =
            Pattern.compile(".*(read.?me|licen[cs]e|terms|規約|りどみ|りーどみ|読んで|お読み|はじめに|说明|规则).*\\.(txt|md)");

    private static final int MOST_FILES = 4;
    private static final int MOST_BYTES = 1 << 17;

    private Readmes() {}

    /** One that cannot be read is told of in {@code warnings}. */
    static List<Named<String>> beside(AssetFile model, List<String> warnings) {
        String folder = Names.folder(model.name());
        List<Named<String>> found = new ArrayList<>();
        try {
            for (String name : model.source().list(folder)) {
                if (found.size() < MOST_FILES && NAME.matcher(Names.fold(name)).matches()) {
                    byte[] bytes = Bytes.read(model.source(), Names.join(folder, name), MOST_BYTES);
                    found.add(new Named<>(name, Loaded.of(Text.decode(bytes, CodePages.guess(List.of(bytes))))));
                }
            }
        } catch (IOException e) {
            warnings.add(String.valueOf(e.getMessage()));
        }
        return found;
    }
}

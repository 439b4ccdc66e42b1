package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.Gdx;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The GLSL of one stage, assembled from the files in {@code dev/karakuri/gdx/shaders}. */
public final class ShaderSource {
    private static final String FOLDER = "dev/karakuri/gdx/shaders/";
    private static final String INCLUDE = "#include \"";

    private final StringBuilder text = new StringBuilder(GlProfile.current().shaderHeader());
    private final List<String> files = new ArrayList<>();
    private final Map<String, String> supplied;

    /**
     * The file after the profile's header and the defines, with each {@code #include "file"} expanded once.
     *
     * @param supplied texts, by name, that stand in for files
     */
    ShaderSource(String file, List<String> defines, Map<String, String> supplied) {
        this.supplied = supplied;
        for (String define : defines) {
            text.append("#define ").append(define).append('\n');
        }
        append(file);
    }

    /** A file as it stands. It comes through libGDX, as its own shaders do, since each backend has its way to them. */
    public static String read(String file) {
        return Gdx.files.classpath(FOLDER + file).readString("UTF-8");
    }

    String text() {
        return text.toString();
    }

    /** The file that each source number in a driver's log stands for. */
    String legend() {
        return IntStream.range(0, files.size())
                .mapToObj(number -> number + " is " + files.get(number))
                .collect(Collectors.joining(", "));
    }

    private void append(String file) {
        if (files.contains(file)) {
            return;
        }
        int number = files.size();
        files.add(file);
        String given = supplied.get(file);
        String content = given != null ? given : read(file);
        String[] lines = content.split("\n", -1);
        text.append("#line 1 ").append(number).append('\n');
        for (int i = 0; i < lines.length; i++) {
            if (lines[i].startsWith(INCLUDE)) {
                append(lines[i].substring(INCLUDE.length(), lines[i].lastIndexOf('"')));
                text.append("#line ").append(i + 2).append(' ').append(number).append('\n');
            } else {
                text.append(lines[i]).append('\n');
            }
        }
    }
}

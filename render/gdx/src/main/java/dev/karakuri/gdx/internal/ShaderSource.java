package dev.karakuri.gdx.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Assembles GLSL from the resources in {@code dev/karakuri/gdx/shaders}. */
final class ShaderSource {
    private static final String FOLDER = "/dev/karakuri/gdx/shaders/";
    private static final Pattern INCLUDE = Pattern.compile("\\s*#include\\s+\"([^\"]+)\"\\s*");

    private ShaderSource() {}

    /** The file after a version line and the defines, with each {@code #include "file"} expanded once. */
    static String assemble(String file, List<String> defines) {
        StringBuilder source = new StringBuilder("#version 330 core\n");
        for (String define : defines) {
            source.append("#define ").append(define).append('\n');
        }
        append(file, new HashSet<>(), source);
        return source.toString();
    }

    private static void append(String file, Set<String> included, StringBuilder dest) {
        if (!included.add(file)) {
            return;
        }
        for (String line : read(file).lines().toList()) {
            Matcher include = INCLUDE.matcher(line);
            if (include.matches()) {
                append(include.group(1), included, dest);
            } else {
                dest.append(line).append('\n');
            }
        }
    }

    private static String read(String file) {
        try (InputStream in = ShaderSource.class.getResourceAsStream(FOLDER + file)) {
            if (in == null) {
                throw new IllegalStateException("the shader " + FOLDER + file + " is not on the class path");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

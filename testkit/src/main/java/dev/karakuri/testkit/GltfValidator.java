package dev.karakuri.testkit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The Khronos glTF validator. */
public final class GltfValidator {
    private GltfValidator() {}

    /** Needs the Node tools, as {@link Needs} does, and returns a line for each error or warning in the files. */
    public static List<String> findings(List<Path> files) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("node", Needs.nodeTools().resolve("validate-gltf.js").toString()));
        files.forEach(file -> command.add(file.toString()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("the validator failed: " + output);
        }
        return output.lines().toList();
    }
}

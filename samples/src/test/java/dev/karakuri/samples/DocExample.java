package dev.karakuri.samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A Java block of a Markdown page: imports, then statements or types. A comment on the line before it, {@code <!--
 * given: Type name, ... -->}, declares its free variables.
 */
record DocExample(String place, String given, String code) {
    private static final Pattern BLOCK = Pattern.compile(
            "(?:<!-- given: ([^\\n]*?) -->\\s*)?^```java\\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern TYPE =
            Pattern.compile("\\s*((public|final) )*(class|record|interface|enum) .*", Pattern.DOTALL);
    private static final String IMPORTS = """
            dev.karakuri.animation.* dev.karakuri.animation.graph.* dev.karakuri.assets.* dev.karakuri.collision.* dev.karakuri.content.*
            dev.karakuri.effects.* dev.karakuri.gdx.* dev.karakuri.gltf.* dev.karakuri.mmd.* dev.karakuri.particles.*
            dev.karakuri.animation.spring.*
            dev.karakuri.physics.* dev.karakuri.scatter.* dev.karakuri.scene.* dev.karakuri.loader.*
            dev.karakuri.gdxcollision.*
            java.util.* java.util.concurrent.* java.nio.file.* org.joml.Vector3f org.joml.Quaternionf org.joml.Matrix4f
            org.joml.Matrix4d org.joml.Quaterniond
            com.badlogic.gdx.Gdx com.badlogic.gdx.ApplicationAdapter com.badlogic.gdx.assets.AssetManager
            com.badlogic.gdx.graphics.* com.badlogic.gdx.graphics.g2d.* com.badlogic.gdx.math.Matrix4
            com.badlogic.gdx.math.Vector3 com.badlogic.gdx.utils.ScreenUtils""";

    static List<DocExample> in(Path page) throws IOException {
        String text = Files.readString(page);
        List<DocExample> examples = new ArrayList<>();
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            long line = text.substring(0, block.start(2)).lines().count();
            String given = block.group(1) == null ? "" : block.group(1);
            examples.add(new DocExample(page.getFileName() + ":" + line, given, block.group(2)));
        }
        return examples;
    }

    /** The example as a whole compilation unit. */
    String source(String className) {
        StringBuilder source = new StringBuilder();
        IMPORTS.lines()
                .flatMap(line -> Pattern.compile(" ").splitAsStream(line))
                .forEach(name -> source.append("import ").append(name).append(";\n"));
        code.lines().filter(line -> line.startsWith("import ")).forEach(line -> source.append(line + "\n"));
        String body = code.lines().filter(line -> !line.startsWith("import ")).collect(Collectors.joining("\n"));
        String member =
                TYPE.matcher(body).matches() ? body : "void run(" + given + ") throws Exception {\n" + body + "\n}";
        return source + "class " + className + " {\n" + member + "\n}\n";
    }

    @Override
    public String toString() {
        return place;
    }
}

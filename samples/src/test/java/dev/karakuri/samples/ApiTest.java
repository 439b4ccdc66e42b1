package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class ApiTest {
    private final List<String> documented = new ArrayList<>();
    private final List<String> undocumented = new ArrayList<>();

    /** The source files of the exported packages. */
    private static List<Path> exportedSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String folder : List.of("runtime", "formats", "scene", "content", "render", "tools")) {
            try (Stream<Path> files = Files.walk(Needs.projectRoot().resolve(folder))) {
                files.filter(file -> file.toString()
                                .replace('\\', '/')
                                .matches(".*/src/main/java/(?!.*/(internal|spi|offscreen)/).*/[A-Z]\\w*\\.java"))
                        .forEach(sources::add);
            }
        }
        return sources;
    }

    @Test
    void everyPublicMemberHasJavadoc() throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask) javac.getTask(
                    null,
                    files,
                    null,
                    List.of("-proc:none"),
                    null,
                    files.getJavaFileObjectsFromPaths(exportedSources()));
            for (CompilationUnitTree unit : task.parse()) {
                for (Tree type : unit.getTypeDecls()) {
                    visit(Trees.instance(task), new TreePath(new TreePath(unit), type), "", false);
                }
            }
        }
        assertThat(documented).contains(".Puppet.update");
        assertThat(undocumented).isEmpty();
    }

    private void visit(Trees trees, TreePath path, String owner, boolean inInterface) {
        ModifiersTree modifiers;
        String name;
        if (path.getLeaf() instanceof ClassTree type) {
            modifiers = type.getModifiers();
            name = owner + "." + type.getSimpleName();
        } else if (path.getLeaf() instanceof MethodTree method) {
            modifiers = method.getModifiers();
            name = owner + "." + method.getName();
        } else if (path.getLeaf() instanceof VariableTree field) {
            modifiers = field.getModifiers();
            name = owner + "." + field.getName();
        } else {
            return;
        }
        boolean visible = modifiers.getFlags().contains(Modifier.PUBLIC)
                || (inInterface && !modifiers.getFlags().contains(Modifier.PRIVATE));
        if (!visible || modifiers.getAnnotations().toString().contains("@Override")) {
            return;
        }
        (trees.getDocComment(path) == null ? undocumented : documented).add(name);
        if (path.getLeaf() instanceof ClassTree type) {
            for (Tree member : type.getMembers()) {
                visit(trees, new TreePath(path, member), name, type.getKind() == Tree.Kind.INTERFACE);
            }
        }
    }
}

package dev.karakuri.webviewer.site;

import dev.karakuri.assets.AssetSource;
import dev.karakuri.webviewer.browser.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Writes the pages, the backend's scripts, and one script compiled from {@link Launcher}. */
public final class SiteBuilder {
    private static final String SCRIPT = "karakuri.js";
    private static final int CALLERS_SHOWN = 6;

    private SiteBuilder() {}

    /**
     * Fills a folder, replacing the files of an earlier build. {@code -Dreadable=true} keeps Java's names in the script.
     *
     * @throws IOException also if the program reaches something that TeaVM lacks; the message lists it all
     */
    public static void build(Path folder) throws IOException {
        ClassLoader loader = SiteBuilder.class.getClassLoader();
        Path scripts = Files.createDirectories(folder.resolve("scripts"));
        for (String name : List.of("gdx.wasm.js", "howler.js")) {
            Files.write(scripts.resolve(name), AssetSource.classPath(loader, "").read(name));
        }
        AssetSource pages = AssetSource.classPath(loader, "dev/karakuri/webviewer/pages");
        for (String name : pages.list("")) {
            Files.write(folder.resolve(name), pages.read(name));
        }
        compile(loader, folder);
    }

    private static void compile(ClassLoader loader, Path folder) throws IOException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(Launcher.class.getName());
        tool.setClassLoader(loader);
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(SCRIPT);
        tool.setObfuscated(!Boolean.getBoolean("readable"));
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        try {
            tool.generate();
        } catch (TeaVMToolException e) {
            throw new IOException("TeaVM failed: " + e.getMessage(), e);
        }
        List<String> problems = tool.getProblemProvider().getSevereProblems().stream()
                .map(problem -> describe(problem, tool.getDependencyInfo().getCallGraph()))
                .distinct()
                .toList();
        if (!problems.isEmpty()) {
            Files.deleteIfExists(folder.resolve(SCRIPT));
            throw new IOException("TeaVM cannot compile the viewer:\n" + String.join("\n", problems));
        }
    }

    private static String describe(Problem problem, CallGraph calls) {
        DefaultProblemTextConsumer consumer = new DefaultProblemTextConsumer();
        problem.render(consumer);
        StringBuilder text = new StringBuilder(consumer.getText());
        CallGraphNode node = problem.getLocation() == null
                ? null
                : calls.getNode(problem.getLocation().getMethod());
        for (int i = 0; i < CALLERS_SHOWN && node != null; i++) {
            text.append("\n    from ")
                    .append(node.getMethod().getClassName())
                    .append('.')
                    .append(node.getMethod().getName());
            node = node.getCallerCallSites().stream()
                    .flatMap(site -> site.getCallers().stream())
                    .findFirst()
                    .orElse(null);
        }
        return text.toString();
    }
}

package dev.karakuri.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.testkit.Needs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;

/** Compiles {@link ReaderProbe} to JavaScript, runs it in Node, and expects what it prints on this JVM. */
class TeaVmTest {
    @Test
    void theReadersGiveTheSameInJavaScript(@TempDir Path folder) throws Exception {
        Needs.program("node");
        String files = Base64.getEncoder().encodeToString(ProbeFiles.zip());
        List<String> onJvm = ReaderProbe.run(new String[] {files});
        assertThat(onJvm).contains("json line: 3", "plist: line 5", "cp932 name: 左足ＩＫｱ①", "guess: GBK");
        assertThat(onJvm).filteredOn(line -> line.contains(" refused: ")).hasSize(3);

        compile(folder);
        Files.writeString(
                folder.resolve("run.js"), "require('./probe.js').main([process.argv[2]], e => { if (e) throw e; });");
        Process node = new ProcessBuilder("node", "run.js", files)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(node.waitFor()).as(output).isZero();
        assertThat(output.lines()).containsExactlyElementsOf(onJvm);
    }

    private static void compile(Path folder) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(ReaderProbe.class.getName());
        tool.setClassLoader(TeaVmTest.class.getClassLoader());
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName("probe.js");
        tool.setObfuscated(false);
        tool.generate();
        assertThat(tool.getProblemProvider().getSevereProblems().stream()
                        .map(TeaVmTest::describe)
                        .distinct())
                .isEmpty();
    }

    private static String describe(org.teavm.diagnostics.Problem problem) {
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return "\n" + text.getText()
                + (problem.getLocation() == null
                        ? ""
                        : " in " + problem.getLocation().getMethod());
    }
}

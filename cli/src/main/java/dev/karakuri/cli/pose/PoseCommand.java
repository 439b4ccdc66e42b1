package dev.karakuri.cli.pose;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.cli.input.ClipOptions;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.cli.options.BindingOptions;
import dev.karakuri.content.Cat;
import dev.karakuri.gltf.GltfDocument;
import dev.karakuri.physics.BulletPhysics;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints poses as JSON, a frame on each line. */
@Command(
        name = "pose",
        description = "Prints bones, morph weights, skinned vertices and the camera at some frames, as JSON in the"
                + " file's own space.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri pose model.pmx dance.vmd --frames 0,12.5",
            "  karakuri pose model.zip dance.vmd face.vmd --frames 300:310 --physics",
            "  karakuri pose builtin:cat builtin:walk --frames 15 --vertex-step 1",
            "  karakuri pose knight.glb --clip Running_A --at 0,0.4 --world",
            "  karakuri pose camera.vmd --frames 0,240"
        })
public final class PoseCommand implements Callable<Integer> {
    private static final int HIGHEST_FPS = 10_000;
    private static final int LATEST_SECONDS = Integer.MAX_VALUE / Motion.FRAMES_PER_SECOND;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A model, and motions or poses, in any order. Each motion plays over those before it."
                    + " Without a model they play on the cat.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--frames",
            paramLabel = "LIST",
            converter = FrameList.Converter.class,
            description = "Frames, 30 a second, separated by commas. Each may be fractional, or a range A:B that"
                    + " stops before B.")
    @Nullable
    FrameList frames;

    @Option(
            names = "--at",
            paramLabel = "SECONDS",
            split = ",",
            description = "Times in seconds, in place of --frames.")
    List<Double> times = new ArrayList<>();

    @Option(names = "--world", description = "Print metres, right-handed and Y up, with a character facing +Z.")
    boolean world;

    @Option(names = "--no-ik", description = "Solve no IK chains.")
    boolean noIk;

    @Option(names = "--physics", description = "Simulate hair and cloth, playing from frame 0.")
    boolean physics;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "Updates a second under --physics. The result does not depend on it. Default: 60.")
    double fps = 60;

    @Option(names = "--vertex-step", paramLabel = "N", description = "Print every Nth vertex. Default: 97.")
    int vertexStep = 97;

    @Mixin
    BindingOptions binding = new BindingOptions();

    @Mixin
    ClipOptions clips = new ClipOptions();

    @Mixin
    InputOptions input = new InputOptions();

    @Override
    public Integer call() throws IOException {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        if (!(fps > 0 && fps <= HIGHEST_FPS)) {
            throw new ParameterException(command, "--fps is " + fps + "; need more than 0, up to " + HIGHEST_FPS);
        }
        if (vertexStep < 1) {
            throw new ParameterException(command, "--vertex-step is " + vertexStep + "; need 1 or more");
        }
        List<FrameWriter.Moment> moments = moments(command);
        Inputs inputs = Inputs.loadWithoutTextures(
                input, clips, files, command.getErr(), InputKind.MODEL, InputKind.MOTION, InputKind.POSE);
        if (inputs.models().size() > 1) {
            throw new ParameterException(
                    command,
                    inputs.models().size() + " models are given; pose takes one, and clips from another with --motion");
        }
        Input<Motion> camera = inputs.cameraMotion();
        try (Puppet puppet = puppet(inputs, command.getErr())) {
            print(
                    puppet,
                    moments,
                    new FrameWriter(puppet, camera == null ? null : camera.asset(), space(inputs), vertexStep),
                    command.getOut());
        }
        return 0;
    }

    private List<FrameWriter.Moment> moments(CommandLine command) {
        if ((frames == null) == times.isEmpty()) {
            throw new ParameterException(command, "give either --frames or --at");
        }
        if (frames != null) {
            return frames.frames().stream()
                    .map(frame -> new FrameWriter.Moment(frame, frame / Motion.FRAMES_PER_SECOND))
                    .toList();
        }
        for (double seconds : times) {
            if (!(seconds >= 0 && seconds <= LATEST_SECONDS)) {
                throw new ParameterException(
                        command, "--at has " + seconds + "; need 0 to " + LATEST_SECONDS + " seconds");
            }
        }
        return times.stream()
                .map(seconds -> new FrameWriter.Moment(seconds * Motion.FRAMES_PER_SECOND, seconds))
                .toList();
    }

    private OutputSpace space(Inputs inputs) throws IOException {
        GltfDocument gltf = world || inputs.models().isEmpty()
                ? null
                : inputs.models().get(0).file().gltf();
        if (gltf != null) {
            return gltf.vrmVersion() == 0 ? OutputSpace.VRM_0 : OutputSpace.WORLD;
        }
        return world ? OutputSpace.WORLD : OutputSpace.MMD;
    }

    private Puppet puppet(Inputs inputs, PrintWriter err) throws IOException {
        CharacterModel model = model(inputs);
        Puppet puppet = Puppet.builder(model)
                .looseNames(binding.looseNames())
                .fitLegs(binding.fit())
                .solveIk(!noIk)
                .build();
        if (binding.fit() && model.legLength() == 0) {
            err.println("warning: --fit has no effect, since the model lacks the standard leg bones");
        }
        for (Input<Motion> motion : inputs.bodyMotions()) {
            Inputs.warnUnbound(model, motion, binding.looseNames(), err);
            puppet.addLayer().play(motion.asset());
        }
        if (physics) {
            try {
                puppet.setPhysics(BulletPhysics.engine());
                // A seek settles hair and cloth in the first pose.
                puppet.seek(0);
            } catch (IllegalStateException e) {
                throw new IOException(e.getMessage(), e);
            }
        }
        return puppet;
    }

    private static CharacterModel model(Inputs inputs) {
        if (!inputs.models().isEmpty()) {
            return inputs.models().get(0).asset();
        }
        boolean cameraOnly = inputs.bodyMotions().isEmpty() && !inputs.motions().isEmpty();
        return cameraOnly ? CharacterModel.builder().build() : Cat.model().asset();
    }

    /** Physics can only play forwards, so under it a frame waits here until those listed before it are out. */
    private void print(Puppet puppet, List<FrameWriter.Moment> listed, FrameWriter writer, PrintWriter out)
            throws IOException {
        List<Integer> order = IntStream.range(0, listed.size())
                .boxed()
                .sorted(
                        physics
                                ? Comparator.comparing(
                                        (Integer index) -> listed.get(index).seconds())
                                : Comparator.naturalOrder())
                .toList();
        Map<Integer, String> waiting = new HashMap<>();
        int printed = 0;
        out.print("{\"frames\":[");
        for (int index : order) {
            moveTo(puppet, listed.get(index).seconds());
            waiting.put(index, writer.write(listed.get(index)));
            for (; waiting.containsKey(printed); printed++) {
                out.print((printed == 0 ? "\n" : ",\n") + waiting.remove(printed));
            }
            if (out.checkError()) {
                throw new IOException("cannot write to standard output");
            }
        }
        out.print("\n]}\n");
    }

    private void moveTo(Puppet puppet, double seconds) {
        if (!physics) {
            puppet.seek(seconds);
            return;
        }
        while (seconds - puppet.time() > 1 / fps) {
            puppet.fastForward(1 / fps);
        }
        puppet.fastForward(Math.max(0, seconds - puppet.time()));
    }
}

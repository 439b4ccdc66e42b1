package dev.karakuri.cli;

import dev.karakuri.cli.bake.BakeCommand;
import dev.karakuri.cli.collide.CollideCommand;
import dev.karakuri.cli.convert.ConvertCommand;
import dev.karakuri.cli.inspect.InspectCommand;
import dev.karakuri.cli.play.PlayCommand;
import dev.karakuri.cli.pose.PoseCommand;
import dev.karakuri.cli.render.RenderCommand;
import dev.karakuri.cli.scatter.ScatterCommand;
import dev.karakuri.cli.simulate.SimulateCommand;
import java.util.ArrayList;
import java.util.List;

/** The commands, in the order that the help lists them. */
final class Subcommands {
    static final List<Class<?>> ALL = all();

    private Subcommands() {}

    private static List<Class<?>> all() {
        List<Class<?>> commands = new ArrayList<>();
        commands.add(RenderCommand.class);

        commands.add(PlayCommand.class);

        commands.add(InspectCommand.class);

        commands.add(PoseCommand.class);

        commands.add(CollideCommand.class);

        commands.add(ScatterCommand.class);

        commands.add(SimulateCommand.class);

        commands.add(ConvertCommand.class);

        commands.add(BakeCommand.class);

        return List.copyOf(commands);
    }
}

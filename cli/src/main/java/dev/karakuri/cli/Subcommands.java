package dev.karakuri.cli;

import dev.karakuri.cli.bake.BakeCommand;
import dev.karakuri.cli.collide.CollideCommand;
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

        // play

        // inspect

        commands.add(PoseCommand.class);

        commands.add(CollideCommand.class);

        commands.add(ScatterCommand.class);

        commands.add(SimulateCommand.class);

        // convert

        commands.add(BakeCommand.class);

        return List.copyOf(commands);
    }
}

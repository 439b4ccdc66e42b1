package dev.karakuri.cli.options;

import picocli.CommandLine.Option;

/** {@code --no-physics}. */
public final class PhysicsOption {
    @Option(names = "--no-physics", description = "Leave hair and cloth to their keys.")
    boolean off;

    public boolean isOn() {
        return !off;
    }
}

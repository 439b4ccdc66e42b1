package dev.karakuri.cli.options;

import picocli.CommandLine.Option;

/** The flags that say how a motion meets a model. */
public final class BindingOptions {
    @Option(names = "--loose-names", description = "Also bind tracks across letter widths and standard English names.")
    boolean looseNames;

    @Option(names = "--fit", description = "Scale a motion's movement by the model's leg length.")
    boolean fit;

    public boolean looseNames() {
        return looseNames;
    }

    public boolean fit() {
        return fit;
    }
}

package dev.karakuri.cli.output;

/** Shutdown hooks that clean up after an interrupt. */
final class ExitHooks {
    private ExitHooks() {}

    static void remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ignored) {
            // The process is exiting, and the hook has nothing left to do.
        }
    }
}

package dev.karakuri.bake.spi;

/** Shutdown hooks that clean up after an interrupt. */
public final class ExitHooks {
    private ExitHooks() {}

    public static void remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ignored) {
            // The process is exiting, and the hook has nothing left to do.
        }
    }
}

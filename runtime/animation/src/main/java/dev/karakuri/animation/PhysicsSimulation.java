package dev.karakuri.animation;

/** One puppet's bodies and joints in a {@link PhysicsEngine}. Called by one thread at a time. */
@FunctionalInterface
public interface PhysicsSimulation extends AutoCloseable {
    /** Does what {@link PhysicsStep#action()} asks. The step is valid only during the call. */
    void run(PhysicsStep step);

    /** Frees what the simulation holds outside the heap. */
    @Override
    default void close() {}
}

package dev.karakuri.particles;

/** Chooses among the emitters of playing effects. */
@FunctionalInterface
public interface EmitterFilter {
    /** Whether it chooses this emitter of this instance. */
    boolean test(EffectInstance instance, int emitter);
}

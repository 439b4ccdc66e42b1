package dev.karakuri.particles;

/** What in a parent particle's life sets off a sub-emitter. */
public enum Trigger {
    /** Its birth fires the sub-emitter's bursts. */
    BIRTH,
    /** While it lives, it leaves particles behind at the sub-emitter's rate. */
    LIFE,
    /** Its death fires the bursts. */
    DEATH,
    /** Each {@link Impact} fires the bursts; resting or sliding does not. */
    COLLISION
}

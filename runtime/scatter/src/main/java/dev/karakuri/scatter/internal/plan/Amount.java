package dev.karakuri.scatter.internal.plan;

/** How a request says how many discs it wants. */
public enum Amount {
    COVERAGE,
    COUNT,
    FULL
}

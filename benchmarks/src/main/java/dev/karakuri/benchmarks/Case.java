package dev.karakuri.benchmarks;

import java.util.concurrent.Callable;

/**
 * One row of the table: the same work done by us and by a peer.
 *
 * @param tolerance how far the answers may differ, as a share of the peer's
 */
public record Case(String name, String unit, double tolerance, Callable<Timing> ours, Callable<Timing> peer) {}

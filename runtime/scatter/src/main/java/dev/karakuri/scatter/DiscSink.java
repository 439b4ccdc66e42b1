package dev.karakuri.scatter;

/**
 * Takes the discs of a stream, a batch at a time, on the thread that asked for it.
 *
 * @param <E> what it may throw, which ends the stream
 */
@FunctionalInterface
public interface DiscSink<E extends Exception> {
    /**
     * Takes a batch, which may be empty.
     *
     * @param discs valid only during this call
     * @param done the share of the stream that is finished with this batch, up to 1
     */
    void accept(Discs discs, double done) throws E;
}

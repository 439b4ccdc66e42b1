package dev.karakuri.animation.internal.sampling;

import java.util.List;
import java.util.function.DoubleConsumer;

/** A pose source that also passes events, which the puppet that plays it lists with those of its motions. */
public interface EventSource {
    /** Is given, when a puppet starts to play it, what throws unless that puppet can be updated by some seconds. */
    void playedBy(DoubleConsumer updateCheck);

    /** Adds the names of the events passed in the update that ends at a time on the puppet's clock. */
    void reportEvents(double toClock, List<String> dest);
}

package dev.karakuri.animation.internal.graph.play;

import java.util.Arrays;

/**
 * What one layer plays, oldest first. Each playhead fades in over the blend of those before it, which play and fade on,
 * so an interruption changes no joint's speed.
 */
final class FadeStack {
    static final int CAPACITY = 8;
    static final int NO_REQUEST = -2;

    final Playhead[] heads = new Playhead[CAPACITY];
    int count = 1;

    /** The state that the game has asked for, which starts with the next update, and the seconds of its fade. */
    int requested = NO_REQUEST;

    double requestedFade;

    FadeStack() {
        Arrays.setAll(heads, i -> new Playhead());
    }

    Playhead top() {
        return heads[count - 1];
    }

    /** The oldest playhead that shows some seconds from now. */
    int bottom(double offset) {
        int bottom = count - 1;
        while (bottom > 0 && heads[bottom].weight(offset) < 1) {
            bottom--;
        }
        return bottom;
    }

    /** Hidden playheads are kept for as long as there is room, since physics looks back over the update. */
    boolean makeRoom() {
        if (count == CAPACITY) {
            dropHidden();
        }
        return count < CAPACITY;
    }

    void dropHidden() {
        int bottom = bottom(0);
        count -= bottom;
        for (int i = 0; i < count && bottom > 0; i++) {
            heads[i].copyFrom(heads[bottom + i]);
        }
    }

    void copyFrom(FadeStack other) {
        count = other.count;
        requested = other.requested;
        requestedFade = other.requestedFade;
        for (int i = 0; i < count; i++) {
            heads[i].copyFrom(other.heads[i]);
        }
    }
}

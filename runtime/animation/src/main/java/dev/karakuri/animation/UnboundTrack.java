package dev.karakuri.animation;

import dev.karakuri.animation.internal.naming.NearestNames;
import java.util.List;

/** A track of a motion that finds nothing to drive in a model. Immutable. */
public final class UnboundTrack {
    /** What a track drives. */
    public enum Kind {
        /** A bone. */
        BONE,
        /** A morph. */
        MORPH,
        /** The switch of an IK chain. */
        IK
    }

    private final Kind kind;
    private final String name;
    private final boolean matters;
    private final boolean bindsLoosely;
    private final List<String> candidates;

    UnboundTrack(Kind kind, String name, boolean matters, boolean bindsLoosely, List<String> candidates) {
        this.kind = kind;
        this.name = name;
        this.matters = matters;
        this.bindsLoosely = bindsLoosely;
        this.candidates = candidates;
    }

    /** What it would drive. */
    public Kind kind() {
        return kind;
    }

    /** Its name in the motion. */
    public String name() {
        return name;
    }

    /** False if every key holds the rest value, as in the many tracks that editors save without their being used. */
    public boolean matters() {
        return matters;
    }

    /** Whether it would bind with loose names. */
    public boolean bindsLoosely() {
        return bindsLoosely;
    }

    /** Up to three of the model's names that are most like it; empty if none is close. Searches on each call. */
    public List<String> nearestNames() {
        return NearestNames.of(name, candidates);
    }

    @Override
    public String toString() {
        return kind + " " + name;
    }
}

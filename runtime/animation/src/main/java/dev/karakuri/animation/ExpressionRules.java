package dev.karakuri.animation;

import dev.karakuri.animation.internal.morph.ExpressionSpec;

/**
 * What makes a morph one of VRM's expressions: its weight stays from 0 to 1, and it can hold back blinking, looking or
 * speaking, so that a smile with closed eyes does not blink as well. Immutable.
 */
public final class ExpressionRules {
    /** What games drive on their own, and other expressions may hold back. */
    public enum Role {
        /** It closes the eyes. */
        BLINK,
        /** It turns the eyes. */
        LOOK,
        /** It is a vowel. */
        MOUTH
    }

    final ExpressionSpec spec;

    private ExpressionRules(ExpressionSpec spec) {
        this.spec = spec;
    }

    /** Starts the rules of an expression that has no role and holds nothing back. */
    public static Builder builder() {
        return new Builder();
    }

    /** Collects the rules. For one thread. */
    public static final class Builder {
        private boolean binary;
        private int role;
        private int blocks;
        private int blends;

        private Builder() {}

        /** Sets whether it shows wholly at a weight over 0.5, and else not at all. */
        public Builder binary(boolean binary) {
            this.binary = binary;
            return this;
        }

        /** Sets what it does, by which others hold it back. */
        public Builder role(Role role) {
            this.role = bit(role);
            return this;
        }

        /** Makes it silence the expressions of another role while its weight is over 0. */
        public Builder blocks(Role role) {
            blocks |= bit(role);
            return this;
        }

        /** Makes it weaken the expressions of another role by its own weight. */
        public Builder blends(Role role) {
            blends |= bit(role);
            return this;
        }

        /** The rules so far. */
        public ExpressionRules build() {
            return new ExpressionRules(new ExpressionSpec(binary, role, blocks, blends));
        }

        private static int bit(Role role) {
            return switch (role) {
                case BLINK -> 1;
                case LOOK -> 2;
                case MOUTH -> 4;
            };
        }
    }
}

package dev.karakuri.animation.internal.morph;

/**
 * The rules of one of VRM's expressions. Each int is a set of roles, a bit for each.
 *
 * @param role the role that it has, if any
 * @param blocks the roles that it silences while it shows at all
 * @param blends the roles that it weakens by its own weight
 */
public record ExpressionSpec(boolean binary, int role, int blocks, int blends) {
    /** Blinking, looking and speaking. */
    static final int ROLES = 3;
}

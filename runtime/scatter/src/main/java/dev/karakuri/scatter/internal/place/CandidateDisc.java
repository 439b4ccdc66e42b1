package dev.karakuri.scatter.internal.place;

import dev.karakuri.scatter.internal.math.Box;

/**
 * A disc that looks for room. It can settle: roll out from under what it overlaps, or up to what is near, until it
 * touches one or two things. That finds holes which a random throw would almost never hit, and packs closer.
 */
final class CandidateDisc {
    // A contact is an obstacle, or one of these walls.
    private static final int LEFT = -2;
    private static final int RIGHT = -3;
    private static final int TOP = -4;
    private static final int BOTTOM = -5;

    double x;
    double y;
    double radius;
    double gap;

    // Where the centre may lie: within the tile's reach, and a radius from the walls.
    double minX;
    double minY;
    double maxX;
    double maxY;

    private final NeighbourGrid neighbours;
    private final Box walls;
    private double left;
    private double right;
    private double top;
    private double bottom;
    private boolean nearWall;
    private double rounding;
    private double clearance;
    private double aimedX;
    private double aimedY;
    private int aimedCell;
    private int landedCell;
    private Box reach = Box.EVERYWHERE;

    CandidateDisc(NeighbourGrid neighbours, Box walls) {
        this.neighbours = neighbours;
        this.walls = walls;
    }

    void enter(Box reach, double largestRadius) {
        this.reach = reach;
        Box outer = reach.grown(largestRadius);
        nearWall = !outer.within(walls).equals(outer);
        rounding = 4 * Math.ulp(reach.farthest());
        minX = reach.minX();
        minY = reach.minY();
        maxX = reach.maxX();
        maxY = reach.maxY();
    }

    /** Becomes a new disc, and says whether that fits between the walls at all. */
    boolean become(double radius, double gap) {
        this.radius = radius;
        this.gap = gap;
        if (nearWall) {
            left = inside(walls.minX());
            right = -inside(-walls.maxX());
            top = inside(walls.minY());
            bottom = -inside(-walls.maxY());
            minX = Math.max(reach.minX(), left);
            maxX = Math.min(reach.maxX(), right);
            minY = Math.max(reach.minY(), top);
            maxY = Math.min(reach.maxY(), bottom);
        }
        return minX <= maxX && minY <= maxY;
    }

    /** Sets where it will next {@link #land}. */
    void aim(double x, double y) {
        aimedX = x;
        aimedY = y;
        aimedCell = neighbours.cell(x, y);
    }

    void land() {
        x = aimedX;
        y = aimedY;
        landedCell = aimedCell;
    }

    boolean isFreeAsItLanded() {
        return inReach() && neighbours.isFree(landedCell, x, y, radius, gap);
    }

    private boolean isFree() {
        return inReach() && neighbours.isFree(neighbours.cell(x, y), x, y, radius, gap);
    }

    /** From where it landed, moves against what overlaps it or is within {@code pull}, and says whether it ends free. */
    boolean settle(double pull) {
        if (!inReach()) {
            return false;
        }
        int first = closest(landedCell, NeighbourGrid.NONE, pull);
        if (first == NeighbourGrid.NONE) {
            return isFreeAsItLanded();
        }
        touch(first);
        x = x < reach.minX() ? reach.minX() : x > reach.maxX() ? reach.maxX() : x;
        y = y < reach.minY() ? reach.minY() : y > reach.maxY() ? reach.maxY() : y;
        if (Double.isNaN(x + y)) {
            return false;
        }
        int second = closest(neighbours.cell(x, y), first, pull);
        boolean clear = clearance >= 0;
        double touchingX = x;
        double touchingY = y;
        if (second != NeighbourGrid.NONE) {
            touchBoth(first, second);
            if (isFree()) {
                return true;
            }
        }
        x = touchingX;
        y = touchingY;
        return clear && isFree();
    }

    /** The least centre that is a whole radius above a wall, however a reader rounds the test. */
    private double inside(double wall) {
        double centre = wall + radius;
        return centre - radius < wall || centre - wall < radius ? Math.nextUp(centre) : centre;
    }

    /** False for the NaN that a contact which cannot be made leaves. */
    private boolean inReach() {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    private int closest(int cell, int skipped, double limit) {
        int contact = neighbours.closest(cell, x, y, radius, gap, skipped, limit);
        clearance = neighbours.clearance;
        for (int wall = LEFT; nearWall && wall >= BOTTOM; wall--) {
            double room = (isUpright(wall) ? x : y) - line(wall);
            room = wall == LEFT || wall == TOP ? room : -room;
            if (room < clearance && wall != skipped) {
                clearance = room;
                contact = wall;
            }
        }
        return contact;
    }

    private void touch(int contact) {
        if (contact >= 0) {
            double dx = x - neighbours.x(contact);
            double dy = y - neighbours.y(contact);
            double stretch = apart(contact) / Math.sqrt(dx * dx + dy * dy);
            x = neighbours.x(contact) + dx * stretch;
            y = neighbours.y(contact) + dy * stretch;
        } else if (isUpright(contact)) {
            x = line(contact);
        } else {
            y = line(contact);
        }
    }

    /** Goes to the nearer of the two places that touch both. */
    private void touchBoth(int first, int second) {
        int disc = Math.max(first, second);
        int other = Math.min(first, second);
        if (disc < 0) {
            touch(second);
            return;
        }
        double centreX = neighbours.x(disc);
        double centreY = neighbours.y(disc);
        double apart = apart(disc);
        if (other >= 0) {
            double dx = neighbours.x(other) - centreX;
            double dy = neighbours.y(other) - centreY;
            double squared = dx * dx + dy * dy;
            double along = (squared + apart * apart - apart(other) * apart(other)) / (2 * squared);
            double side = dx * (y - centreY) - dy * (x - centreX);
            double across = Math.copySign(Math.sqrt(apart * apart / squared - along * along), side);
            x = centreX + (along * dx - across * dy);
            y = centreY + (along * dy + across * dx);
        } else if (isUpright(other)) {
            x = line(other);
            y = centreY + Math.copySign(Math.sqrt(apart * apart - (x - centreX) * (x - centreX)), y - centreY);
        } else {
            y = line(other);
            x = centreX + Math.copySign(Math.sqrt(apart * apart - (y - centreY) * (y - centreY)), x - centreX);
        }
    }

    /** A hair more than the least distance, so that the rounded place still passes the test. */
    private double apart(int disc) {
        return neighbours.apart(disc, radius, gap) * (1 + 1e-6) + rounding;
    }

    private static boolean isUpright(int wall) {
        return wall >= RIGHT;
    }

    private double line(int wall) {
        return switch (wall) {
            case LEFT -> left;
            case RIGHT -> right;
            case TOP -> top;
            default -> bottom;
        };
    }
}

package dev.karakuri.particles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An emitter as the simulation reads it: which channels it needs, its tables and its way of moving. Shared. */
final class Plan {
    final EffectEmitter emitter;
    final int capacity;
    final Looks looks;
    final int channelCount;

    /** Whether a particle depends on its own past, and so advances in ticks instead of being a function of its age. */
    final boolean ticked;

    /** The direction of flight, kept apart from the velocity while speed or heading change over life. */
    final int launchChannel;

    /** The mean velocity over the present tick, along which drawing interpolates. */
    final int segmentChannel;

    /** 1 if the present tick ends on a surface. */
    final int contactChannel;

    /** The low bits of the birth number, by which children know their parent. */
    final int idChannel;

    final @Nullable Track speed;
    final @Nullable Track heading;
    final @Nullable Track[] drift = new Track[3];
    final Track[] orbit;
    final Track[] strengths;

    /** The tracks with something to draw at each birth. */
    final Track[] drawn;

    /** Gravity, and the wind's share of drag. */
    final float[] acceleration = new float[3];

    /** For closed form with drag: how far a unit velocity and a unit acceleration have carried, by age / longestLife. */
    final @Nullable Table coasted;

    final @Nullable Table fallen;
    final float longestLife;

    Plan(EffectEmitter emitter, int capacity, boolean hasChildren) {
        this.emitter = emitter;
        this.capacity = capacity;
        float drag = emitter.drag();
        Quantity headingDegrees = emitter.heading();
        boolean steers = headingDegrees != null && headingDegrees.varies();
        boolean speedVaries = emitter.speed().varies();
        ticked = isTicked(emitter);

        Channels channels = new Channels();
        launchChannel = channels.add(steers || speedVaries, 3);
        segmentChannel = channels.add(ticked, 3);
        contactChannel = channels.add(emitter.impact() != null, 1);
        idChannel = channels.add(hasChildren, 1);
        speed = steers || speedVaries ? new Track(emitter.speed(), Dice.Use.SPEED, 0, channels) : null;
        heading = headingDegrees != null && steers ? new Track(headingDegrees, Dice.Use.HEADING, 0, channels) : null;
        for (int axis = 0; axis < 3; axis++) {
            Quantity along = emitter.drift().get(axis);
            drift[axis] = along.isAlways(0) ? null : new Track(along, Dice.Use.DRIFT, axis, channels);
            acceleration[axis] =
                    emitter.gravity().get(axis) + drag * emitter.wind().get(axis);
        }
        orbit = new Track[emitter.orbit().get(0).isAlways(0) ? 0 : 3];
        Arrays.setAll(orbit, i -> new Track(emitter.orbit().get(i), Dice.Use.ORBIT, i, channels));
        strengths = new Track[emitter.forces().size()];
        Arrays.setAll(strengths, i -> new Track(emitter.forces().get(i).strength(), Dice.Use.FORCE, i, channels));
        looks = new Looks(emitter, steers, channels);
        channelCount = channels.count();

        List<@Nullable Track> tracks = new ArrayList<>(Arrays.asList(
                speed, heading, looks.width, looks.height, looks.angle, looks.spin, looks.alpha, looks.frame));
        Collections.addAll(tracks, looks.rgb);
        Collections.addAll(tracks, drift);
        Collections.addAll(tracks, orbit);
        Collections.addAll(tracks, strengths);
        drawn = tracks.stream()
                .filter(track -> track != null && track.isDrawn())
                .toArray(Track[]::new);

        // One that is born to keep up a minimum lives a tick, whatever its life and its start age.
        float life = Math.max(
                emitter.life().most(),
                1f / 60
                        + (emitter.minimum() > 0
                                ? Math.max(0, emitter.startAge().most())
                                : 0));
        longestLife = life;
        boolean closedDrag = drag > 0 && !ticked;
        coasted = closedDrag ? new Table(t -> coasted(drag, t * life)) : null;
        fallen = closedDrag ? new Table(t -> fallen(drag, t * life)) : null;
    }

    static boolean isTicked(EffectEmitter emitter) {
        Quantity heading = emitter.heading();
        return (heading != null && heading.varies())
                || emitter.impact() != null
                || !emitter.forces().isEmpty()
                || (emitter.drag() > 0 && emitter.speed().varies());
    }

    /** How far a unit velocity carries against drag. */
    static double coasted(double drag, double seconds) {
        return drag == 0 ? seconds : -StrictMath.expm1(-drag * seconds) / drag;
    }

    /** How far a unit acceleration carries from rest against drag. */
    static double fallen(double drag, double seconds) {
        return drag * seconds < 1e-6 ? seconds * seconds / 2 : (seconds - coasted(drag, seconds)) / drag;
    }
}

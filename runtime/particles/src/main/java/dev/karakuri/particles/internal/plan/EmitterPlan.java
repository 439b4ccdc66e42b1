package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Thrust;
import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.math.HashRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An emitter as the simulation reads it: which channels it needs, its tables and its way of moving. Shared. */
public final class EmitterPlan {
    public final EffectEmitter emitter;
    public final int capacity;
    public final AppearancePlan appearance;
    public final GeometryPlan geometry;
    public final int channelCount;

    /** Whether a particle depends on its own past, and so advances in ticks instead of being a function of its age. */
    public final boolean ticked;

    /** The direction of flight, kept apart from the velocity while speed or heading change over life. */
    public final int launchChannel;

    /** The mean velocity over the present tick, along which drawing interpolates. */
    public final int segmentChannel;

    /** 1 if the present tick ends on a surface. */
    public final int contactChannel;

    /** The normal of the collider that it ends on, or zero for the ground or the plane. */
    public final int normalChannel;

    /** The low bits of the birth number, by which children know their parent. */
    public final int idChannel;

    public final @Nullable LifetimeTrack speed;
    public final @Nullable LifetimeTrack heading;
    public final @Nullable LifetimeTrack[] drift = new LifetimeTrack[3];
    public final LifetimeTrack[] orbit;
    public final LifetimeTrack[] strengths;

    /** For each thrust: its strength, inclination and azimuth. A Brownian one has its seed for an azimuth. */
    public final LifetimeTrack[] thrusts;

    /** The tracks with something to draw at each birth. */
    public final LifetimeTrack[] drawn;

    /** Gravity, and the wind's share of drag. */
    public final float[] acceleration = new float[3];

    /** For closed form with drag: how far a unit velocity and a unit acceleration have carried, by age / longestLife. */
    public final @Nullable LookupTable coasted;

    public final @Nullable LookupTable fallen;
    public final float longestLife;

    public EmitterPlan(EffectEmitter emitter, int capacity, boolean hasChildren) {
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
        normalChannel = channels.add(emitter.impact() != null, 3);
        idChannel = channels.add(hasChildren, 1);
        speed = steers || speedVaries ? new LifetimeTrack(emitter.speed(), HashRandom.Use.SPEED, 0, channels) : null;
        heading = headingDegrees != null && steers
                ? new LifetimeTrack(headingDegrees, HashRandom.Use.HEADING, 0, channels)
                : null;
        for (int axis = 0; axis < 3; axis++) {
            Quantity along = emitter.drift().get(axis);
            drift[axis] = Quantities.isAlways(along, 0)
                    ? null
                    : new LifetimeTrack(along, HashRandom.Use.DRIFT, axis, channels);
            acceleration[axis] =
                    emitter.gravity().get(axis) + drag * emitter.wind().get(axis);
        }
        orbit = new LifetimeTrack[Quantities.isAlways(emitter.orbit().get(0), 0) ? 0 : 3];
        Arrays.setAll(orbit, i -> new LifetimeTrack(emitter.orbit().get(i), HashRandom.Use.ORBIT, i, channels));
        strengths = new LifetimeTrack[emitter.forces().size()];
        Arrays.setAll(
                strengths,
                i -> new LifetimeTrack(emitter.forces().get(i).strength(), HashRandom.Use.FORCE, i, channels));
        thrusts = new LifetimeTrack[3 * emitter.thrusts().size()];
        Arrays.setAll(
                thrusts,
                i -> new LifetimeTrack(term(emitter.thrusts().get(i / 3), i % 3), HashRandom.Use.THRUST, i, channels));
        geometry = new GeometryPlan(emitter, channels);
        appearance = new AppearancePlan(emitter, steers, channels);
        channelCount = channels.count();

        List<@Nullable LifetimeTrack> tracks = new ArrayList<>(Arrays.asList(
                speed,
                heading,
                appearance.width,
                appearance.height,
                appearance.angle,
                appearance.spin,
                appearance.alpha,
                appearance.frame));
        Collections.addAll(tracks, appearance.rgb);
        Collections.addAll(tracks, appearance.emissive, appearance.dissolve, appearance.light, geometry.tumble);
        Collections.addAll(tracks, drift);
        Collections.addAll(tracks, thrusts);
        Collections.addAll(tracks, orbit);
        Collections.addAll(tracks, strengths);
        drawn = tracks.stream()
                .filter(track -> track != null && track.isDrawn())
                .toArray(LifetimeTrack[]::new);

        // One that is born to keep up a minimum lives a tick, whatever its life and its start age.
        float life = Math.max(
                emitter.life().most(),
                1f / 60
                        + (emitter.minimum() > 0
                                ? Math.max(0, emitter.startAge().most())
                                : 0));
        longestLife = life;
        boolean closedDrag = drag > 0 && !ticked;
        coasted = closedDrag ? new LookupTable(t -> coasted(drag, t * life)) : null;
        fallen = closedDrag ? new LookupTable(t -> fallen(drag, t * life)) : null;
    }

    public static boolean isTicked(EffectEmitter emitter) {
        Quantity heading = emitter.heading();
        return (heading != null && heading.varies())
                || emitter.impact() != null
                || !emitter.forces().isEmpty()
                || !emitter.thrusts().isEmpty()
                || (emitter.drag() > 0 && emitter.speed().varies());
    }

    private static Quantity term(Thrust thrust, int index) {
        Quantity azimuth =
                thrust.kind() == Thrust.Kind.BROWNIAN ? Quantity.between(0, Checks.LARGEST) : thrust.azimuth();
        return index == 0 ? thrust.strength() : index == 1 ? thrust.inclination() : azimuth;
    }

    /** How far a unit velocity carries against drag. */
    public static double coasted(double drag, double seconds) {
        return drag == 0 ? seconds : -StrictMath.expm1(-drag * seconds) / drag;
    }

    /** How far a unit acceleration carries from rest against drag. */
    public static double fallen(double drag, double seconds) {
        return drag * seconds < 1e-6 ? seconds * seconds / 2 : (seconds - coasted(drag, seconds)) / drag;
    }
}

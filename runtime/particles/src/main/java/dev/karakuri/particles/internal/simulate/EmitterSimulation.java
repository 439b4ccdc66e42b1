package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.Impact;
import dev.karakuri.particles.Trigger;
import dev.karakuri.particles.internal.emit.BirthSource;
import dev.karakuri.particles.internal.emit.EmissionSchedule;
import dev.karakuri.particles.internal.emit.EmitterPath;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.emit.ParticleInitializer;
import dev.karakuri.particles.internal.emit.StreamInitializer;
import dev.karakuri.particles.internal.emit.SubEmitterQueue;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of one instance. Time passes in slices; within one, births and deaths are taken in the order of their own
 * times, so that where the slices fall changes nothing, not even which births a full emitter drops.
 */
public final class EmitterSimulation {
    /** A float holds this many bits of a birth number exactly. */
    private static final int ID_MASK = (1 << 24) - 1;

    /** With no ticks and no sub-emitters nothing needs short slices, but a slice must not hold an epoch's end. */
    static final int LONG_SLICE = 16 * Clock.TICK;

    public final EmitterPlan plan;
    public final ParticlePages pages;
    public final EmitterPath path;
    public final ParticleInitializer initializer;
    public final PredictedBounds bounds;

    private final @Nullable TickIntegrator integrator;
    private final @Nullable StreamInitializer stream;
    private final @Nullable DeathCalendar calendar;
    private final Surroundings surroundings;
    private final EmissionSchedule schedule;
    private final DeathQueue deaths;
    private final @Nullable SubEmitterQueue events;
    private final BirthSource source = new BirthSource();
    private final EmitterTransform ownSpace = new EmitterTransform();
    private final int[] survivors;
    private @Nullable SubEmitterTriggers triggers;
    /** The share of the births that a budget lets through. */
    public float density = 1;

    private long key;
    private long birthKey;
    private long epoch;
    private long sliceEnd;
    private long tickEnd;
    private long births;
    private long overflow;

    /** Births before this moment are counted, but not made. */
    private long firstBirth;

    /** The odometer's reading at the next birth by distance, in births. */
    private long mark;

    /** The living, and during a slice those who die in it and are still in {@link #deaths}. */
    private int live;

    public EmitterSimulation(EmitterPlan plan, EmitterPath path, Surroundings surroundings) {
        this.surroundings = surroundings;
        this.plan = plan;
        this.path = path;
        pages = new ParticlePages(plan.capacity, plan.channelCount);
        initializer = new ParticleInitializer(plan);
        bounds = new PredictedBounds(plan);
        integrator = plan.ticked ? new TickIntegrator(plan, surroundings) : null;
        stream = StreamInitializer.of(plan, initializer);
        calendar = DeathCalendar.of(plan, LONG_SLICE);
        schedule = new EmissionSchedule(plan.emitter);
        deaths = new DeathQueue(plan.capacity);
        events = plan.emitter.parent() == null ? null : new SubEmitterQueue();
        survivors = new int[pages.page(0)[0].length];
    }

    void adopt(List<EmitterSimulation> children) {
        triggers = children.isEmpty() ? null : new SubEmitterTriggers(this, children);
    }

    public void restart(long emitterKey) {
        key = emitterKey;
        birthKey = HashRandom.Use.BIRTH.roll(key);
        epoch = 0;
        tickEnd = 0;
        births = 0;
        overflow = 0;
        mark = 1;
        firstBirth = 0;
        if (calendar != null && live > 0) {
            calendar.clear();
        }
        live = 0;
        pages.clear();
        bounds.clear();
        deaths.clear();
        schedule.restart(key);
        if (events != null) {
            events.clear();
        }
        if (integrator != null) {
            integrator.startTick(transformAt(0), 0, key);
        }
    }

    /** Leaves out the births before a moment, since none of them will be seen. */
    void skipUntil(long moment) {
        firstBirth = Math.max(firstBirth, moment);
    }

    /** The moment before which it has nothing to show. */
    long emptyUntil() {
        return live == 0 ? firstBirth : 0;
    }

    public void stop() {
        schedule.stop();
    }

    public int live() {
        return live;
    }

    public long overflow() {
        return overflow;
    }

    public long epoch() {
        return epoch;
    }

    public boolean isFinished() {
        return live == 0 && schedule.next() == Clock.NEVER && (events == null || events.next() == Clock.NEVER);
    }

    /** The emitter's transform in the space of its particles. It is valid until the next call on any emitter of the instance. */
    public EmitterTransform transformAt(double moment) {
        return plan.emitter.isLocal() ? ownSpace : path.at(moment);
    }

    /** How far the effect's line is swung at a moment of the present cycle, or NaN between cycles. */
    public float swingTurnsAt(long moment) {
        return schedule.isEmitting()
                ? initializer.swingTurns(path, schedule.cycleKey(), schedule.progress((double) moment))
                : Float.NaN;
    }

    /** How long the present tick has yet to run. */
    public float secondsToTick(long moment) {
        return (tickEnd - moment) * Clock.MOMENT_SECONDS;
    }

    long familyKey(int parentId) {
        return HashRandom.Use.CYCLE.roll(key, parentId);
    }

    /** Notes births that a parent has set off. */
    void expect(long moment, int burst, int count, BirthSource parent) {
        if (events == null || !events.add(moment, burst, count, parent)) {
            overflow += count;
        }
    }

    public void locate(float[][] page, int from, int to, long moment, EmitterTransform transform, PageScratch dest) {
        Trajectories.locate(
                plan, bounds, page, from, to, (float) (moment - epoch), secondsToTick(moment), transform, dest);
    }

    /** Plays the moments after {@code start} up to {@code end}. They cross no epoch, nor a tick if this is ticked and not empty. */
    public void advance(long start, long end) {
        sliceEnd = end;
        foresee(start);
        emit(start);
        live -= deaths.size();
        deaths.clear();
        if (integrator != null && end >= tickEnd) {
            tickEnd = end;
            tick(integrator);
        } else if (integrator == null) {
            bounds.age(end);
        }
        pages.release((float) (end - epoch));
        // A sweep spares later searches for deaths, of which there are none with a calendar.
        int tolerated = calendar == null ? live / 4 + 8 : live / 2 + ParticlePages.PAGE_SIZE;
        if (live == 0) {
            pages.clear();
        } else if (pages.size() - live > tolerated) {
            pages.compact((float) (end - epoch), survivors);
        }
        if (end - epoch == Clock.EPOCH) {
            pages.rebase(Clock.EPOCH);
            epoch = end;
        }
    }

    /** Notes the deaths and trails that the slice holds for those alive at its start. */
    private void foresee(long start) {
        float after = (float) (start - epoch);
        float until = (float) (sliceEnd - epoch);
        if (calendar != null && live > 0) {
            deaths.expect(calendar, (int) after, (int) until);
        }
        for (int index = 0; calendar == null && index < pages.pageCount(); index++) {
            float[][] page = pages.page(index);
            int count = pages.sizeOf(index);
            if (!pages.isAllAlive(index, until)) {
                findDeaths(page, count, after, until);
            }
            for (int i = 0; triggers != null && triggers.leavesTrails() && i < count; i++) {
                if (page[Channels.DEATH][i] > after) {
                    triggers.trail(page, i, start, sliceEnd);
                }
            }
        }
    }

    private void findDeaths(float[][] page, int count, float after, float until) {
        float[] death = page[Channels.DEATH];
        // One test of the distance from the slice's middle, since the long dead and the living are mixed at random.
        float middle = (after + 1 + until) / 2;
        float reach = until - middle;
        for (int i = nextNear(death, 0, count, middle, reach);
                i < count;
                i = nextNear(death, i + 1, count, middle, reach)) {
            noteDeath(page, i);
        }
    }

    private static int nextNear(float[] times, int from, int count, float middle, float reach) {
        for (int i = from; i < count; i++) {
            if (Math.abs(times[i] - middle) <= reach) {
                return i;
            }
        }
        return count;
    }

    private void noteDeath(float[][] page, int i) {
        deaths.add(page[Channels.DEATH][i]);
        if (triggers != null) {
            triggers.fire(Trigger.DEATH, page, i, epoch + (long) page[Channels.DEATH][i]);
        }
    }

    private void emit(long start) {
        double limit = sliceEnd + 0.5;
        if (events != null) {
            for (double moment = events.next(); moment < limit; moment = events.next()) {
                int count = events.take(source);
                source.cycleKey = familyKey(source.parentId);
                bear(moment, count, 0);
            }
            return;
        }
        double now = (double) start;
        int minimum = (int) Math.ceil(plan.emitter.minimum() * density);
        while (true) {
            double scheduled = schedule.next();
            double marked = nextMark();
            double wanting = minimum == 0 || !schedule.isEmitting()
                    ? Clock.NEVER
                    : Math.max((double) firstBirth, live < minimum ? now : epoch + (double) deaths.first());
            if (scheduled < limit && scheduled <= marked && scheduled <= wanting) {
                now = scheduled;
                passScheduled(now, Math.min(limit, marked));
            } else if (marked < limit && marked <= wanting) {
                now = marked;
                mark++;
                bearFromInstance(now, schedule.isEmitting() ? 1 : 0, 0);
            } else if (wanting < limit) {
                now = wanting;
                live -= deaths.removeUntil((float) (Math.round(now) - epoch));
                // A life of at least a tick keeps the replacing of the dead from running away.
                bearFromInstance(now, minimum - live, Clock.TICK);
            } else {
                return;
            }
        }
    }

    /** Passes the schedule's next event, or a run of births before {@code limit} of which none can be made. */
    private void passScheduled(double now, double limit) {
        if (now < firstBirth) {
            long skipped = schedule.skipBirths(Math.min(limit, (double) firstBirth));
            births += skipped > 0 ? skipped : schedule.pass();
            return;
        }
        long dropped =
                live == plan.capacity ? schedule.skipBirths(Math.min(limit, epoch + (double) deaths.first() - 0.5)) : 0;
        births += dropped;
        overflow += dropped;
        if (dropped == 0 && !bearRun(now, limit)) {
            bearFromInstance(now, schedule.pass(), 0);
        }
    }

    /** Bears a run of the rate's births together, if it can. */
    private boolean bearRun(double now, double limit) {
        if (stream == null || density < 1 || (path.isMoving() && !plan.emitter.isLocal())) {
            return false;
        }
        int room = Math.min(StreamInitializer.MOST, Math.min(plan.capacity - live, pages.roomInPage()));
        int count = room < 16 ? 0 : schedule.passBirths(limit, room, stream.moments);
        if (count == 0) {
            return false;
        }
        float[][] page = pages.page(pages.size() >> ParticlePages.PAGE_BITS);
        int first = ParticlePages.indexInPage(pages.size());
        describeInstance(now);
        stream.launch(birthKey, births, count, epoch, source, transformAt(now), page, first);
        pages.grow(count);
        bounds.note(page, first, first + count, stream.isAimedPoint());
        births += count;
        live += count;
        if (calendar != null && Clock.moments(plan.emitter.life().least()) > LONG_SLICE + 1) {
            calendar.add(page[Channels.DEATH], first, first + count);
        } else {
            for (int i = first; i < first + count; i++) {
                expectDeath(page, i);
            }
        }
        return true;
    }

    private double nextMark() {
        float perUnit = plan.emitter.ratePerDistance();
        if (perUnit == 0) {
            return Clock.NEVER;
        }
        // A leap across the world would take for ever to fill, and all but its end would be dropped.
        long leapt = (long) Math.min(path.travelled() * perUnit, 1e18)
                - mark
                - 16L * (plan.capacity + ParticlePages.PAGE_SIZE);
        if (leapt > 0) {
            mark += leapt;
            overflow += schedule.isEmitting() ? leapt : 0;
        }
        return mark >= 1e15 ? Clock.NEVER : path.momentOf(mark / (double) perUnit);
    }

    private void bearFromInstance(double time, int count, long shortestLife) {
        if (count > 0) {
            describeInstance(time);
            bear(time, count, shortestLife);
        }
    }

    private void describeInstance(double time) {
        source.position.set(transformAt(time).position);
        source.velocity.set(plan.emitter.isLocal() ? ownSpace.position : path.velocity);
        source.progress = schedule.progress(time);
        source.cycleKey = schedule.cycleKey();
    }

    private void bear(double time, int count, long shortestLife) {
        long moment = Math.round(time);
        float now = (float) (moment - epoch);
        for (int left = count; left > 0; left--) {
            if (live == plan.capacity) {
                live -= deaths.removeUntil(now);
            }
            if (live == plan.capacity) {
                overflow += left;
                births += left;
                return;
            }
            if (density < 1 && shortestLife == 0 && HashRandom.spread(births) >= density) {
                births++;
                continue;
            }
            initializer.select(HashRandom.child(birthKey, births++), source);
            long birth = moment - initializer.startAgeMoments();
            long death = Math.max(birth + initializer.lifeMoments(), moment + shortestLife);
            if (death > moment) {
                if (pages.isFull()) {
                    pages.compact(now, survivors);
                }
                add(pages.add((float) (birth - epoch), (float) (death - epoch)), time);
            }
        }
    }

    private void add(int slot, double time) {
        float[][] page = pages.page(slot >> ParticlePages.PAGE_BITS);
        int i = ParticlePages.indexInPage(slot);
        live++;
        initializer.launch(source, transformAt(time), page, i);
        initializer.place(path, time, page, i);
        if (plan.geometry.surfaceChannel != Channels.NONE) {
            surroundings.land(plan, source, transformAt(time), page, i);
        }
        if (integrator != null) {
            integrator.catchUp(page, i, (float) (tickEnd - epoch));
        }
        bounds.note(page, i);
        if (triggers != null) {
            long moment = Math.round(time);
            page[plan.idChannel][i] = (int) births & ID_MASK;
            triggers.fire(Trigger.BIRTH, page, i, moment);
            triggers.trail(page, i, moment - 1, sliceEnd);
        }
        expectDeath(page, i);
    }

    private void expectDeath(float[][] page, int i) {
        if (page[Channels.DEATH][i] <= sliceEnd - epoch) {
            noteDeath(page, i);
        } else if (calendar != null) {
            calendar.add(page[Channels.DEATH][i]);
        }
    }

    private void tick(TickIntegrator integrator) {
        float now = (float) (tickEnd - epoch);
        Impact impact = plan.emitter.impact();
        integrator.startTick(transformAt((double) tickEnd), tickEnd, key);
        bounds.clear();
        for (int index = 0; index < pages.pageCount(); index++) {
            float[][] page = pages.page(index);
            float[] death = page[Channels.DEATH];
            for (int i = 0, count = pages.sizeOf(index); impact != null && i < count; i++) {
                if (plan.geometry.restChannel != Channels.NONE) {
                    page[plan.geometry.restChannel + 1][i] = 0;
                }
                if (death[i] > now && page[plan.contactChannel][i] != 0) {
                    collide(integrator, impact, index, i, now);
                }
            }
            for (int from = 0, count = pages.sizeOf(index); from < count; from += StepBatch.SIZE) {
                integrator.tick(page, from, Math.min(count, from + StepBatch.SIZE), now, bounds);
            }
        }
        tickEnd += Clock.TICK;
    }

    private void collide(TickIntegrator integrator, Impact impact, int index, int i, float now) {
        float[][] page = pages.page(index);
        boolean struck = impact.kills() || integrator.bounce(page, i, now, impact);
        if (!struck && plan.geometry.restChannel != Channels.NONE) {
            page[plan.geometry.restChannel][i] += Clock.TICK * Clock.MOMENT_SECONDS;
            page[plan.geometry.restChannel + 1][i] = 1;
        }
        if (struck && triggers != null) {
            triggers.fire(Trigger.COLLISION, page, i, tickEnd);
        }
        if (impact.kills()) {
            if (triggers != null) {
                triggers.fire(Trigger.DEATH, page, i, tickEnd);
            }
            pages.kill(index, i, now);
            live--;
        }
    }
}

package dev.karakuri.particles;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of one instance. Time passes in slices; within one, births and deaths are taken in the order of their own
 * times, so that where the slices fall changes nothing, not even which births a full emitter drops.
 */
final class Swarm {
    /** A float holds this many bits of a birth number exactly. */
    private static final int ID_MASK = (1 << 24) - 1;

    final Plan plan;
    final Store store;
    final Sweep sweep;
    final Launcher launcher;
    final Reach reach;
    final @Nullable Stepper stepper;
    private final Schedule schedule;
    private final Deaths deaths;
    private final @Nullable Events events;
    private final Source source = new Source();
    private final Stance ownSpace = new Stance();
    private final int[] survivors;
    private @Nullable Offspring offspring;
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

    Swarm(Plan plan, Sweep sweep) {
        this.plan = plan;
        this.sweep = sweep;
        store = new Store(plan.capacity, plan.channelCount);
        launcher = new Launcher(plan);
        reach = new Reach(plan);
        stepper = plan.ticked ? new Stepper(plan) : null;
        schedule = new Schedule(plan.emitter);
        deaths = new Deaths(plan.capacity);
        events = plan.emitter.parent() == null ? null : new Events();
        survivors = new int[store.page(0)[0].length];
    }

    void adopt(List<Swarm> children) {
        offspring = children.isEmpty() ? null : new Offspring(this, children);
    }

    void restart(long emitterKey) {
        key = emitterKey;
        birthKey = Dice.Use.BIRTH.roll(key);
        epoch = 0;
        tickEnd = 0;
        births = 0;
        overflow = 0;
        mark = 1;
        firstBirth = 0;
        live = 0;
        store.clear();
        reach.clear();
        deaths.clear();
        schedule.restart(key);
        if (events != null) {
            events.clear();
        }
        if (stepper != null) {
            stepper.startTick(stanceAt(0), 0, key);
        }
    }

    /** Leaves out the births before a moment, since none of them will be seen. */
    void skipUntil(long moment) {
        firstBirth = Math.max(firstBirth, moment);
    }

    void stop() {
        schedule.stop();
    }

    int live() {
        return live;
    }

    long overflow() {
        return overflow;
    }

    long epoch() {
        return epoch;
    }

    boolean isFinished() {
        return live == 0 && schedule.next() == Clock.NEVER && (events == null || events.next() == Clock.NEVER);
    }

    /** The emitter's stance in the space of its particles. It is valid until the next call on any swarm of the instance. */
    Stance stanceAt(double moment) {
        return plan.emitter.isLocal() ? ownSpace : sweep.at(moment);
    }

    long familyKey(int parentId) {
        return Dice.Use.CYCLE.roll(key, parentId);
    }

    /** Notes births that a parent has set off. */
    void expect(long moment, int burst, int count, Source parent) {
        if (events == null || !events.add(moment, burst, count, parent)) {
            overflow += count;
        }
    }

    void locate(float[][] page, int from, int to, long moment, Stance stance, Scratch dest) {
        Paths.locate(
                plan,
                reach,
                page,
                from,
                to,
                (float) (moment - epoch),
                (tickEnd - moment) * Clock.MOMENT_SECONDS,
                stance,
                dest);
    }

    /** Plays the moments after {@code start} up to {@code end}. They cross no epoch, nor a tick if this is ticked. */
    void advance(long start, long end) {
        sliceEnd = end;
        foresee(start);
        emit(start);
        live -= deaths.size();
        deaths.clear();
        if (stepper != null && end == tickEnd) {
            tick(stepper);
        } else if (stepper == null) {
            reach.age(end);
        }
        if (live == 0) {
            store.clear();
        } else if (store.size() - live > live / 4 + 8) {
            store.compact((float) (end - epoch), survivors);
        }
        if (end - epoch == Clock.EPOCH) {
            store.rebase(Clock.EPOCH);
            epoch = end;
        }
    }

    /** Notes the deaths and trails that the slice holds for those alive at its start. */
    private void foresee(long start) {
        float after = (float) (start - epoch);
        float until = (float) (sliceEnd - epoch);
        for (int index = 0; index < store.pageCount(); index++) {
            float[][] page = store.page(index);
            int count = store.sizeOf(index);
            if (!store.isAllAlive(index, until)) {
                findDeaths(page, count, after, until);
            }
            for (int i = 0; offspring != null && offspring.leavesTrails() && i < count; i++) {
                if (page[Channels.DEATH][i] > after) {
                    offspring.trail(page, i, start, sliceEnd);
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
        if (offspring != null) {
            offspring.fire(Trigger.DEATH, page, i, epoch + (long) page[Channels.DEATH][i]);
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
        int minimum = plan.emitter.minimum();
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
        if (dropped == 0) {
            bearFromInstance(now, schedule.pass(), 0);
        }
    }

    private double nextMark() {
        float perUnit = plan.emitter.ratePerDistance();
        if (perUnit == 0) {
            return Clock.NEVER;
        }
        // A leap across the world would take for ever to fill, and all but its end would be dropped.
        long leapt =
                (long) Math.min(sweep.travelled() * perUnit, 1e18) - mark - 16L * (plan.capacity + Store.PAGE_SIZE);
        if (leapt > 0) {
            mark += leapt;
            overflow += schedule.isEmitting() ? leapt : 0;
        }
        return mark >= 1e15 ? Clock.NEVER : sweep.momentOf(mark / (double) perUnit);
    }

    private void bearFromInstance(double time, int count, long shortestLife) {
        if (count > 0) {
            source.position.set(stanceAt(time).position);
            source.velocity.set(plan.emitter.isLocal() ? ownSpace.position : sweep.velocity);
            source.progress = schedule.progress(time);
            source.cycleKey = schedule.cycleKey();
            bear(time, count, shortestLife);
        }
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
            launcher.select(Dice.child(birthKey, births++), source);
            long birth = moment - launcher.startAgeMoments();
            long death = Math.max(birth + launcher.lifeMoments(), moment + shortestLife);
            if (death > moment) {
                if (store.isFull()) {
                    store.compact(now, survivors);
                }
                add(store.add((float) (birth - epoch), (float) (death - epoch)), time);
            }
        }
    }

    private void add(int slot, double time) {
        float[][] page = store.page(slot >> Store.PAGE_BITS);
        int i = Store.indexInPage(slot);
        live++;
        launcher.launch(source, stanceAt(time), page, i);
        if (stepper != null) {
            stepper.catchUp(page, i, (float) (tickEnd - epoch));
        }
        reach.note(page, i);
        if (offspring != null) {
            long moment = Math.round(time);
            page[plan.idChannel][i] = (int) births & ID_MASK;
            offspring.fire(Trigger.BIRTH, page, i, moment);
            offspring.trail(page, i, moment - 1, sliceEnd);
        }
        if (page[Channels.DEATH][i] <= sliceEnd - epoch) {
            noteDeath(page, i);
        }
    }

    private void tick(Stepper stepper) {
        float now = (float) (tickEnd - epoch);
        Impact impact = plan.emitter.impact();
        stepper.startTick(stanceAt((double) tickEnd), tickEnd, key);
        reach.clear();
        for (int index = 0; index < store.pageCount(); index++) {
            float[][] page = store.page(index);
            float[] death = page[Channels.DEATH];
            for (int i = 0, count = store.sizeOf(index); impact != null && i < count; i++) {
                if (death[i] > now && page[plan.contactChannel][i] != 0) {
                    collide(stepper, impact, index, i, now);
                }
            }
            for (int from = 0, count = store.sizeOf(index); from < count; from += StepBatch.SIZE) {
                stepper.tick(page, from, Math.min(count, from + StepBatch.SIZE), now, reach);
            }
        }
        tickEnd += Clock.TICK;
    }

    private void collide(Stepper stepper, Impact impact, int index, int i, float now) {
        float[][] page = store.page(index);
        boolean struck = impact.kills() || stepper.bounce(page, i, now, impact);
        if (struck && offspring != null) {
            offspring.fire(Trigger.COLLISION, page, i, tickEnd);
        }
        if (impact.kills()) {
            if (offspring != null) {
                offspring.fire(Trigger.DEATH, page, i, tickEnd);
            }
            store.kill(index, i, now);
            live--;
        }
    }
}

package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Runs one puppet's clock: moves its layers, root and physics through time, and poses it when that is due. */
final class PuppetUpdater {
    /** The latest time, about 30 years; past it a {@code double} is too coarse for whole ticks. */
    private static final double LATEST = 1e9;

    final List<String> eventsView;

    private final CharacterModel model;
    private final PoseEvaluator poser;
    private final RootTransform root;
    private final HairEnvironment environment;
    private final List<String> events = new ArrayList<>();

    /** Those of its clothes, which keep its time and its place. */
    private final List<PuppetUpdater> followers = new ArrayList<>();

    private final Vector3d travel = new Vector3d();
    private @Nullable PhysicsDriver physics;
    private double time;

    /** What rounding has dropped from {@link #time}, so that equal totals give equal ticks after any number of updates. */
    private double timeError;

    private boolean poseStale = true;
    private boolean running;
    private boolean follows;

    PuppetUpdater(CharacterModel model, PoseEvaluator poser, RootTransform root, HairEnvironment environment) {
        this.model = model;
        this.poser = poser;
        this.root = root;
        this.environment = environment;
        eventsView = Collections.unmodifiableList(events);
    }

    double time() {
        return time;
    }

    /** Whether the next pose continues the last, as against standing on its own after a start, a seek or a teleport. */
    boolean isRunning() {
        return running;
    }

    void setRunning(boolean running) {
        this.running = running;
        if (poser.feet != null) {
            poser.feet.setEasing(running);
        }
    }

    /** Makes another keep this one's time, place and level of detail. */
    void lead(PuppetUpdater follower) {
        follower.follows = true;
        follower.time = time;
        follower.timeError = timeError;
        follower.root.follow(root);
        follower.setDetail(poser.detail.level);
        followers.add(follower);
    }

    void release(PuppetUpdater follower) {
        followers.remove(follower);
    }

    void setDetail(DetailLevel level) {
        poser.detail = new DetailPlan(model, level, root.position());
        if (physics != null) {
            physics.restart(false);
        }
        followers.forEach(follower -> follower.setDetail(level));
        repose();
    }

    void setPhysics(@Nullable PhysicsEngine engine) {
        PhysicsDriver old = physics;
        physics = engine == null && poser.eachTick.isEmpty()
                ? null
                : new PhysicsDriver(model, engine, poser, root, environment);
        physics = physics != null && physics.hasWork() ? physics : null;
        if (old != null) {
            old.close();
        }
        if (physics != null) {
            physics.skipOverruledChains();
        }
        invalidate();
    }

    /** Starts, restarts or ends the ticks, as the tick modifiers need. */
    void tickModifiersChanged() {
        PhysicsDriver driver = physics != null ? physics : new PhysicsDriver(model, null, poser, root, environment);
        driver.restartModifiers();
        physics = driver.hasWork() ? driver : null;
    }

    void blast(double x, double y, double z, float speed, float radius) {
        if (physics != null && poser.detail.level == DetailLevel.FULL) {
            posed();
            physics.blast(x, y, z, speed, radius);
        }
    }

    /** Notes that the pose may have changed. Below full detail that waits for the next pose that is due. */
    void invalidate() {
        poseStale |= poser.detail.level == DetailLevel.FULL;
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).root.follow(root);
            followers.get(i).invalidate();
        }
    }

    /** The poser, with the current pose in it. */
    PoseEvaluator posed() {
        poser.requireIdle();
        if (!poseStale) {
            return poser;
        }
        if (physics == null || poser.detail.level != DetailLevel.FULL) {
            poser.poseBeforePhysics(time, root.current);
            poser.poseAfterPhysics();
        } else {
            physics.warmUp(time);
            poser.poseBeforePhysics(time, root.current);
            physics.showBodies(time);
            physics.showModifiers(time);
            if (model.solvePlan.hasStepsAfterPhysics()) {
                poser.poseAfterPhysics();
                physics.showBodies(time);
            }
        }
        poser.skeleton.finish();
        poseStale = false;
        poser.revision++;
        return poser;
    }

    /** Sets the clock; root motion moves the root if it {@code travels}. */
    void jump(double seconds, boolean travels) {
        requireTime(seconds, 0);
        for (int i = 0; i < poser.layers.size(); i++) {
            poser.layers.get(i).restartFromZero();
        }
        root.arrive(travels ? poser.layers.get(0).travel(time, seconds, travel) : travel.zero());
        time = seconds;
        timeError = 0;
        setRunning(false);
        events.clear();
        if (physics != null) {
            physics.restart(true);
        }
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).jump(seconds, false);
        }
        repose();
    }

    /** As {@link #invalidate}, at any level of detail. */
    private void repose() {
        invalidate();
        poseStale = true;
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).repose();
        }
    }

    /** Only a {@code live} update may drop time from physics. */
    void advance(double seconds, boolean live) {
        requireTime(seconds, time);
        events.clear();
        if (seconds > 0) {
            double step = seconds + timeError;
            double end = Math.max(time, time + step);
            boolean poses = poser.detail.posesBetween(time, end);
            if (physics != null && poser.detail.level == DetailLevel.FULL) {
                poseStale = true;
                physics.advance(time, end, live);
            }
            root.arrive(poser.layers.get(0).travel(time, end, travel));
            for (int i = 0; i < poser.layers.size(); i++) {
                poser.layers.get(i).advance(time, end, events);
            }
            timeError = step - (end - time);
            time = end;
            if (poses && (!follows || poser.detail.level == DetailLevel.FULL)) {
                repose();
            } else {
                invalidate();
            }
        }
        posed();
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).advance(seconds, live);
        }
        setRunning(running || seconds > 0);
    }

    static void requireTime(double seconds, double from) {
        if (from + Require.notNegative("seconds", seconds) > LATEST) {
            throw Require.broken("seconds", seconds, "to keep the clock within " + LATEST);
        }
    }
}

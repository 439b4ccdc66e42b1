package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.check.Limits;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.PackedColors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Builds an {@link EffectEmitter}; for one thread. Lengths are in the effect's units, which are metres at scale 1.
 * A value that breaks its rule is refused at once with an {@link IllegalArgumentException}.
 */
public final class EmitterBuilder {

    private static final List<Quantity> NOWHERE = List.of(Quantity.ZERO, Quantity.ZERO, Quantity.ZERO);

    final String name;
    int capacity;
    Quantity delay = Quantity.ZERO;
    Quantity duration = Quantity.ONE;
    boolean looping;
    Quantity rest = Quantity.ZERO;
    Quantity rate = Quantity.ZERO;
    float ratePerDistance;
    int minimum;
    Quantity life = Quantity.ONE;
    Quantity startAge = Quantity.ZERO;
    Spawn spawn = Spawn.point();
    boolean local;
    float inheritVelocity;
    Quantity speed = Quantity.ZERO;

    @Nullable
    Quantity heading;

    float drag;

    @Nullable
    Impact impact;

    Quantity size = Quantity.ONE;

    @Nullable
    Quantity height;

    float aspect = 1;
    Quantity angle = Quantity.ZERO;
    Quantity spin = Quantity.ZERO;
    boolean aligned;
    Quantity alpha = Quantity.ONE.times(Curve.PUFF);
    boolean inheritColor;
    Blend blend = Blend.ADDITIVE;
    Facing facing = Facing.BILLBOARD;
    float stretch;
    float softness;
    Quantity frame = Quantity.ZERO;
    float frameRate;
    final List<Burst> bursts = new ArrayList<>();

    @Nullable
    String parent;

    Trigger trigger = Trigger.DEATH;
    List<Quantity> offset = NOWHERE;
    List<Quantity> spawnScale = List.of(Quantity.ONE, Quantity.ONE, Quantity.ONE);

    @Nullable
    Vector3fc direction;

    float spread;
    Vector3fc gravity = new Vector3f();
    Vector3fc wind = new Vector3f();
    List<Quantity> drift = NOWHERE;
    List<Quantity> orbit = NOWHERE;
    final List<Force> forces = new ArrayList<>();
    final List<Thrust> thrusts = new ArrayList<>();
    Gradient color = Gradient.WHITE;

    @Nullable
    Gradient otherColor;

    List<Quantity> rgb = List.of(Quantity.ONE, Quantity.ONE, Quantity.ONE);
    List<Integer> palette = List.of();
    List<String> textures = List.of();
    boolean regionAspect;
    boolean premultipliedRegion;
    int columns = 1;
    int rows = 1;
    Quantity along = Quantity.ZERO;
    Quantity swing = Quantity.ZERO;
    Quantity tumble = Quantity.ZERO;
    ParticleGeometry geometry = ParticleGeometry.quad();
    ParticleShading shading = ParticleShading.PLAIN;
    boolean sorted = true;
    Quantity light = Quantity.ZERO;
    float lightRange;

    EmitterBuilder(String name) {
        this.name = Objects.requireNonNull(name, "name");
    }

    /** The most particles alive at once; further births are dropped and counted. By default, or given 0, it is enough for the rate and bursts. */
    public EmitterBuilder capacity(int capacity) {
        this.capacity = Checks.within("capacity", capacity, 0, Limits.MAX_CAPACITY);
        return this;
    }

    /** Seconds before the first cycle, or from the parent's event to a sub-emitter's bursts. Default 0. */
    public EmitterBuilder delay(Quantity delay) {
        this.delay = seconds("delay", delay, 0);
        return this;
    }

    /** The seconds that a cycle lasts, at least 0.001. Default 1. */
    public EmitterBuilder duration(Quantity duration) {
        this.duration = seconds("duration", duration, 0.001f);
        return this;
    }

    /** Whether cycles follow each other until the instance is stopped. Default false. */
    public EmitterBuilder looping(boolean looping) {
        this.looping = looping;
        return this;
    }

    /** Seconds between the cycles of a looping emitter. Default 0. */
    public EmitterBuilder rest(Quantity rest) {
        this.rest = seconds("rest", rest, 0);
        return this;
    }

    /** Births a second over the cycle, the first at once. A range is drawn once a cycle. Default 0. */
    public EmitterBuilder rate(Quantity rate) {
        this.rate = EmitterRules.within("rate", rate, -Checks.LARGEST, Checks.LARGEST);
        return this;
    }

    /** Births for each unit that the instance moves during a cycle. Default 0. */
    public EmitterBuilder ratePerDistance(float ratePerDistance) {
        this.ratePerDistance = Checks.nonNegative("ratePerDistance", ratePerDistance);
        return this;
    }

    /** A count that births keep up during a cycle: when one dies below it, another is born. Default 0. */
    public EmitterBuilder minimum(int minimum) {
        this.minimum = Checks.within("minimum", minimum, 0, Limits.MAX_CAPACITY);
        return this;
    }

    /** Adds a burst of {@code count} particles, {@code seconds} into each cycle or after each event of the parent. */
    public EmitterBuilder burst(float seconds, int count) {
        return burst(seconds, count, count);
    }

    /** Adds a burst whose count is drawn from a range, ends included. */
    public EmitterBuilder burst(float seconds, int minCount, int maxCount) {
        Checks.within("the number of bursts", bursts.size() + 1, 1, Limits.MAX_BURSTS);
        bursts.add(new Burst(seconds, minCount, maxCount));
        bursts.sort(Comparator.comparingDouble(Burst::seconds));
        return this;
    }

    /**
     * Makes this a sub-emitter, whose particles are born about those of an earlier emitter. Curves over the cycle then
     * run over the parent's life.
     */
    public EmitterBuilder parent(String name, Trigger trigger) {
        Objects.requireNonNull(name, "name");
        this.trigger = Objects.requireNonNull(trigger, "trigger");
        parent = name;
        return this;
    }

    /** The seconds that a particle lives, by its birth's time in the cycle. At 0 or less it is not born. Default 1. */
    public EmitterBuilder life(Quantity life) {
        this.life = EmitterRules.within("life", life, -Clock.LONGEST_SECONDS, Clock.LONGEST_SECONDS);
        return this;
    }

    /** The age in seconds at which a particle appears, by its birth's time in the cycle. Default 0. */
    public EmitterBuilder startAge(Quantity startAge) {
        this.startAge = EmitterRules.within("startAge", startAge, -Clock.LONGEST_SECONDS, Clock.LONGEST_SECONDS);
        return this;
    }

    /** Where particles are born, and which way they fly. Default: a point. */
    public EmitterBuilder spawn(Spawn spawn) {
        this.spawn = Objects.requireNonNull(spawn, "spawn");
        return this;
    }

    /** Stretches the shape along each axis, over the cycle. Default 1. */
    public EmitterBuilder spawnScale(Quantity x, Quantity y, Quantity z) {
        spawnScale = List.of(x, y, z);
        return this;
    }

    /** Moves the shape along each axis, over the cycle. Default 0. */
    public EmitterBuilder offset(Quantity x, Quantity y, Quantity z) {
        offset = List.of(x, y, z);
        return this;
    }

    /** Where on the effect's line the shape stands, over the cycle: 0 is its position, and 1 its target. Default 0. */
    public EmitterBuilder along(Quantity along) {
        this.along = EmitterRules.within("along", along, -100, 100);
        return this;
    }

    /**
     * Turns the effect's line about its Y axis, in degrees over the cycle, so that a trail sweeps by itself. It does nothing
     * in an instance that has been given a target. A range is drawn once a cycle. Default 0.
     */
    public EmitterBuilder swing(Quantity swing) {
        this.swing = Objects.requireNonNull(swing, "swing");
        return this;
    }

    /** Whether particles move and turn with the instance, with their gravity, wind and drift. By default they stay in the world. */
    public EmitterBuilder local(boolean local) {
        this.local = local;
        return this;
    }

    /** The share of the instance's velocity, or of its parent's, that a particle takes. Default 0. */
    public EmitterBuilder inheritVelocity(float inheritVelocity) {
        this.inheritVelocity = Checks.within("inheritVelocity", inheritVelocity, -100f, 100f);
        return this;
    }

    /** Units a second along the direction of flight, over life. Default 0. */
    public EmitterBuilder speed(Quantity speed) {
        this.speed = Objects.requireNonNull(speed, "speed");
        return this;
    }

    /** The direction of flight, in place of the shape's, and the degrees (0 to 180) by which particles stray from it. */
    public EmitterBuilder direction(float x, float y, float z, float spreadDegrees) {
        Checks.within("spread", spreadDegrees, 0f, 180f);
        direction = Checks.direction("direction", x, y, z);
        spread = spreadDegrees;
        return this;
    }

    /** The direction of flight in the XY plane, in degrees anticlockwise from +X over life, in place of the shape's. */
    public EmitterBuilder heading(Quantity heading) {
        this.heading = Objects.requireNonNull(heading, "heading");
        return this;
    }

    /** How fast a particle takes the wind's velocity: the difference shrinks by e to the power of this each second. Default 0. */
    public EmitterBuilder drag(float drag) {
        this.drag = Checks.within("drag", drag, 0f, 1000f);
        return this;
    }

    /** Acceleration, in units a second squared. Default none. */
    public EmitterBuilder gravity(float x, float y, float z) {
        gravity = Checks.vector("gravity", x, y, z);
        return this;
    }

    /** The air's velocity, in units a second. It acts through drag. Default none. */
    public EmitterBuilder wind(float x, float y, float z) {
        wind = Checks.vector("wind", x, y, z);
        return this;
    }

    /** A velocity added along each axis, in units a second over life. Drag and bounces leave it alone. Default none. */
    public EmitterBuilder drift(Quantity x, Quantity y, Quantity z) {
        drift = List.of(x, y, z);
        return this;
    }

    /** Carries each particle round its own path, in the XY plane. All three run over life. Default none. */
    public EmitterBuilder orbit(Quantity radius, Quantity degrees, Quantity degreesPerSecond) {
        orbit = List.of(radius, degrees, degreesPerSecond);
        return this;
    }

    /** Adds an attractor, a vortex or turbulence; up to 16. */
    public EmitterBuilder force(Force force) {
        Checks.within("the number of forces", forces.size() + 1, 1, Limits.MAX_FORCES);
        forces.add(Objects.requireNonNull(force, "force"));
        return this;
    }

    /** Adds an acceleration in a direction of each particle's own; up to 16. */
    public EmitterBuilder thrust(Thrust thrust) {
        Checks.within("the number of thrusts", thrusts.size() + 1, 1, Limits.MAX_FORCES);
        thrusts.add(Objects.requireNonNull(thrust, "thrust"));
        return this;
    }

    /** What a particle does on a surface. By default it passes through. */
    public EmitterBuilder impact(Impact impact) {
        this.impact = Objects.requireNonNull(impact, "impact");
        return this;
    }

    /** The width in the effect's units, over life. Default 1. */
    public EmitterBuilder size(Quantity size) {
        this.size = Objects.requireNonNull(size, "size");
        return this;
    }

    /** The height over life. By default it is the width times the aspect. */
    public EmitterBuilder height(Quantity height) {
        this.height = Objects.requireNonNull(height, "height");
        return this;
    }

    /** The height as a multiple of the width, where no height is given. Default 1. */
    public EmitterBuilder aspect(float aspect) {
        this.aspect = Checks.within("aspect", aspect, 1e-4f, 1e4f);
        return this;
    }

    /** The turn of a billboard or flat quad, in degrees anticlockwise over life. Default 0. */
    public EmitterBuilder angle(Quantity angle) {
        this.angle = Objects.requireNonNull(angle, "angle");
        return this;
    }

    /** Degrees a second added to the angle, over life. Default 0. */
    public EmitterBuilder spin(Quantity spin) {
        this.spin = Objects.requireNonNull(spin, "spin");
        return this;
    }

    /**
     * Whether the direction of flight in the XY plane is added to the angle; or, for a mesh, whether its +Y points the way
     * that it was launched. Gravity and drift do not change it. Default false.
     */
    public EmitterBuilder aligned(boolean aligned) {
        this.aligned = aligned;
        return this;
    }

    /** The opacity over life, held to between 0 and 1. Default {@link Curve#PUFF}. */
    public EmitterBuilder alpha(Quantity alpha) {
        this.alpha = Objects.requireNonNull(alpha, "alpha");
        return this;
    }

    /** The colour over life, which multiplies the texture's. Default white. */
    public EmitterBuilder color(Gradient color) {
        this.color = Objects.requireNonNull(color, "color");
        otherColor = null;
        return this;
    }

    /** A colour between two gradients: each particle draws its own share for red, for green and for blue. */
    public EmitterBuilder color(Gradient color, Gradient otherColor) {
        Objects.requireNonNull(color, "color");
        this.otherColor = Objects.requireNonNull(otherColor, "otherColor");
        this.color = color;
        return this;
    }

    /** What multiplies the colour's red, green and blue over life, each drawn apart and held to between 0 and 1. Default 1. */
    public EmitterBuilder rgb(Quantity red, Quantity green, Quantity blue) {
        rgb = List.of(red, green, blue);
        return this;
    }

    /** Up to 256 colours, as 0xRRGGBB. Each particle draws one, which multiplies its colour. Default none. */
    public EmitterBuilder palette(int... colors) {
        Checks.within("the number of colors", colors.length, 0, 256);
        palette = Arrays.stream(colors).map(PackedColors::checkRgb).boxed().toList();
        return this;
    }

    /** Whether the colour that a particle's parent drew from its palette, or inherited, multiplies its own. Default false. */
    public EmitterBuilder inheritColor(boolean inheritColor) {
        this.inheritColor = inheritColor;
        return this;
    }

    /** How particles meet what lies behind them. Default additive. */
    public EmitterBuilder blend(Blend blend) {
        this.blend = Objects.requireNonNull(blend, "blend");
        return this;
    }

    /** How the quads are turned. Default billboard. */
    public EmitterBuilder facing(Facing facing) {
        this.facing = Objects.requireNonNull(facing, "facing");
        return this;
    }

    /** What the particles are drawn as. Default: quads. */
    public EmitterBuilder geometry(ParticleGeometry geometry) {
        this.geometry = Objects.requireNonNull(geometry, "geometry");
        return this;
    }

    /** Degrees a second, over life, at which a mesh turns about an axis of its own, unless it lies on a surface. Default 0. */
    public EmitterBuilder tumble(Quantity tumble) {
        this.tumble = Objects.requireNonNull(tumble, "tumble");
        return this;
    }

    /** Glow, dissolving, scrolling, lighting and heat haze. Default none. */
    public EmitterBuilder shading(ParticleShading shading) {
        this.shading = Objects.requireNonNull(shading, "shading");
        return this;
    }

    /**
     * Whether each particle is drawn in its own place by depth. If not, they are drawn together, oldest first, at the depth of
     * the instance, which lets the GPU simulate them whatever their blend. Default true.
     */
    public EmitterBuilder sorted(boolean sorted) {
        this.sorted = sorted;
        return this;
    }

    /** Makes each particle a point light of its own colour, with an intensity over life and a range. Default none. */
    public EmitterBuilder light(Quantity intensity, float range) {
        EmitterRules.within("the light's intensity", intensity, 0, Checks.LARGEST);
        lightRange = Checks.within("the light's range", range, 1e-3f, Checks.LARGEST);
        light = intensity;
        return this;
    }

    /** The seconds of flight that a {@link Facing#STRETCHED} quad trails behind it. Default 0. */
    public EmitterBuilder stretch(float stretch) {
        this.stretch = Checks.within("stretch", stretch, 0f, 100f);
        return this;
    }

    /** The distance from the ground or the scene over which a particle fades, as a share of its width. Default 0. */
    public EmitterBuilder softness(float softness) {
        this.softness = Checks.nonNegative("softness", softness);
        return this;
    }

    /** The names of the textures, which the renderer resolves. Several make a flip-book. Default: a soft dot. */
    public EmitterBuilder textures(String... names) {
        textures = List.of(names);
        return this;
    }

    /** Whether an atlas region that a game gives in place of the texture decides the aspect. Default false. */
    public EmitterBuilder regionAspect(boolean regionAspect) {
        this.regionAspect = regionAspect;
        return this;
    }

    /** Whether such a region's colours are already multiplied by its alpha, whatever the texture's are. Default false. */
    public EmitterBuilder premultipliedRegion(boolean premultipliedRegion) {
        this.premultipliedRegion = premultipliedRegion;
        return this;
    }

    /** Cuts each texture into a flip-book's frames, in rows from the top left. Default 1 by 1. */
    public EmitterBuilder grid(int columns, int rows) {
        this.columns = Checks.within("columns", columns, 1, Limits.MAX_FRAMES);
        this.rows = Checks.within("rows", rows, 1, Limits.MAX_FRAMES);
        return this;
    }

    /** The flip-book's frame over life, rounded down and wrapped around. Frames count through each texture's grid in turn. Default 0. */
    public EmitterBuilder frame(Quantity frame) {
        this.frame = Objects.requireNonNull(frame, "frame");
        return this;
    }

    /** Frames a second added to the frame. Default 0. */
    public EmitterBuilder frameRate(float frameRate) {
        this.frameRate = Checks.within("frameRate", frameRate, 0f, 1000f);
        return this;
    }

    /**
     * The emitter. The builder can go on to make others.
     *
     * @throws IllegalArgumentException if one setting contradicts another, or would do nothing without another
     */
    public EffectEmitter build() {
        EffectEmitter emitter = new EffectEmitter(this);
        EmitterRules.check(emitter);
        return emitter;
    }

    private static Quantity seconds(String name, Quantity value, float least) {
        return EmitterRules.within(name, EmitterRules.withoutCurve(name, value), least, Clock.LONGEST_SECONDS);
    }
}

package dev.karakuri.particles;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One kind of particle in an {@link Effect}: when it is born, how it moves and how it looks. Immutable. */
public final class EffectEmitter {
    private final String name;
    private final int capacity;
    private final Quantity delay;
    private final Quantity duration;
    private final boolean looping;
    private final Quantity rest;
    private final Quantity rate;
    private final float ratePerDistance;
    private final int minimum;
    private final Quantity life;
    private final Quantity startAge;
    private final Spawn spawn;
    private final boolean local;
    private final float inheritVelocity;
    private final Quantity speed;
    private final @Nullable Quantity heading;
    private final float drag;
    private final @Nullable Impact impact;
    private final Quantity size;
    private final @Nullable Quantity height;
    private final float aspect;
    private final Quantity angle;
    private final Quantity spin;
    private final boolean aligned;
    private final Quantity alpha;
    private final boolean inheritColor;
    private final Blend blend;
    private final Facing facing;
    private final float stretch;
    private final float softness;
    private final Quantity frame;
    private final float frameRate;
    private final List<Burst> bursts;
    private final @Nullable String parent;
    private final Trigger trigger;
    private final List<Quantity> offset;
    private final List<Quantity> spawnScale;
    private final @Nullable Vector3fc direction;
    private final float spread;
    private final Vector3fc gravity;
    private final Vector3fc wind;
    private final List<Quantity> drift;
    private final List<Quantity> orbit;
    private final List<Force> forces;
    private final List<Thrust> thrusts;
    private final Gradient color;
    private final @Nullable Gradient otherColor;
    private final List<Quantity> rgb;
    private final List<Integer> palette;
    private final List<String> textures;
    private final boolean regionAspect;
    private final boolean premultipliedRegion;
    private final int columns;
    private final int rows;
    private final Quantity along;
    private final Quantity swing;
    private final Quantity tumble;
    private final ParticleGeometry geometry;
    private final ParticleShading shading;
    private final boolean sorted;
    private final Quantity light;
    private final float lightRange;

    EffectEmitter(EmitterBuilder builder) {
        name = builder.name;
        capacity = builder.capacity;
        delay = builder.delay;
        duration = builder.duration;
        looping = builder.looping;
        rest = builder.rest;
        rate = builder.rate;
        ratePerDistance = builder.ratePerDistance;
        minimum = builder.minimum;
        life = builder.life;
        startAge = builder.startAge;
        spawn = builder.spawn;
        local = builder.local;
        inheritVelocity = builder.inheritVelocity;
        speed = builder.speed;
        heading = builder.heading;
        drag = builder.drag;
        impact = builder.impact;
        size = builder.size;
        height = builder.height;
        aspect = builder.aspect;
        angle = builder.angle;
        spin = builder.spin;
        aligned = builder.aligned;
        alpha = builder.alpha;
        inheritColor = builder.inheritColor;
        blend = builder.blend;
        facing = builder.facing;
        stretch = builder.stretch;
        softness = builder.softness;
        frame = builder.frame;
        frameRate = builder.frameRate;
        bursts = List.copyOf(builder.bursts);
        parent = builder.parent;
        trigger = builder.trigger;
        offset = builder.offset;
        spawnScale = builder.spawnScale;
        direction = builder.direction;
        spread = builder.spread;
        gravity = builder.gravity;
        wind = builder.wind;
        drift = builder.drift;
        orbit = builder.orbit;
        forces = List.copyOf(builder.forces);
        thrusts = List.copyOf(builder.thrusts);
        color = builder.color;
        otherColor = builder.otherColor;
        rgb = builder.rgb;
        palette = builder.palette;
        textures = builder.textures;
        regionAspect = builder.regionAspect;
        premultipliedRegion = builder.premultipliedRegion;
        columns = builder.columns;
        rows = builder.rows;
        along = builder.along;
        swing = builder.swing;
        tumble = builder.tumble;
        geometry = builder.geometry;
        shading = builder.shading;
        sorted = builder.sorted;
        light = builder.light;
        lightRange = builder.lightRange;
    }

    /** Starts an emitter. It emits nothing until it is given a rate, a burst or a minimum. */
    public static EmitterBuilder builder(String name) {
        return new EmitterBuilder(name);
    }

    /** The emitter's name. */
    public String name() {
        return name;
    }

    /** The most particles alive at once, or 0 if the effect works it out. */
    public int capacity() {
        return capacity;
    }

    /** Seconds before the first cycle, or after the parent's event. */
    public Quantity delay() {
        return delay;
    }

    /** The seconds that a cycle lasts. */
    public Quantity duration() {
        return duration;
    }

    /** Whether cycles follow each other until the instance is stopped. */
    public boolean isLooping() {
        return looping;
    }

    /** Seconds between cycles. */
    public Quantity rest() {
        return rest;
    }

    /** Births a second, over the cycle. */
    public Quantity rate() {
        return rate;
    }

    /** Births for each unit that the instance moves. */
    public float ratePerDistance() {
        return ratePerDistance;
    }

    /** The count that births keep up during a cycle. */
    public int minimum() {
        return minimum;
    }

    /** The seconds that a particle lives, over the cycle. */
    public Quantity life() {
        return life;
    }

    /** The age in seconds at which a particle appears, over the cycle. */
    public Quantity startAge() {
        return startAge;
    }

    /** Where particles are born. */
    public Spawn spawn() {
        return spawn;
    }

    /** Whether particles move with the instance. */
    public boolean isLocal() {
        return local;
    }

    /** The share of the instance's or parent's velocity that a particle takes. */
    public float inheritVelocity() {
        return inheritVelocity;
    }

    /** Units a second along the direction of flight, over life. */
    public Quantity speed() {
        return speed;
    }

    /** The direction of flight in the XY plane, in degrees over life, or null. */
    public @Nullable Quantity heading() {
        return heading;
    }

    /** How fast a particle takes the wind's velocity, a second. */
    public float drag() {
        return drag;
    }

    /** What a particle does on a surface, or null if it passes through. */
    public @Nullable Impact impact() {
        return impact;
    }

    /** The width, over life. */
    public Quantity size() {
        return size;
    }

    /** The height over life, or null if it follows the width. */
    public @Nullable Quantity height() {
        return height;
    }

    /** The height as a multiple of the width. */
    public float aspect() {
        return aspect;
    }

    /** The turn in degrees anticlockwise, over life. */
    public Quantity angle() {
        return angle;
    }

    /** Degrees a second added to the angle, over life. */
    public Quantity spin() {
        return spin;
    }

    /** Whether the direction of flight in the XY plane is added to the angle. */
    public boolean isAligned() {
        return aligned;
    }

    /** The opacity over life. */
    public Quantity alpha() {
        return alpha;
    }

    /** Whether the parent's palette colour multiplies a particle's. */
    public boolean inheritsColor() {
        return inheritColor;
    }

    /** How particles meet what lies behind them. */
    public Blend blend() {
        return blend;
    }

    /** How the quads are turned. */
    public Facing facing() {
        return facing;
    }

    /** The seconds of flight that a stretched quad trails. */
    public float stretch() {
        return stretch;
    }

    /** The distance from a surface over which a particle fades, as a share of its width. */
    public float softness() {
        return softness;
    }

    /** The flip-book's frame, over life. */
    public Quantity frame() {
        return frame;
    }

    /** Frames a second added to the frame. */
    public float frameRate() {
        return frameRate;
    }

    /** The bursts of a cycle, in order of time. */
    public List<Burst> bursts() {
        return bursts;
    }

    /** The name of the emitter whose particles set this one off, or null. */
    public @Nullable String parent() {
        return parent;
    }

    /** What sets it off, if it has a parent. */
    public Trigger trigger() {
        return trigger;
    }

    /** What is added to a birth's X, Y and Z, over the cycle. */
    public List<Quantity> offset() {
        return offset;
    }

    /** What multiplies the shape's X, Y and Z, over the cycle. */
    public List<Quantity> spawnScale() {
        return spawnScale;
    }

    /** The direction of flight as it was given, or null for the shape's or the heading. */
    public @Nullable Vector3fc direction() {
        return direction;
    }

    /** The degrees by which flight strays from the direction. */
    public float spread() {
        return spread;
    }

    /** Acceleration, in units a second squared. */
    public Vector3fc gravity() {
        return gravity;
    }

    /** The air's velocity, in units a second. */
    public Vector3fc wind() {
        return wind;
    }

    /** The velocity added along X, Y and Z, over life. */
    public List<Quantity> drift() {
        return drift;
    }

    /** The orbit's radius, angle and degrees a second, over life. */
    public List<Quantity> orbit() {
        return orbit;
    }

    /** The attractors, vortices and turbulence. */
    public List<Force> forces() {
        return forces;
    }

    /** The accelerations in directions of each particle's own. */
    public List<Thrust> thrusts() {
        return thrusts;
    }

    /** The colour over life. */
    public Gradient color() {
        return color;
    }

    /** The other end of the colour's range, or null. */
    public @Nullable Gradient otherColor() {
        return otherColor;
    }

    /** What multiplies red, green and blue, over life. */
    public List<Quantity> rgb() {
        return rgb;
    }

    /** The colours, as 0xRRGGBB, of which each particle draws one. */
    public List<Integer> palette() {
        return palette;
    }

    /** The names of the textures; none means a soft dot. */
    public List<String> textures() {
        return textures;
    }

    /** Whether an atlas region that a game gives in place of the texture decides the aspect. */
    public boolean takesRegionAspect() {
        return regionAspect;
    }

    /** Whether such a region's colours are already multiplied by its alpha. */
    public boolean hasPremultipliedRegion() {
        return premultipliedRegion;
    }

    /** The columns of each texture's grid. */
    public int columns() {
        return columns;
    }

    /** The rows of each texture's grid. */
    public int rows() {
        return rows;
    }

    /** The flip-book's frames: the cells of all its textures, and at least 1. */
    public int frameCount() {
        return Math.max(1, textures.size()) * columns * rows;
    }

    /** Where on the effect's line the shape stands, over the cycle. */
    public Quantity along() {
        return along;
    }

    /** The degrees by which the effect's line is turned about Y, over the cycle. */
    public Quantity swing() {
        return swing;
    }

    /** What the particles are drawn as. */
    public ParticleGeometry geometry() {
        return geometry;
    }

    /** Degrees a second at which a mesh turns about an axis of its own, over life. */
    public Quantity tumble() {
        return tumble;
    }

    /** What happens to the particles' pixels. */
    public ParticleShading shading() {
        return shading;
    }

    /** Whether each particle is drawn in its own place by depth. */
    public boolean isSorted() {
        return sorted;
    }

    /** The intensity of each particle's light, over life. */
    public Quantity light() {
        return light;
    }

    /** How far that light reaches, or 0 if there is none. */
    public float lightRange() {
        return lightRange;
    }

    /** The names of all the images that it is drawn with: its textures, its shading's and its mesh's. A new list. */
    public List<String> imageNames() {
        List<@Nullable String> named = new ArrayList<>(textures);
        named.add(shading.mask());
        named.add(shading.noise());
        ParticleMesh mesh = geometry.mesh();
        if (mesh != null) {
            mesh.parts().forEach(part -> named.add(part.texture()));
        }
        return named.stream().filter(Objects::nonNull).distinct().collect(Collectors.toList());
    }
}

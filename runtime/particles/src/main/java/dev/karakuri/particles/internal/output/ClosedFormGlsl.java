package dev.karakuri.particles.internal.output;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.plan.AppearancePlan;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import dev.karakuri.particles.internal.plan.LookupTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes, for one emitter, the GLSL that does what {@code Trajectories} and {@link RecordWriter} do. The shader reads one
 * array of floats: the ring of pages, channel by channel, and then the tables that this gathers.
 */
public final class ClosedFormGlsl {
    /** The vectors of {@code u_particles}: time and ring, position and scale, rotation, and tint. */
    public static final int UNIFORM_VECTORS = 4;

    private static final String FUNCTIONS = """
            uniform vec4 u_particles[4];

            float particleNearest(int table, float t) {
                return particleData(table + int(t * 1023.0 + 0.5));
            }

            float particleSmooth(int table, float t) {
                int below = clamp(int(t * 1023.0), 0, 1022);
                return mix(particleData(table + below), particleData(table + below + 1), t * 1023.0 - float(below));
            }

            vec3 particleBytes(float whole) {
                return vec3(ivec3(int(whole)) >> ivec3(0, 8, 16) & 255) / 255.0;
            }

            vec4 particleRounded(vec4 color) {
                return floor(clamp(color, 0.0, 1.0) * 255.0 + 0.5) / 255.0;
            }

            vec3 particleTurned(vec3 v) {
                return v + 2.0 * cross(u_particles[2].xyz, cross(u_particles[2].xyz, v) + u_particles[2].w * v);
            }

            bool particleRecord(int index, out vec4 positionWidth, out vec4 color, out vec3 heightAngleFrame,
                    out vec3 axis, out vec4 shading) {
            """;

    /** The floats from one channel to the next, and the offset of the first table. */
    public final int channelLength;

    public final int tablesStart;
    public final List<float[]> tables = new ArrayList<>();
    public final String source;

    private final EmitterPlan plan;
    private final EffectEmitter emitter;
    private final StringBuilder text = new StringBuilder(FUNCTIONS);

    public ClosedFormGlsl(EmitterPlan plan, int channelLength) {
        this.plan = plan;
        this.channelLength = channelLength;
        emitter = plan.emitter;
        tablesStart = channelLength * plan.channelCount;
        line("int slot = (index + int(u_particles[0].y)) % " + channelLength);
        line("float birth = " + channel(Channels.BIRTH));
        line("float death = " + channel(Channels.DEATH));
        line("float now = u_particles[0].x");
        line("if (death <= now) return false");
        line("float age = (now - birth) * " + Clock.MOMENT_SECONDS);
        line("float life = (death - birth) * " + Clock.MOMENT_SECONDS);
        line("float t = (now - birth) / (death - birth)");
        line("float scale = u_particles[1].w");
        fly();
        shape();
        paint();
        source = text.append("    return true;\n}\n").toString();
    }

    private void fly() {
        boolean local = emitter.isLocal();
        line("float own = " + (local ? "1.0" : "scale"));
        line("vec3 launch = " + vector(Channels.VELOCITY));
        line("vec3 pull = own * vec3(" + number(plan.acceleration[0]) + ", " + number(plan.acceleration[1]) + ", "
                + number(plan.acceleration[2]) + ")");
        String lived = "age / " + number(plan.longestLife);
        line("float coasted = " + (plan.coasted == null ? "age" : smooth(plan.coasted, lived)));
        line("float fallen = " + (plan.fallen == null ? "0.5 * age * age" : smooth(plan.fallen, lived)));
        line("vec3 place = " + vector(Channels.POSITION) + " + launch * coasted + pull * fallen");
        line("vec3 velocity = launch * (1.0 - " + number(emitter.drag()) + " * coasted) + pull * coasted");
        if (plan.speed != null) {
            line("place += " + vector(plan.launchChannel) + " * " + integral(plan.speed));
            line("velocity += " + vector(plan.launchChannel) + " * " + value(plan.speed));
        }
        for (int axis = 0; axis < 3; axis++) {
            LifetimeTrack drift = plan.drift[axis];
            if (drift != null) {
                line("place[" + axis + "] += own * " + integral(drift));
                line("velocity[" + axis + "] += own * " + value(drift));
            }
        }
        if (plan.orbit.length > 0) {
            String turned = local ? "" : "particleTurned";
            line("float phase = radians(mod(" + value(plan.orbit[1]) + " + " + integral(plan.orbit[2]) + ", 360.0))");
            line("vec2 arm = own * " + value(plan.orbit[0]) + " * vec2(cos(phase), sin(phase))");
            line("place += " + turned + "(vec3(arm, 0.0))");
            line("velocity += " + turned + "(vec3(-arm.y, arm.x, 0.0)) * radians(" + value(plan.orbit[2]) + ")");
        }
        if (local) {
            line("place = particleTurned(place) * scale + u_particles[1].xyz");
            line("velocity = particleTurned(velocity) * scale");
        }
    }

    private void shape() {
        AppearancePlan appearance = plan.appearance;
        line("positionWidth = vec4(place, scale * " + value(appearance.width) + ")");
        line("float height = "
                + (appearance.height == null
                        ? "positionWidth.w * " + number(emitter.aspect())
                        : "scale * " + value(appearance.height)));
        line("float degreesTurned = " + (appearance.angle == null ? "0.0" : value(appearance.angle))
                + (appearance.spin == null ? "" : " + " + integral(appearance.spin))
                + (appearance.bearingChannel == Channels.NONE ? "" : " + " + channel(appearance.bearingChannel)));
        line("float frame = "
                + (appearance.frame == null
                        ? "0.0"
                        : "floor(" + value(appearance.frame) + " + age * " + number(emitter.frameRate()) + ")"));
        line("heightAngleFrame = vec3(height, radians(degreesTurned), floor(mod(frame + 0.5, "
                + number(emitter.frameCount()) + ")))");
        line("axis = "
                + (emitter.facing() == Facing.FLAT
                        ? "particleTurned(vec3(0.0, 1.0, 0.0))"
                        : "-velocity * max(" + AppearancePlan.SHORTEST_TRAIL_SECONDS + ", min("
                                + number(emitter.stretch()) + ", age))"));
        line("shading = vec4(" + (appearance.emissive == null ? "1.0" : value(appearance.emissive)) + ", age, vec2("
                + (appearance.dissolve == null ? "0.0" : value(appearance.dissolve)) + "))");
    }

    private void paint() {
        AppearancePlan appearance = plan.appearance;
        String alpha = appearance.alpha != null
                ? value(appearance.alpha)
                : nearest(bits(appearance.colors, 24, 255)) + " / 255.0";
        line("color = particleRounded(vec4(particleBytes(" + nearest(bits(appearance.colors, 0, PackedColors.RGB))
                + "), " + alpha + "))");
        if (appearance.otherColors != null) {
            line("color.rgb = mix(color.rgb, particleBytes("
                    + nearest(bits(appearance.otherColors, 0, PackedColors.RGB)) + "), particleBytes("
                    + channel(appearance.mixChannel) + "))");
        }
        if (appearance.rgb.length > 0) {
            line("color = particleRounded(color) * particleRounded(vec4(" + value(appearance.rgb[0]) + ", "
                    + value(appearance.rgb[1]) + ", " + value(appearance.rgb[2]) + ", 1.0))");
        }
        if (appearance.tintChannel != Channels.NONE) {
            line("color = particleRounded(color) * vec4(particleBytes(" + channel(appearance.tintChannel) + "), 1.0)");
        }
        line("color = particleRounded(particleRounded(color) * u_particles[3])");
    }

    private static float[] bits(int[] colors, int shift, int mask) {
        float[] table = new float[colors.length];
        for (int i = 0; i < table.length; i++) {
            table[i] = (float) ((colors[i] >>> shift) & mask);
        }
        return table;
    }

    private String value(LifetimeTrack track) {
        return track.curve == null
                ? base(track)
                : "(" + base(track) + " + " + change(track) + " * "
                        + (track.straight ? "t" : nearest(track.curve.values)) + ")";
    }

    private String integral(LifetimeTrack track) {
        return "(" + base(track) + " * age"
                + (track.area == null ? "" : " + " + change(track) + " * life * " + smooth(track.area, "t")) + ")";
    }

    private String base(LifetimeTrack track) {
        return track.baseChannel == Channels.NONE ? number(track.fixedBase) : channel(track.baseChannel);
    }

    private String change(LifetimeTrack track) {
        return track.changeChannel == Channels.NONE ? number(track.fixedChange) : channel(track.changeChannel);
    }

    private String nearest(float[] table) {
        return "particleNearest(" + offsetOf(table) + ", t)";
    }

    private String smooth(LookupTable table, String t) {
        return "particleSmooth(" + offsetOf(table.values) + ", " + t + ")";
    }

    private int offsetOf(float[] table) {
        if (!tables.contains(table)) {
            tables.add(table);
        }
        return tablesStart + LookupTable.SIZE * tables.indexOf(table);
    }

    private String vector(int first) {
        return "vec3(" + channel(first) + ", " + channel(first + 1) + ", " + channel(first + 2) + ")";
    }

    private String channel(int channel) {
        return "particleData(slot + " + channel * channelLength + ")";
    }

    private void line(String statement) {
        text.append("    ").append(statement).append(";\n");
    }

    /** A float on any platform, some of which write a whole one without its point. */
    private static String number(float value) {
        return "float(" + value + ")";
    }
}

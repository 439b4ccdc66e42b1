package dev.karakuri.content;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.internal.effects.Ambience;
import dev.karakuri.content.internal.effects.Blasts;
import dev.karakuri.content.internal.effects.EffectTextures;
import dev.karakuri.content.internal.effects.Flames;
import dev.karakuri.content.internal.effects.Spells;
import dev.karakuri.content.internal.effects.Weapons;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Effects that are ready for a game, in metres, with their textures. Each is made when first asked for, and
 * then shared. Every method may be called from any thread.
 */
public final class BuiltinEffects {
    /** One effect, made once. */
    private static final class Entry {
        final String name;
        private final Supplier<Effect> recipe;
        private @Nullable Loaded<Effect> made;

        Entry(String name, Supplier<Effect> recipe) {
            this.name = name;
            this.recipe = recipe;
        }

        synchronized Loaded<Effect> get() {
            if (made == null) {
                made = withImages(recipe.get());
            }
            return made;
        }
    }

    private static final List<Entry> ALL = List.of(
            new Entry("explosion", Blasts::explosion),
            new Entry("fireworks", Blasts::fireworks),
            new Entry("fire", Flames::fire),
            new Entry("smoke", Flames::smoke),
            new Entry("sparks", Flames::sparks),
            new Entry("fireflies", Ambience::fireflies),
            new Entry("snow", Ambience::snow),
            new Entry("slash", Weapons::slash),
            new Entry("hit-spark", Weapons::hitSpark),
            new Entry("muzzle-flash", Weapons::muzzleFlash),
            new Entry("heal", Spells::heal),
            new Entry("portal", Spells::portal),
            new Entry("lightning", Spells::lightning),
            new Entry("dust", Weapons::dust),
            new Entry("flash", Weapons::flash));
    private static final List<String> NAMES =
            List.of(ALL.stream().map(entry -> entry.name).toArray(String[]::new));

    private BuiltinEffects() {}

    /** The names that {@link #named} takes. */
    public static List<String> names() {
        return NAMES;
    }

    /** The effect that the method of this name gives; {@code hit-spark} is {@link #hitSpark}. */
    public static Loaded<Effect> named(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException("name is \"" + name + "\"; need one of " + String.join(", ", NAMES));
        }
        return ALL.get(NAMES.indexOf(name)).get();
    }

    /** A flash, a fireball about 2 m across at the origin, sparks, a shock ring and smoke, over two seconds. */
    public static Loaded<Effect> explosion() {
        return named("explosion");
    }

    /** One rocket, which bursts 15 m up after 1.1 s, about 9 m across. The seed chooses its colour. */
    public static Loaded<Effect> fireworks() {
        return named("fireworks");
    }

    /** A camp fire about 0.6 m wide and 1 m tall, with embers. It loops, and is burning at time 0. */
    public static Loaded<Effect> fire() {
        return named("fire");
    }

    /** A column of smoke about 4 m tall that leans with the wind toward +X. It loops, and stands at time 0. */
    public static Loaded<Effect> smoke() {
        return named("smoke");
    }

    /** A spray of sparks about 1 m tall that bounce on the ground. It loops, and is flying at time 0. */
    public static Loaded<Effect> sparks() {
        return named("sparks");
    }

    /** Fireflies that wander and blink over a square of 10 m, up to 2.5 m high. It loops, and is full at time 0. */
    public static Loaded<Effect> fireflies() {
        return named("fireflies");
    }

    /** Snow that falls from 6 m over a square of 10 m and melts on the ground. It loops, and is full at time 0. */
    public static Loaded<Effect> snow() {
        return named("snow");
    }

    /** A blade's trail for a quarter of a second. Given a target, it follows hilt and tip; alone, it sweeps a blade of 1.2 m round the origin, through +Z. */
    public static Loaded<Effect> slash() {
        return named("slash");
    }

    /** The flare, ring and sparks of a blow, about 1 m across, with a light. */
    public static Loaded<Effect> hitSpark() {
        return named("hit-spark");
    }

    /** One shot's flame, 0.7 m long toward +Z, with sparks, smoke and a light. */
    public static Loaded<Effect> muzzleFlash() {
        return named("muzzle-flash");
    }

    /** A circle on the ground and a column of light about a character who stands at the origin, for two seconds. */
    public static Loaded<Effect> heal() {
        return named("heal");
    }

    /** A vortex 2.3 m across that stands on the origin and faces +Z. It loops, and is open at time 0. */
    public static Loaded<Effect> portal() {
        return named("portal");
    }

    /** A bolt that strikes the origin for half a second and scorches the ground. It comes from the target, 3.5 m up unless one is given. */
    public static Loaded<Effect> lightning() {
        return named("lightning");
    }

    /** The puff and grit of a footfall or a landing, about 1 m across, lit by the scene. */
    public static Loaded<Effect> dust() {
        return named("dust");
    }

    /** A warm light that reaches 12 m and dies in 0.6 s, to play beside an explosion. */
    public static Loaded<Effect> flash() {
        return named("flash");
    }

    private static Loaded<Effect> withImages(Effect effect) {
        Map<String, ArgbImage> images = new LinkedHashMap<>();
        for (EffectEmitter emitter : effect.emitters()) {
            emitter.imageNames().forEach(name -> images.computeIfAbsent(name, EffectTextures::paint));
        }
        return Loaded.of(effect, images, List.of());
    }
}

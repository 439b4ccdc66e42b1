package dev.karakuri.content;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.internal.effects.Ambience;
import dev.karakuri.content.internal.effects.Blasts;
import dev.karakuri.content.internal.effects.EffectTextures;
import dev.karakuri.content.internal.effects.Flames;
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
            new Entry("snow", Ambience::snow));
    private static final List<String> NAMES =
            List.of(ALL.stream().map(entry -> entry.name).toArray(String[]::new));

    private BuiltinEffects() {}

    /** The names that {@link #named} takes. */
    public static List<String> names() {
        return NAMES;
    }

    /** The effect that the method of this name gives. */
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

    private static Loaded<Effect> withImages(Effect effect) {
        Map<String, ArgbImage> images = new LinkedHashMap<>();
        for (EffectEmitter emitter : effect.emitters()) {
            emitter.textures().forEach(name -> images.computeIfAbsent(name, EffectTextures::paint));
        }
        return Loaded.of(effect, images, List.of());
    }
}

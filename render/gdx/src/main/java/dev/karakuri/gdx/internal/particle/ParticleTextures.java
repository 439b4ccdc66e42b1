package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The textures of the effects that a renderer knows, by effect and name. It owns nothing on the GPU. */
public final class ParticleTextures {
    /** What the importer of libGDX's effects adds to the name of a premultiplied image that is only added. */
    private static final String AS_LIGHT = " as light";

    private static final class Known {
        final Map<String, ParticleRegion> regions = new HashMap<>();
        Map<String, ArgbImage> images = Map.of();

        /** By name, the image as emitters that premultiply it see it, and as the others do. */
        final Map<String, ParticleAtlas.Entry> straight = new HashMap<>();

        final Map<String, ParticleAtlas.Entry> premultiplied = new HashMap<>();
    }

    private final Map<Effect, Known> effects = new LinkedHashMap<>();
    private int revision;

    public void add(Loaded<Effect> loaded) {
        Known known = effects.computeIfAbsent(loaded.asset(), effect -> new Known());
        if (known.images.equals(loaded.images())) {
            return;
        }
        known.images = loaded.images();
        known.straight.clear();
        known.premultiplied.clear();
        for (EffectEmitter emitter : loaded.asset().emitters()) {
            for (String name : emitter.imageNames()) {
                ArgbImage image = loaded.images().get(name);
                if (image != null) {
                    entries(known, emitter)
                            .put(name, new ParticleAtlas.Entry(image, emitter.blend() == Blend.PREMULTIPLIED));
                }
            }
        }
        revision++;
    }

    private static Map<String, ParticleAtlas.Entry> entries(Known known, EffectEmitter emitter) {
        return emitter.blend() == Blend.PREMULTIPLIED ? known.premultiplied : known.straight;
    }

    public void remove(Effect effect) {
        if (effects.remove(effect) != null) {
            revision++;
        }
    }

    public void set(Effect effect, String name, TextureRegion region) {
        List<String> uses = effect.emitters().stream()
                .flatMap(emitter -> emitter.textures().stream())
                .filter(used -> used.equals(name) || used.equals(name + AS_LIGHT))
                .collect(Collectors.toList());
        if (uses.isEmpty()) {
            throw new IllegalArgumentException("name is \"" + name + "\"; need a texture that the effect names");
        }
        Known known = effects.computeIfAbsent(effect, unused -> new Known());
        uses.forEach(used -> known.regions.put(used, new ParticleRegion.Callers(region)));
    }

    /** Whether a caller's region may make the effect's quads taller than its bounds allow for. */
    public boolean mayOutgrowBounds(Effect effect) {
        Known known = effects.get(effect);
        return effect.isPlanar() && known != null && !known.regions.isEmpty();
    }

    /** A number that changes whenever the atlas must be packed again. */
    int revision() {
        return revision;
    }

    ParticleAtlas pack() {
        Set<ParticleAtlas.Entry> entries = new LinkedHashSet<>();
        for (Known known : effects.values()) {
            entries.addAll(known.straight.values());
            entries.addAll(known.premultiplied.values());
        }
        return new ParticleAtlas(entries);
    }

    /** The region of an image that an emitter names, or the soft dot's if there is none of that name. */
    ParticleRegion region(ParticleAtlas atlas, Effect effect, EffectEmitter emitter, String name) {
        Known known = effects.get(effect);
        if (known == null) {
            throw new IllegalStateException("the emitter \"" + emitter.name() + "\" needs the texture \"" + name
                    + "\"; add its effect to the renderer first");
        }
        ParticleRegion callers = known.regions.get(name);
        return callers != null ? callers : atlas.region(entries(known, emitter).get(name));
    }
}

package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Quantity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Each key of an emitter in our JSON, with how it is read and written side by side, so that neither is forgotten. */
public final class EmitterKeys {
    interface Reader {
        EmitterBuilder read(EmitterBuilder builder, JsonTree value) throws AssetException;
    }

    /** For a key that may name another file. */
    public interface LoadingReader {
        EmitterBuilder read(EmitterBuilder builder, JsonTree value, LoadContext loading) throws AssetException;
    }

    /** Gives maps, lists, strings, numbers and booleans; or null for nothing. */
    interface Writer {
        @Nullable
        Object write(EffectEmitter emitter);
    }

    private interface Setter<T> {
        EmitterBuilder set(EmitterBuilder builder, T value);
    }

    private interface TripleSetter<T> {
        EmitterBuilder set(EmitterBuilder builder, T first, T second, T third);
    }

    private interface QuantityGetter {
        @Nullable
        Quantity get(EffectEmitter emitter);
    }

    public record Key(String name, LoadingReader reader, Writer writer) {
        Key(String name, Reader reader, Writer writer) {
            this(name, (builder, value, loading) -> reader.read(builder, value), writer);
        }
    }

    private static final List<String> AXES = List.of("x", "y", "z");
    private static final Quantity ZERO = Quantity.of(0);

    public static final List<Key> ALL = List.of(
            new Key("capacity", (builder, value) -> builder.capacity(value.asInt()), EffectEmitter::capacity),
            new Key("parent", JsonParts::readParent, JsonParts::writeParent),
            quantity("delay", EmitterBuilder::delay, EffectEmitter::delay),
            quantity("duration", EmitterBuilder::duration, EffectEmitter::duration),
            flag("looping", EmitterBuilder::looping, EffectEmitter::isLooping),
            quantity("rest", EmitterBuilder::rest, EffectEmitter::rest),
            quantity("rate", EmitterBuilder::rate, EffectEmitter::rate),
            number("ratePerDistance", EmitterBuilder::ratePerDistance, EffectEmitter::ratePerDistance),
            new Key("minimum", (builder, value) -> builder.minimum(value.asInt()), EffectEmitter::minimum),
            new Key("bursts", JsonParts::readBursts, JsonParts::writeBursts),
            quantity("life", EmitterBuilder::life, EffectEmitter::life),
            quantity("startAge", EmitterBuilder::startAge, EffectEmitter::startAge),
            new Key(
                    "spawn",
                    (builder, value) -> builder.spawn(JsonSpawns.read(value)),
                    emitter -> JsonSpawns.write(emitter.spawn())),
            triple("spawnScale", AXES, Quantity.of(1), EmitterBuilder::spawnScale, EffectEmitter::spawnScale),
            triple("offset", AXES, ZERO, EmitterBuilder::offset, EffectEmitter::offset),
            quantity("along", EmitterBuilder::along, EffectEmitter::along),
            quantity("swing", EmitterBuilder::swing, EffectEmitter::swing),
            flag("local", EmitterBuilder::local, EffectEmitter::isLocal),
            number("inheritVelocity", EmitterBuilder::inheritVelocity, EffectEmitter::inheritVelocity),
            quantity("speed", EmitterBuilder::speed, EffectEmitter::speed),
            new Key("direction", JsonParts::readDirection, JsonParts::writeDirection),
            quantity("heading", EmitterBuilder::heading, EffectEmitter::heading),
            vector("gravity", EmitterBuilder::gravity, EffectEmitter::gravity),
            number("drag", EmitterBuilder::drag, EffectEmitter::drag),
            vector("wind", EmitterBuilder::wind, EffectEmitter::wind),
            triple("drift", AXES, ZERO, EmitterBuilder::drift, EffectEmitter::drift),
            triple("orbit", List.of("radius", "angle", "spin"), ZERO, EmitterBuilder::orbit, EffectEmitter::orbit),
            new Key("forces", JsonParts::readForces, JsonParts::writeForces),
            new Key("thrusts", JsonParts::readThrusts, JsonParts::writeThrusts),
            new Key("impact", JsonParts::readImpact, JsonParts::writeImpact),
            quantity("size", EmitterBuilder::size, EffectEmitter::size),
            quantity("height", EmitterBuilder::height, EffectEmitter::height),
            number("aspect", EmitterBuilder::aspect, EffectEmitter::aspect),
            quantity("angle", EmitterBuilder::angle, EffectEmitter::angle),
            quantity("spin", EmitterBuilder::spin, EffectEmitter::spin),
            flag("aligned", EmitterBuilder::aligned, EffectEmitter::isAligned),
            quantity("alpha", EmitterBuilder::alpha, EffectEmitter::alpha),
            new Key("color", JsonParts::readColor, JsonParts::writeColor),
            triple("rgb", List.of("red", "green", "blue"), Quantity.of(1), EmitterBuilder::rgb, EffectEmitter::rgb),
            new Key(
                    "palette",
                    JsonParts::readPalette,
                    emitter -> emitter.palette().stream().map(JsonValues::write).toList()),
            flag("inheritColor", EmitterBuilder::inheritColor, EffectEmitter::inheritsColor),
            new Key(
                    "blend",
                    (builder, value) -> builder.blend(value.asEnum(Blend.class)),
                    emitter -> JsonTree.nameOf(emitter.blend())),
            new Key(
                    "facing",
                    (builder, value) -> builder.facing(value.asEnum(Facing.class)),
                    emitter -> JsonTree.nameOf(emitter.facing())),
            new Key(
                    "geometry",
                    (builder, value, loading) -> builder.geometry(JsonGeometries.read(value, loading)),
                    emitter -> JsonGeometries.write(emitter.geometry())),
            quantity("tumble", EmitterBuilder::tumble, EffectEmitter::tumble),
            new Key("shading", JsonShading::read, JsonShading::write),
            flag("sorted", EmitterBuilder::sorted, EffectEmitter::isSorted),
            new Key("light", JsonShading::readLight, JsonShading::writeLight),
            number("stretch", EmitterBuilder::stretch, EffectEmitter::stretch),
            number("softness", EmitterBuilder::softness, EffectEmitter::softness),
            new Key("textures", JsonParts::readTextures, EffectEmitter::textures),
            flag("regionAspect", EmitterBuilder::regionAspect, EffectEmitter::takesRegionAspect),
            flag("premultipliedRegion", EmitterBuilder::premultipliedRegion, EffectEmitter::hasPremultipliedRegion),
            new Key("grid", JsonParts::readGrid, emitter -> List.of(emitter.columns(), emitter.rows())),
            quantity("frame", EmitterBuilder::frame, EffectEmitter::frame),
            number("frameRate", EmitterBuilder::frameRate, EffectEmitter::frameRate));

    private EmitterKeys() {}

    public static List<String> names() {
        return Stream.concat(Stream.of("name"), ALL.stream().map(Key::name)).toList();
    }

    private static Key flag(String name, Setter<Boolean> setter, Writer getter) {
        return new Key(name, (builder, value) -> setter.set(builder, value.asBoolean()), getter);
    }

    private static Key number(String name, Setter<Float> setter, Writer getter) {
        return new Key(name, (builder, value) -> setter.set(builder, value.asFloat()), getter);
    }

    private static Key quantity(String name, Setter<Quantity> setter, QuantityGetter getter) {
        return new Key(name, (builder, value) -> setter.set(builder, JsonValues.quantity(value)), emitter -> {
            Quantity quantity = getter.get(emitter);
            return quantity == null ? null : JsonValues.write(quantity);
        });
    }

    private static Key vector(String name, TripleSetter<Float> setter, Function<EffectEmitter, Vector3fc> getter) {
        Reader reader = (builder, value) -> {
            float[] vector = value.asFloats(3);
            return setter.set(builder, vector[0], vector[1], vector[2]);
        };
        return new Key(name, reader, emitter -> JsonValues.write(getter.apply(emitter)));
    }

    private static Key triple(
            String name,
            List<String> parts,
            Quantity fallback,
            TripleSetter<Quantity> setter,
            Function<EffectEmitter, List<Quantity>> getter) {
        Reader reader = (builder, value) -> {
            value.allowOnly(parts);
            List<Quantity> read = new ArrayList<>();
            for (String part : parts) {
                read.add(value.has(part) ? JsonValues.quantity(value.get(part)) : fallback);
            }
            return setter.set(builder, read.get(0), read.get(1), read.get(2));
        };
        return new Key(name, reader, emitter -> {
            Map<String, Object> written = new LinkedHashMap<>();
            for (int i = 0; i < parts.size(); i++) {
                Quantity quantity = getter.apply(emitter).get(i);
                if (!quantity.equals(fallback)) {
                    written.put(parts.get(i), JsonValues.write(quantity));
                }
            }
            return written;
        });
    }
}

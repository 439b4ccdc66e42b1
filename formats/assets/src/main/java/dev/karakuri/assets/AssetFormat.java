package dev.karakuri.assets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A file format: how to know its files by their content, and how to read each type of asset that they may hold.
 * Immutable; its recognizers and readers may be called from several threads at once.
 *
 * <pre>{@code
 * AssetFormat levels = AssetFormat.builder("level", file -> file.startsWith("LEVL"))
 *         .reads(Level.class, (source, name) -> Loaded.of(Level.parse(source.read(name))))
 *         .build();
 * }</pre>
 */
public final class AssetFormat {
    private final String name;
    private final Recognizer recognizer;
    private final Map<Class<?>, Part> parts;

    /** Tells something of a file by its content. */
    @FunctionalInterface
    public interface Recognizer {
        /** Whether it holds for this file. It is asked of files of every kind, so it should read little. */
        boolean recognizes(FileProbe file) throws AssetException;
    }

    /**
     * Loads a file.
     *
     * @param <T> what it gives
     */
    @FunctionalInterface
    public interface Reader<T> {
        /** Loads the file {@code name} of {@code source}, with whatever it names there. */
        Loaded<T> read(AssetSource source, String name) throws AssetException;
    }

    private record Part(Recognizer present, Reader<? extends List<?>> reader) {}

    private AssetFormat(Builder builder) {
        name = builder.name;
        recognizer = builder.recognizer;
        parts = new LinkedHashMap<>(builder.parts);
    }

    /** Starts a format that messages call {@code name}, such as {@code PMX}. */
    public static Builder builder(String name, Recognizer recognizer) {
        return new Builder(name, recognizer);
    }

    /** What messages call it. */
    public String name() {
        return name;
    }

    /** The types of asset that this file holds, the chief one first; empty if the file is not of this format. */
    public List<Class<?>> typesIn(FileProbe file) throws AssetException {
        if (!recognizer.recognizes(file)) {
            return List.of();
        }
        List<Class<?>> types = new ArrayList<>();
        for (Map.Entry<Class<?>, Part> part : parts.entrySet()) {
            if (part.getValue().present.recognizes(file)) {
                types.add(part.getKey());
            }
        }
        return List.copyOf(types);
    }

    /**
     * Loads every asset of a type from a file of this format, in the file's order.
     *
     * @throws IllegalArgumentException if the format has no reader for {@code type}
     */
    public <T> Loaded<List<T>> readAll(AssetSource source, String name, Class<T> type) throws AssetException {
        Part part = parts.get(type);
        if (part == null) {
            throw new IllegalArgumentException("type is " + type.getName() + "; need one that " + this + " reads");
        }
        Loaded<? extends List<?>> all = part.reader.read(source, name);
        return Loaded.of(all.asset().stream().map(type::cast).toList(), all.images(), all.warnings());
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects a format's readers, one for each type. The first type that a file holds is its chief one. For one thread. */
    public static final class Builder {
        private final String name;
        private final Recognizer recognizer;
        private final Map<Class<?>, Part> parts = new LinkedHashMap<>();

        private Builder(String name, Recognizer recognizer) {
            this.name = Objects.requireNonNull(name, "name");
            this.recognizer = Objects.requireNonNull(recognizer, "recognizer");
        }

        /** Adds a type of which every file holds one. */
        public <T> Builder reads(Class<T> type, Reader<T> reader) {
            return reads(type, file -> true, reader);
        }

        /** Adds a type of which some files hold one: a model, say, where a file has a mesh. */
        public <T> Builder reads(Class<T> type, Recognizer present, Reader<T> reader) {
            Objects.requireNonNull(reader, "reader");
            return readsAll(type, present, (source, file) -> {
                Loaded<T> one = reader.read(source, file);
                return Loaded.of(List.of(one.asset()), one.images(), one.warnings());
            });
        }

        /** Adds a type of which some files hold any number: the named clips of a model or a motion library, say. */
        public <T> Builder readsAll(Class<T> type, Recognizer present, Reader<List<T>> reader) {
            Part part = new Part(Objects.requireNonNull(present, "present"), Objects.requireNonNull(reader, "reader"));
            if (parts.putIfAbsent(Objects.requireNonNull(type, "type"), part) != null) {
                throw new IllegalArgumentException("type is " + type.getName() + "; need one that has no reader yet");
            }
            return this;
        }

        /**
         * The format.
         *
         * @throws IllegalStateException if it has no reader
         */
        public AssetFormat build() {
            if (parts.isEmpty()) {
                throw new IllegalStateException("the format " + name + " has no reader; need at least one");
            }
            return new AssetFormat(this);
        }
    }
}

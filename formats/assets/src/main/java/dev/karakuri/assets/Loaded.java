package dev.karakuri.assets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a load returns: the asset, the images that it names, and the warnings. Immutable.
 *
 * @param <T> the kind of asset
 */
public final class Loaded<T> {
    private final T asset;
    private final Map<String, ArgbImage> images;
    private final List<Problem> warnings;

    private Loaded(T asset, Map<String, ArgbImage> images, List<Problem> warnings) {
        this.asset = asset;
        this.images = Collections.unmodifiableMap(new LinkedHashMap<>(images));
        this.warnings = List.copyOf(warnings);
    }

    /** An asset with no images and no warnings. */
    public static <T> Loaded<T> of(T asset) {
        return new Loaded<>(asset, Map.of(), List.of());
    }

    /** An asset with its images and warnings. The map and the list are copied. */
    public static <T> Loaded<T> of(T asset, Map<String, ArgbImage> images, List<Problem> warnings) {
        return new Loaded<>(asset, images, warnings);
    }

    /** The asset itself. */
    public T asset() {
        return asset;
    }

    /** The images by the names that the asset gives them. One that could not be read is absent, and has a warning. */
    public Map<String, ArgbImage> images() {
        return images;
    }

    /** What was repaired or left out, in the order found. */
    public List<Problem> warnings() {
        return warnings;
    }

    /** What a further step makes of the asset, with this load's warnings before the step's own. */
    public <R> Loaded<R> then(Function<? super T, Loaded<R>> step) {
        Loaded<R> next = step.apply(asset);
        List<Problem> all = new ArrayList<>(warnings);
        all.addAll(next.warnings);
        return new Loaded<>(next.asset, next.images, all);
    }
}

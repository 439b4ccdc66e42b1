package dev.karakuri.gltf.internal.export.source;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes to some values of a file's JSON, which are made as it is copied. */
final class JsonEdits {
    private final IdentityHashMap<JsonTree, Integer> numbers = new IdentityHashMap<>();
    private final Set<JsonTree> omitted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<JsonTree, JsonObject> copies = new IdentityHashMap<>();

    void replace(JsonTree value, int number) {
        numbers.put(value, number);
    }

    /** Leaves out a member or an element. A list that loses all its elements goes too, as glTF has no empty ones. */
    void omit(@Nullable JsonTree value) {
        if (value != null) {
            omitted.add(value);
        }
    }

    boolean omits(JsonTree value) {
        return omitted.contains(value);
    }

    /** Copies an object's members. Those of an extension that is not kept are left out. */
    void copy(JsonTree object, JsonObject dest) throws AssetException {
        copies.put(object, dest);
        for (Map.Entry<String, JsonTree> member : object.asMap().entrySet()) {
            String key = member.getKey();
            JsonTree value = member.getValue();
            if (omits(value) || (key.equals("extensions") && !value.isObject())) {
                continue;
            }
            if (key.equals("extensions")) {
                value.asMap()
                        .forEach((name, extension) ->
                                omit(KeptExtensions.keeps(name) && extension.isObject() ? null : extension));
            }
            Integer number = numbers.get(value);
            if (number != null) {
                dest.put(key, number);
            } else if (value.isObject()) {
                copy(value, dest.object(key));
            } else if (value.isArray() && !value.asList().isEmpty()) {
                copyElements(value, dest, key);
            } else {
                dest.put(key, value);
            }
        }
    }

    /** Where an object has been copied to. */
    JsonObject copyOf(JsonTree object) {
        return Objects.requireNonNull(copies.get(object));
    }

    private void copyElements(JsonTree list, JsonObject dest, String key) throws AssetException {
        for (JsonTree element : list.asList()) {
            if (omits(element)) {
                continue;
            }
            if (element.isObject()) {
                copy(element, dest.array(key).addObject());
            } else {
                dest.array(key).add(element);
            }
        }
    }
}

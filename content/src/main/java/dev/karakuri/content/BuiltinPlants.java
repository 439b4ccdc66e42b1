package dev.karakuri.content;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.internal.props.Props;
import dev.karakuri.scene.spi.Prop;
import java.util.List;

/** The plants and props of scene files as plain models, to stand in for a game's own. Any thread may call. */
public final class BuiltinPlants {
    private BuiltinPlants() {}

    /** What {@link #named} takes. */
    public static List<String> names() {
        return List.of("fir", "oak", "birch", "cherry", "bush", "rock", "grass", "flowers", "lantern", "firepit");
    }

    /**
     * Generates the model of that name, with vertex colours and its foot at the origin. Keep what you get.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Loaded<CharacterModel> named(String name) {
        Prop prop = Props.make(name);
        if (prop == null) {
            throw new IllegalArgumentException("name is \"" + name + "\"; need one of " + names());
        }
        return prop.mesh(0, 0).toModel(SurfaceMaterial.Shading.PBR);
    }
}

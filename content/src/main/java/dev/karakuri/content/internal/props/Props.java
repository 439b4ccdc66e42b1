package dev.karakuri.content.internal.props;

import dev.karakuri.scene.spi.Noise;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.PropMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The built-in props by name. */
public final class Props {
    private static final int VARIANTS = 3;

    private interface Generator {
        PropMesh mesh(long seed, int level);
    }

    private Props() {}

    /** Generates the prop, or returns null if none has that name. */
    public static @Nullable Prop make(String name) {
        return switch (name) {
            case "fir" -> prop(Conifer::mesh, VARIANTS, Conifer.WIDTH);
            case "oak" -> leafy(new Broadleaf(4f, 2.4f, 2f, 13, 0.22f, 0x5E463A, 0x1C4632, 0x74AA4E, 0.24f, 0));
            case "birch" -> leafy(new Broadleaf(4.3f, 1.4f, 2.2f, 12, 0.1f, 0xDCD6CC, 0x38622E, 0xB4C858, 0.17f, 0));
            case "cherry" ->
                leafy(new Broadleaf(3.2f, 2.3f, 1.5f, 30, 0.17f, 0x4C3436, 0xA85484, 0xFFD2E0, 0.13f, 0.33f));
            case "bush" -> leafy(new Broadleaf(0.3f, 0.7f, 0.5f, 6, 0, 0, 0x1C4834, 0x62A050, 0.1f, 0));
            case "rock" -> prop(Rock::mesh, VARIANTS, Rock.WIDTH);
            case "grass" -> prop(Undergrowth::grass, VARIANTS, Undergrowth.WIDTH);
            case "flowers" -> prop(Undergrowth::flowers, VARIANTS, Undergrowth.WIDTH);
            case "lantern" -> prop((seed, level) -> Camp.lantern(level), 1, Camp.WIDTH);
            case "firepit" -> prop(Camp::firePit, 1, Camp.WIDTH);
            default -> null;
        };
    }

    private static Prop leafy(Broadleaf shape) {
        return prop(shape::mesh, VARIANTS, shape.width());
    }

    private static Prop prop(Generator generator, int count, float footprint) {
        List<List<PropMesh>> variants = new ArrayList<>();
        for (int variant = 0; variant < count; variant++) {
            long seed = Noise.hash(1, variant, 0);
            variants.add(IntStream.range(0, Prop.LEVELS)
                    .mapToObj(level -> generator.mesh(seed, level))
                    .toList());
        }
        return new Prop(variants, footprint);
    }
}

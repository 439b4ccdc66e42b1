package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Particle images on shelves, premultiplied and with mipmaps. Each starts on a texel of the smallest mipmap and has one
 * such texel of its own edge around it, so that no level mixes two images; libGDX's packer does not align them.
 */
final class ParticleAtlas implements Disposable {
    record Entry(ArgbImage image, boolean isPremultiplied) {}

    private record Place(Entry entry, int x, int y) {}

    private static final int PAGE_SIDE = 2048;
    private static final int SMALLEST_LEVEL = 4;
    private static final int MARGIN = 1 << SMALLEST_LEVEL;
    private static final int DOT_SIDE = 32;

    private final Entry dot = new Entry(softDot(), false);
    private final Entry white = new Entry(ArgbImage.wrap(1, 1, new int[] {-1}), false);
    private final List<GpuTexture> pages = new ArrayList<>();
    private final IdentityHashMap<ArgbImage, ParticleRegion> straight = new IdentityHashMap<>();
    private final IdentityHashMap<ArgbImage, ParticleRegion> premultiplied = new IdentityHashMap<>();

    /** Packs and uploads the entries. It changes the texture bound to unit 0. */
    ParticleAtlas(Collection<Entry> entries) {
        List<Entry> tallestFirst = new ArrayList<>(entries);
        tallestFirst.add(dot);
        tallestFirst.add(white);
        tallestFirst.sort(Comparator.comparingInt(entry -> -entry.image.height()));
        List<Place> page = new ArrayList<>();
        int x = 0;
        int y = 0;
        int bottom = 0;
        for (Entry entry : tallestFirst) {
            if (x + room(entry.image.width()) > PAGE_SIDE) {
                x = 0;
                y = bottom;
            }
            if (y + room(entry.image.height()) > PAGE_SIDE && !page.isEmpty()) {
                upload(page);
                page.clear();
                x = 0;
                y = 0;
                bottom = 0;
            }
            page.add(new Place(entry, x, y));
            x += room(entry.image.width());
            bottom = Math.max(bottom, y + room(entry.image.height()));
        }
        upload(page);
    }

    /** An entry's region, or the soft dot's for null. */
    ParticleRegion region(@Nullable Entry entry) {
        Entry shown = entry == null ? dot : entry;
        return Objects.requireNonNull((shown.isPremultiplied ? premultiplied : straight).get(shown.image));
    }

    /** What a mesh without a texture is drawn with. */
    ParticleRegion white() {
        return region(white);
    }

    private static int room(int side) {
        return (side + 3 * MARGIN - 1) / MARGIN * MARGIN;
    }

    private void upload(List<Place> places) {
        int width = places.stream()
                .mapToInt(place -> place.x + room(place.entry.image.width()))
                .max()
                .orElseThrow();
        int height = places.stream()
                .mapToInt(place -> place.y + room(place.entry.image.height()))
                .max()
                .orElseThrow();
        ArgbImage image = ArgbImage.wrap(width, height, new int[width * height]);
        places.forEach(place -> copy(place, image));
        GpuTexture page = GpuTexture.of(image, GpuTexture.Option.MIPMAPS);
        page.bind(0);
        Gl.require().glTexParameteri(GL20.GL_TEXTURE_2D, GL30.GL_TEXTURE_MAX_LEVEL, SMALLEST_LEVEL);
        pages.add(page);
        for (Place place : places) {
            ArgbImage source = place.entry.image;
            float left = place.x + MARGIN;
            float top = place.y + MARGIN;
            ParticleRegion region = new ParticleRegion.Packed(
                    page,
                    left / width,
                    top / height,
                    (left + source.width()) / width,
                    (top + source.height()) / height,
                    source == dot.image || source == white.image);
            (place.entry.isPremultiplied ? premultiplied : straight).put(source, region);
        }
    }

    private static void copy(Place place, ArgbImage dest) {
        ArgbImage source = place.entry.image;
        for (int y = 0; y < room(source.height()); y++) {
            int row = Math.max(0, Math.min(source.height() - 1, y - MARGIN));
            for (int x = 0; x < room(source.width()); x++) {
                int pixel = source.pixel(Math.max(0, Math.min(source.width() - 1, x - MARGIN)), row);
                dest.pixels()[(place.y + y) * dest.width() + place.x + x] =
                        place.entry.isPremultiplied ? pixel : GpuTexture.premultiplied(pixel);
            }
        }
    }

    /** White, with an alpha of (1 − r²)², which reaches 0 at the quad's sides. */
    private static ArgbImage softDot() {
        int[] pixels = new int[DOT_SIDE * DOT_SIDE];
        for (int row = 0; row < DOT_SIDE; row++) {
            for (int column = 0; column < DOT_SIDE; column++) {
                float x = (2 * column + 1f) / DOT_SIDE - 1;
                float y = (2 * row + 1f) / DOT_SIDE - 1;
                float inside = Math.max(0, 1 - x * x - y * y);
                pixels[row * DOT_SIDE + column] = Math.round(255 * inside * inside) << 24 | 0xffffff;
            }
        }
        return ArgbImage.wrap(DOT_SIDE, DOT_SIDE, pixels);
    }

    @Override
    public void dispose() {
        pages.forEach(GpuTexture::dispose);
    }
}

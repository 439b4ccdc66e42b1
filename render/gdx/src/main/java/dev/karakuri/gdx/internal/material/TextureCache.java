package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Uploads an image once for each way that it is read, however many models use it. */
final class TextureCache implements Disposable {
    /** The numbers are GL's filters and wraps. */
    record Use(ArgbImage image, boolean srgb, int minFilter, int magFilter, int wrapU, int wrapV) {
        static Use repeating(ArgbImage image) {
            return new Use(image, false, GL20.GL_LINEAR_MIPMAP_LINEAR, GL20.GL_LINEAR, GL20.GL_REPEAT, GL20.GL_REPEAT);
        }

        static Use clamped(ArgbImage image) {
            return new Use(image, false, GL20.GL_LINEAR, GL20.GL_LINEAR, GL20.GL_CLAMP_TO_EDGE, GL20.GL_CLAMP_TO_EDGE);
        }
    }

    static final class Stored {
        final GpuTexture texture;

        /** From 0 to 255. */
        final int leastAlpha;

        private final Use use;
        private int users;
        private @Nullable ClearTexels clearTexels;

        private Stored(Use use) {
            this.use = use;
            List<GpuTexture.Option> options = new ArrayList<>();
            if (use.srgb) {
                options.add(GpuTexture.Option.SRGB);
            }
            if (use.minFilter != GL20.GL_LINEAR && use.minFilter != GL20.GL_NEAREST) {
                options.add(GpuTexture.Option.MIPMAPS);
            }
            texture = GpuTexture.of(use.image, options.toArray(new GpuTexture.Option[0]))
                    .sampled(use.minFilter, use.magFilter, use.wrapU, use.wrapV);
            int least = 255;
            for (int pixel : use.image.pixels()) {
                least = Math.min(least, pixel >>> 24);
            }
            leastAlpha = least;
        }

        ClearTexels clearTexels() {
            if (clearTexels == null) {
                clearTexels = new ClearTexels(use.image);
            }
            return clearTexels;
        }
    }

    private final Map<Use, Stored> textures = new HashMap<>();

    Stored acquire(Use use) {
        Stored stored = textures.computeIfAbsent(use, Stored::new);
        stored.users++;
        return stored;
    }

    void release(Stored stored) {
        if (--stored.users == 0) {
            textures.remove(stored.use);
            stored.texture.dispose();
        }
    }

    @Override
    public void dispose() {
        textures.values().forEach(stored -> stored.texture.dispose());
        textures.clear();
    }
}

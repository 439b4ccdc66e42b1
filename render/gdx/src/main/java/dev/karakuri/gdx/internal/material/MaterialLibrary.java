package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SkyRadiance;
import dev.karakuri.gdx.internal.light.SkyTexture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The programs and textures that the materials of any number of models share. */
public final class MaterialLibrary implements Disposable {
    private static final int MOST_SKIES = 4;

    private record Variant(String fragment, List<String> defines, HookCode hook) {}

    final TextureCache textures = new TextureCache();
    private final Map<Variant, LitProgram> programs = new HashMap<>();
    private final Map<Integer, ArgbImage> stockRamps = new HashMap<>();
    private final List<SkyTexture> skies = new ArrayList<>();

    LitProgram program(String fragment, List<String> defines, HookCode hook) {
        return programs.computeIfAbsent(
                new Variant(fragment, defines, hook),
                key -> new LitProgram("character.vert", fragment, defines, hook.sources));
    }

    ArgbImage stockRamp(int number) {
        return stockRamps.computeIfAbsent(number, StockRamps::image);
    }

    /** A new one is left bound to its unit. */
    SkyTexture sky(SkyRadiance sky) {
        for (int i = 0; i < skies.size(); i++) {
            if (skies.get(i).sky == sky) {
                return skies.get(i);
            }
        }
        if (skies.size() == MOST_SKIES) {
            skies.remove(0).dispose();
        }
        skies.add(new SkyTexture(sky, TextureUnits.SKY));
        return skies.get(skies.size() - 1);
    }

    @Override
    public void dispose() {
        textures.dispose();
        programs.values().forEach(LitProgram::dispose);
        skies.forEach(SkyTexture::dispose);
    }
}

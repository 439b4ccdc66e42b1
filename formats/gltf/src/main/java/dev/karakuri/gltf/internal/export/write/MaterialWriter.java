package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.spi.JsonObject;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Writes toon materials as the nearest of glTF's: not metallic, in the colour that they show in full light. */
final class MaterialWriter {
    /** The grey of MikuMikuDance's default light, under which authors choose their colours. */
    private static final float LIGHT = 154 / 255f;

    private static final int LINEAR = 9729;
    private static final int LINEAR_MIPMAP_LINEAR = 9987;

    private final GlbFile file;
    private final Map<String, ArgbImage> images;
    private final boolean unlit;
    private final Map<String, Integer> textures = new HashMap<>();

    MaterialWriter(GlbFile file, Map<String, ArgbImage> images, boolean unlit) {
        this.file = file;
        this.images = images;
        this.unlit = unlit;
    }

    /** Writes the material of {@code part}, and returns its index. Without its image, it shows its own colour. */
    int write(ToonMaterial material, String name, Submesh part) {
        String textureName = material.texture();
        ArgbImage image = image(textureName);
        float alpha = clamp(material.diffuse().w());
        AlphaMode mode = AlphaMode.of(alpha, image, part);
        Vector3f color = color(material);

        JsonObject written = file.add("materials").put("name", name);
        written.put("alphaMode", mode.name()).put("doubleSided", material.twoSided());
        JsonObject surface = written.object("pbrMetallicRoughness");
        GlbFile.put(surface, "baseColorFactor", linear(color.x), linear(color.y), linear(color.z), alpha);
        surface.put("metallicFactor", 0).put("roughnessFactor", roughness(material));
        if (textureName != null && image != null) {
            int texture = textures.computeIfAbsent(textureName, unused -> addTexture(textureName, image));
            surface.object("baseColorTexture").put("index", texture);
        }
        if (unlit) {
            file.extend(written, "KHR_materials_unlit");
        }
        return file.last("materials");
    }

    private Vector3f color(ToonMaterial material) {
        Vector3f color = new Vector3f();
        for (int i = 0; i < 3; i++) {
            color.setComponent(
                    i,
                    clamp(material.diffuse().get(i) * LIGHT + material.ambient().get(i)));
        }
        ArgbImage sphere = image(material.sphereTexture());
        if (sphere != null && material.sphereMode() == ToonMaterial.SphereMode.MULTIPLY) {
            color.mul(meanOfDisc(sphere));
        } else if (sphere != null && material.sphereMode() == ToonMaterial.SphereMode.ADD) {
            color.add(meanOfDisc(sphere));
        }
        return color;
    }

    /** A sphere map's mean colour on a ball, which is the disc inside the image. */
    private static Vector3f meanOfDisc(ArgbImage image) {
        int grid = 32;
        Vector3f sum = new Vector3f();
        int count = 0;
        for (int row = 0; row < grid; row++) {
            for (int column = 0; column < grid; column++) {
                double u = (column + 0.5) / grid;
                double v = (row + 0.5) / grid;
                if ((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5) <= 0.25) {
                    int pixel = image.pixel((int) (u * image.width()), (int) (v * image.height()));
                    sum.add((pixel >> 16) & 0xFF, (pixel >> 8) & 0xFF, pixel & 0xFF);
                    count++;
                }
            }
        }
        return sum.div(255f * count);
    }

    /**
     * A Blinn-Phong exponent n matches a microfacet alpha of sqrt(2 / (n + 2)), which is roughness squared (Walter et al.,
     * 2007). glTF's highlight has a fixed strength, so a dim one is made rougher instead.
     */
    private static float roughness(ToonMaterial material) {
        if (material.shininess() <= 0) {
            return 1;
        }
        float strength = clamp(material.specular().get(material.specular().maxComponent()));
        return 1 + strength * ((float) Math.sqrt(Math.sqrt(2.0 / (material.shininess() + 2))) - 1);
    }

    private int addTexture(String name, ArgbImage image) {
        if (file.last("samplers") < 0) {
            file.add("samplers").put("magFilter", LINEAR).put("minFilter", LINEAR_MIPMAP_LINEAR);
        }
        boolean opaque = Arrays.stream(image.pixels()).allMatch(pixel -> pixel >>> 24 == 0xFF);
        int view = file.view(opaque ? Images.encodeOpaquePng(image) : Images.encodePng(image), GlbFile.Use.OTHER);
        // Importers make file names of these, and the author's own folders are no business of theirs.
        String stem = name.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.[^.]*$", "");
        file.add("images").put("name", stem).put("mimeType", "image/png").put("bufferView", view);
        file.add("textures").put("sampler", 0).put("source", file.last("images"));
        return file.last("textures");
    }

    private @Nullable ArgbImage image(@Nullable String name) {
        return name == null ? null : images.get(name);
    }

    /** Toon colours are used as stored, which on a screen means sRGB; glTF's factors are linear. */
    private static float linear(float encoded) {
        double value = clamp(encoded);
        return clamp((float) (value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4)));
    }

    private static float clamp(float value) {
        return Math.max(0, Math.min(1, value));
    }
}

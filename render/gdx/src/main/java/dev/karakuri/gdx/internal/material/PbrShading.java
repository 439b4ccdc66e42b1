package dev.karakuri.gdx.internal.material;

import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.SkyTexture;
import java.util.List;
import org.joml.Vector4fc;

/** glTF's physically based look. */
final class PbrShading extends GltfShading {
    PbrShading(Part part) {
        super(part);
        maps.add(material, Slot.NORMAL, "normal");
        maps.add(material, Slot.EMISSIVE, "emissive");
        maps.add(material, Slot.OCCLUSION, "occlusion");
        if (material.specularGlossiness() == null) {
            maps.add(material, Slot.METALLIC_ROUGHNESS, "metallicRoughness");
        } else {
            maps.add(material, Slot.SPECULAR_GLOSSINESS, "specularGlossiness");
        }
    }

    @Override
    String fragmentShader(boolean outline) {
        return "pbr.frag";
    }

    @Override
    void define(boolean swapped, List<String> dest) {
        super.define(swapped, dest);
        if (material.specularGlossiness() != null) {
            dest.add("SPECULAR_GLOSSINESS");
        }
    }

    @Override
    void apply(Program program, MaterialState state, DrawContext context, boolean outline) {
        super.apply(program, state, context, outline);
        Vector4fc specularGlossiness = material.specularGlossiness();
        if (specularGlossiness == null) {
            program.set("u_finish", material.metallic(), material.roughness(), 0, 0);
        } else {
            program.set("u_finish", specularGlossiness);
        }
        program.set("u_occlusionStrength", material.occlusionStrength());
        SkyTexture sky = context.library.sky(context.lights.sky);
        context.units.bind(program, "u_skyMap", TextureUnits.SKY, sky.handle());
        sky.applyTo(program);
    }
}

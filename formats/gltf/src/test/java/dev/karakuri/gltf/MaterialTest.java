package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MToon;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.animation.SurfaceTexture.Filter;
import dev.karakuri.animation.SurfaceTexture.Wrap;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class MaterialTest {
    /** One pixel of opaque 0x336699, lossless. */
    private static final String WEBP = "data:image/webp;base64,UklGRh4AAABXRUJQVlA4TBEAAAAvAAAAAAdQs840s/+BiOh/AAA=";

    private static final String TEXTURES =
            "'textures': [{'source': 0, 'sampler': 0}, {'source': 1}, {'extensions': {'EXT_texture_webp': {'source': 2}}},"
                    + " {'source': 3}], 'samplers': [{'wrapS': 33071, 'wrapT': 33648, 'magFilter': 9728, 'minFilter': 9729}],"
                    + " 'images': [{'name': 'skin', 'bufferView': 2}, {'name': 'skin', 'uri': '"
                    + GltfSample.dataUri(GltfSample.png(-2))
                    + "'}, {'uri': '" + WEBP + "'}, {'bufferView': 0}]";

    static Loaded<CharacterModel> load(String material, String more) throws AssetException {
        return GltfSample.triangle()
                .view(GltfSample.png(-1), "")
                .load(
                        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'COLOR_0': 1}, 'material': 0}]}], 'nodes': [{'mesh': 0}], "
                                + TEXTURES + ", 'materials': [{" + material + "}]" + more);
    }

    static SurfaceTexture texture(SurfaceMaterial surface, Slot slot) {
        return Objects.requireNonNull(surface.texture(slot));
    }

    private static SurfaceMaterial surface(String material, String more) throws AssetException {
        return load(material, more).asset().surfaces().get(0);
    }

    @Test
    void aMetallicRoughnessMaterialIsReadWhole() throws IOException {
        Loaded<CharacterModel> loaded = load("""
                'name': 'iron', 'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true, 'emissiveFactor': [1, 0.5, 0],
                'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0.25, 0, 0.75], 'metallicFactor': 0.5, 'roughnessFactor': 0.25,
                  'metallicRoughnessTexture': {'index': 1},
                  'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'offset': [1, 2], 'scale': [3, 4], 'rotation': 5, 'texCoord': 1}}}},
                'normalTexture': {'index': 1, 'scale': 2}, 'occlusionTexture': {'index': 1, 'strength': 0.5, 'texCoord': 1},
                'emissiveTexture': {'index': 2}, 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}}""", "");
        SurfaceMaterial iron = loaded.asset().surfaces().get(0);
        assertThat(List.of(
                        iron.name(),
                        iron.shading(),
                        iron.alphaMode(),
                        iron.twoSided(),
                        iron.baseColor(),
                        iron.emissive()))
                .isEqualTo(List.of(
                        "iron",
                        SurfaceMaterial.Shading.PBR,
                        SurfaceMaterial.AlphaMode.MASK,
                        true,
                        new Vector4f(0.5f, 0.25f, 0, 0.75f),
                        new Vector3f(4, 2, 0)));
        assertThat(List.of(
                        iron.alphaCutoff(),
                        iron.metallic(),
                        iron.roughness(),
                        iron.normalScale(),
                        iron.occlusionStrength()))
                .containsExactly(0.25f, 0.5f, 0.25f, 2f, 0.5f);
        SurfaceTexture base = texture(iron, Slot.BASE_COLOR);
        assertThat(List.of(
                        base.offset(),
                        base.scale(),
                        base.rotation(),
                        base.uvSet(),
                        base.wrapU(),
                        base.wrapV(),
                        base.magFilter(),
                        base.minFilter()))
                .isEqualTo(List.of(
                        new Vector2f(1, 2),
                        new Vector2f(3, 4),
                        5f,
                        1,
                        Wrap.CLAMP,
                        Wrap.MIRROR,
                        Filter.NEAREST,
                        Filter.LINEAR));
        assertThat(base.mipmapFilter()).isNull();
        assertThat(texture(iron, Slot.OCCLUSION).uvSet()).isOne();
        assertThat(Stream.of(Slot.BASE_COLOR, Slot.METALLIC_ROUGHNESS, Slot.EMISSIVE)
                        .map(slot -> Objects.requireNonNull(
                                        loaded.images().get(texture(iron, slot).image()))
                                .pixels()[0]))
                .containsExactly(-1, -2, 0xFF336699);
        assertThat(loaded.warnings()).as("the broken image is not used").isEmpty();
    }

    @Test
    void unlitAndSpecularGlossinessAreRead() throws IOException {
        assertThat(surface("'extensions': {'KHR_materials_unlit': {}}", "").shading())
                .isEqualTo(SurfaceMaterial.Shading.UNLIT);
        SurfaceMaterial glossy = surface("""
                'extensions': {'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [1, 0, 0, 1], 'specularFactor': [0, 1, 0],
                  'glossinessFactor': 0.75, 'diffuseTexture': {'index': 0}, 'specularGlossinessTexture': {'index': 1}}}""", "");
        assertThat(glossy.baseColor()).isEqualTo(new Vector4f(1, 0, 0, 1));
        assertThat(glossy.specularGlossiness()).isEqualTo(new Vector4f(0, 1, 0, 0.75f));
        assertThat(texture(glossy, Slot.SPECULAR_GLOSSINESS).image()).isEqualTo("skin_2");
    }

    @Test
    void aBrokenImageTextureOrMaterialIsAWarning() throws IOException {
        Loaded<CharacterModel> loaded = load("'normalTexture': {'index': 3}, 'emissiveTexture': {'index': 9}", "");
        assertThat(GltfSample.codes(loaded)).containsExactly("bad-texture", "bad-texture");
        assertThat(loaded.images()).isEmpty();
        assertThat(load("'alphaMode': 'GLASS'", "").warnings())
                .singleElement()
                .asString()
                .contains("bad-material", "materials[0].alphaMode");
    }

    @Test
    void mtoonIsReadAndIgnoresVertexColours() throws IOException {
        CharacterModel model = load("""
                'extensions': {'KHR_materials_unlit': {}, 'VRMC_materials_mtoon': {'shadeColorFactor': [1, 0, 0], 'shadingShiftFactor': -0.5,
                  'shadingShiftTexture': {'index': 0, 'scale': 2}, 'outlineWidthMode': 'screenCoordinates', 'outlineWidthFactor': 0.25,
                  'uvAnimationScrollYSpeedFactor': 3, 'renderQueueOffsetNumber': -2, 'matcapTexture': {'index': 1}}}""", "").asset();
        SurfaceMaterial surface = model.surfaces().get(0);
        MToon toon = surface.mtoon();
        assertThat(List.of(
                        surface.shading(),
                        toon.shadeColor(),
                        toon.shadingShift(),
                        toon.shadingShiftScale(),
                        toon.outline(),
                        toon.outlineWidth(),
                        toon.uvScroll(),
                        toon.renderQueueOffset()))
                .isEqualTo(List.of(
                        SurfaceMaterial.Shading.MTOON,
                        new Vector3f(1, 0, 0),
                        -0.5f,
                        2f,
                        MToon.Outline.SCREEN,
                        0.25f,
                        new Vector2f(0, 3),
                        -2));
        assertThat(texture(surface, Slot.MATCAP).image()).isEqualTo("skin_2");
        assertThat(model.mesh().hasColors()).isFalse();
    }

    @Test
    void theShadersOfVrm0BecomeThoseOfVrm1() throws IOException {
        SurfaceMaterial surface = surface("", """
                , 'extensions': {'VRM': {'materialProperties': [{'shader': 'VRM/MToon', 'renderQueue': 2990,
                  'floatProperties': {'_ShadeShift': -0.5, '_ShadeToony': 0.5, '_OutlineWidthMode': 1, '_OutlineWidth': 50, '_CullMode': 0, '_BlendMode': 2, '_UvAnimScrollY': 1},
                  'vectorProperties': {'_Color': [0.5, 1, 0, 0.5], '_MainTex': [0.25, 0.25, 2, 0.5]}, 'textureProperties': {'_MainTex': 0, '_SphereAdd': 1}},
                  {'shader': 'VRM/UnlitTransparent', 'renderQueue': 3000}]}}""");
        MToon toon = surface.mtoon();
        assertThat(surface.baseColor().distance(0.214f, 1, 0, 0.5f)).isLessThan(1e-3f);
        // The old shader goes from shade to light between cosines of -0.5 and 0.25.
        assertThat(List.of(
                        toon.shadingToony() - 1 - toon.shadingShift(), 1 - toon.shadingToony() - toon.shadingShift()))
                .containsExactly(-0.5f, 0.25f);
        assertThat(List.of(
                        surface.alphaMode(),
                        surface.twoSided(),
                        toon.outline(),
                        toon.outlineWidth(),
                        toon.uvScroll().y(),
                        toon.renderQueueOffset()))
                .isEqualTo(List.of(SurfaceMaterial.AlphaMode.BLEND, true, MToon.Outline.WORLD, 0.5f, -1f, -1));
        assertThat(texture(surface, Slot.BASE_COLOR).offset()).isEqualTo(new Vector2f(0.25f, 0.25f));
        assertThat(texture(surface, Slot.MATCAP).scale()).isEqualTo(new Vector2f(1));
        assertThat(surface("", ", 'extensions': {'VRM': {'materialProperties': [{'shader': 'VRM/UnlitCutout'}]}}")
                        .alphaMode())
                .isEqualTo(SurfaceMaterial.AlphaMode.MASK);
    }
}

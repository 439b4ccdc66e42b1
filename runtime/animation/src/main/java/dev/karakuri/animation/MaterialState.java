package dev.karakuri.animation;

import dev.karakuri.animation.internal.math.Srgb;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * One material of one puppet, with material morphs applied. Images are tinted by a factor M and a term A: a texel t
 * becomes s = mix(1, t · M.rgb, M.a), then clamp(s + (s - 1) · A.a) + A.rgb. The vectors are live views, which change
 * at the puppet's next {@link Puppet#skin()} or {@link SkinPalette#materials()}.
 */
public final class MaterialState {
    private final SurfaceMaterial surface;
    private final ToonMaterial material;
    private final float[] factors = new float[MaterialChange.VALUES];
    private final float[] terms = new float[MaterialChange.VALUES];
    private final Vector4f diffuse = new Vector4f();
    private final Vector3f specular = new Vector3f();
    private float shininess;
    private final Vector3f ambient = new Vector3f();
    private final Vector4f edgeColor = new Vector4f();
    private float edgeSize;
    private final Vector4f textureMultiply = new Vector4f();
    private final Vector4f textureAdd = new Vector4f();
    private final Vector4f sphereMultiply = new Vector4f();
    private final Vector4f sphereAdd = new Vector4f();
    private final Vector4f toonMultiply = new Vector4f();
    private final Vector4f toonAdd = new Vector4f();
    private final Vector4f baseColor = new Vector4f();
    private final Vector3f emissive = new Vector3f();
    private final Vector3f shadeColor = new Vector3f();
    private final Vector3f matcapColor = new Vector3f();
    private final Vector3f rimColor = new Vector3f();
    private final Vector3f outlineColor = new Vector3f();
    private final Vector2f uvOffsetAdd = new Vector2f();
    private final Vector2f uvScaleAdd = new Vector2f();

    private MaterialState(SurfaceMaterial surface) {
        this.surface = surface;
        material = surface.toon();
        clear();
        combine();
    }

    /** The model's material as a toon one, for all that morphs do not change. */
    public ToonMaterial material() {
        return material;
    }

    /** The model's material in full, for all that morphs do not change. */
    public SurfaceMaterial surface() {
        return surface;
    }

    /** The colour that the light multiplies, and the opacity. */
    public Vector4fc diffuse() {
        return diffuse;
    }

    /** The colour of the highlight. */
    public Vector3fc specular() {
        return specular;
    }

    /** The exponent of the highlight. */
    public float shininess() {
        return shininess;
    }

    /** The colour added to the lit diffuse colour. */
    public Vector3fc ambient() {
        return ambient;
    }

    /** The outline's colour and opacity. */
    public Vector4fc edgeColor() {
        return edgeColor;
    }

    /** The outline's width. */
    public float edgeSize() {
        return edgeSize;
    }

    /** The factor M on the texture. */
    public Vector4fc textureMultiply() {
        return textureMultiply;
    }

    /** The term A on the texture. */
    public Vector4fc textureAdd() {
        return textureAdd;
    }

    /** The factor M on the sphere map. */
    public Vector4fc sphereMultiply() {
        return sphereMultiply;
    }

    /** The term A on the sphere map. */
    public Vector4fc sphereAdd() {
        return sphereAdd;
    }

    /** The factor M on the toon ramp. */
    public Vector4fc toonMultiply() {
        return toonMultiply;
    }

    /** The term A on the toon ramp. */
    public Vector4fc toonAdd() {
        return toonAdd;
    }

    /** The linear base colour and alpha. */
    public Vector4fc baseColor() {
        return baseColor;
    }

    /** The linear light that it gives off. */
    public Vector3fc emissive() {
        return emissive;
    }

    /** MToon's shade colour. */
    public Vector3fc shadeColor() {
        return shadeColor;
    }

    /** MToon's factor on the matcap. */
    public Vector3fc matcapColor() {
        return matcapColor;
    }

    /** MToon's rim colour. */
    public Vector3fc rimColor() {
        return rimColor;
    }

    /** MToon's outline colour. */
    public Vector3fc outlineColor() {
        return outlineColor;
    }

    /** What is added to {@link SurfaceTexture#offset()} of every texture but the matcap. */
    public Vector2fc uvOffsetAdd() {
        return uvOffsetAdd;
    }

    /** What is added to {@link SurfaceTexture#scale()} of every texture but the matcap. */
    public Vector2fc uvScaleAdd() {
        return uvScaleAdd;
    }

    static List<MaterialState> of(List<SurfaceMaterial> surfaces) {
        return surfaces.stream().map(MaterialState::new).toList();
    }

    static void update(CharacterModel model, float[] weights, List<MaterialState> states) {
        for (int i = 0; i < states.size(); i++) {
            states.get(i).clear();
        }
        for (int morph : model.morphGraph.materialMorphs) {
            List<MaterialChange> changes = model.morphs().get(morph).changes;
            for (int entry = 0; weights[morph] != 0 && entry < changes.size(); entry++) {
                MaterialChange change = changes.get(entry);
                boolean all = change.material == MaterialChange.ALL;
                int end = all ? states.size() : change.material + 1;
                for (int i = all ? 0 : change.material; i < end; i++) {
                    states.get(i).gather(change, weights[morph]);
                }
            }
        }
        for (int i = 0; i < states.size(); i++) {
            states.get(i).combine();
        }
    }

    private void clear() {
        Arrays.fill(factors, 1);
        Arrays.fill(terms, 0);
    }

    private void gather(MaterialChange change, float weight) {
        for (int i = 0; i < MaterialChange.VALUES; i++) {
            if (change.adds) {
                terms[i] += weight * change.values[i];
            } else {
                factors[i] *= 1 + weight * (change.values[i] - 1);
            }
        }
    }

    private void combine() {
        for (int i = 0; i < 4; i++) {
            diffuse.setComponent(i, changed(material.diffuse().get(i), MaterialChange.DIFFUSE + i));
            edgeColor.setComponent(i, changed(material.edgeColor().get(i), MaterialChange.EDGE_COLOR + i));
            textureMultiply.setComponent(i, factors[MaterialChange.TEXTURE_TINT + i]);
            textureAdd.setComponent(i, terms[MaterialChange.TEXTURE_TINT + i]);
            sphereMultiply.setComponent(i, factors[MaterialChange.SPHERE_TINT + i]);
            sphereAdd.setComponent(i, terms[MaterialChange.SPHERE_TINT + i]);
            toonMultiply.setComponent(i, factors[MaterialChange.TOON_TINT + i]);
            toonAdd.setComponent(i, terms[MaterialChange.TOON_TINT + i]);
        }
        for (int i = 0; i < 3; i++) {
            specular.setComponent(i, changed(material.specular().get(i), MaterialChange.SPECULAR + i));
            ambient.setComponent(i, changed(material.ambient().get(i), MaterialChange.AMBIENT + i));
        }
        shininess = changed(material.shininess(), MaterialChange.SHININESS);
        edgeSize = changed(material.edgeSize(), MaterialChange.EDGE_SIZE);
        combineSurface();
    }

    private void combineSurface() {
        MToon mtoon = surface.mtoon();
        for (int i = 0; i < 4; i++) {
            float base = surface.baseColor().get(i);
            float color = changed(base, MaterialChange.BASE_COLOR + i);
            baseColor.setComponent(i, color);
            if (color != base && i < 3) {
                float change = Srgb.fromLinear(color) - Srgb.fromLinear(base);
                diffuse.setComponent(i, diffuse.get(i) + change);
                ambient.setComponent(i, ambient.get(i) + SurfaceMaterial.TOON_AMBIENT * change);
            } else if (color != base && surface.alphaMode() != SurfaceMaterial.AlphaMode.OPAQUE) {
                diffuse.w += color - base;
            }
        }
        for (int i = 0; i < 3; i++) {
            emissive.setComponent(i, changed(surface.emissive().get(i), MaterialChange.EMISSIVE + i));
            shadeColor.setComponent(i, changed(mtoon.shadeColor().get(i), MaterialChange.SHADE_COLOR + i));
            matcapColor.setComponent(i, changed(mtoon.matcapColor().get(i), MaterialChange.MATCAP_COLOR + i));
            rimColor.setComponent(i, changed(mtoon.rimColor().get(i), MaterialChange.RIM_COLOR + i));
            outlineColor.setComponent(i, changed(mtoon.outlineColor().get(i), MaterialChange.OUTLINE_COLOR + i));
        }
        uvOffsetAdd.set(terms[MaterialChange.UV_OFFSET], terms[MaterialChange.UV_OFFSET + 1]);
        uvScaleAdd.set(terms[MaterialChange.UV_SCALE], terms[MaterialChange.UV_SCALE + 1]);
    }

    private float changed(float base, int at) {
        return base * factors[at] + terms[at];
    }
}

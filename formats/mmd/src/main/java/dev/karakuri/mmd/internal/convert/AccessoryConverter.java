package dev.karakuri.mmd.internal.convert;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.AccessorySections;
import dev.karakuri.mmd.internal.sections.AccessorySections.Frame;
import dev.karakuri.mmd.internal.sections.AccessorySections.Material;
import dev.karakuri.mmd.internal.sections.AccessorySections.Mesh;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import dev.karakuri.mmd.internal.sections.PmxSections;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Says in PMX's terms what an accessory shows: one mesh without bones, with every frame's transform applied. */
public final class AccessoryConverter {
    /** MikuMikuDance shows an accessory at ten times the size that its file gives. */
    private static final float SCALE = 10;

    /**
     * It lights one as colour · (0.3 + N·L) + emission, with no ramp. The nearest that a PMX material comes is the same
     * ambient share with the darkest stock ramp, toon03.
     */
    private static final float AMBIENT_SHARE = 0.3f;

    private static final int RAMP = 2;

    /** A material that glows this much, such as a sky, is as bright on every side. */
    private static final float SELF_LIT = 0.7f;

    private final AccessorySections accessory;
    private final RepairLog repairs;
    private final PmxSections pmx = new PmxSections();
    private final TextureList textures = new TextureList(pmx.textures);
    private final List<Instance> instances = new ArrayList<>();
    private final Set<Mesh> referred = Collections.newSetFromMap(new IdentityHashMap<>());

    private record Instance(Mesh mesh, Matrix4f transform, boolean topLevel) {}

    private AccessoryConverter(AccessorySections accessory, RepairLog repairs) {
        this.accessory = accessory;
        this.repairs = repairs;
    }

    public static PmxSections convert(AccessorySections accessory, String file, RepairLog repairs)
            throws AssetException {
        return new AccessoryConverter(accessory, repairs).convert(file);
    }

    private PmxSections convert(String file) throws AssetException {
        collect(accessory.root, new Matrix4f().scaling(SCALE), true);
        // A mesh outside all frames that frames refer to is only their pattern.
        instances.removeIf(instance -> instance.topLevel && referred.contains(instance.mesh));
        requireWithinLimits(file);
        for (int i = 0; i < instances.size(); i++) {
            Mesh mesh = instances.get(i).mesh;
            RepairLog.Numbers part = repairs.numbers("mesh", i, mesh.name);
            int[] indexCounts = new Triangulator(mesh, part, pmx.mesh).append(instances.get(i).transform);
            for (int material = 0; material < indexCounts.length; material++) {
                addMaterial(
                        mesh.materials.isEmpty() ? new Material() : resolve(mesh.materials.get(material), part),
                        indexCounts[material]);
            }
        }
        if (pmx.mesh.vertexCount > MmdLimits.VERTICES) {
            throw pastLimit(file, MmdLimits.VERTICES + " vertices");
        }
        return pmx;
    }

    private void collect(Frame frame, Matrix4f outer, boolean topLevel) {
        Matrix4f transform = outer.mul(frame.transform, new Matrix4f());
        frame.meshes.forEach(mesh -> instances.add(new Instance(mesh, transform, topLevel)));
        for (String name : frame.references) {
            Mesh mesh = accessory.meshes.get(name);
            if (mesh == null) {
                repairs.note("bad-reference", Text.quote(name), "a frame refers to it, but it is no mesh; left it out");
            } else {
                referred.add(mesh);
                instances.add(new Instance(mesh, transform, false));
            }
        }
        frame.frames.forEach(inner -> collect(inner, transform, false));
    }

    /** References let a small file stand for a huge model. */
    private void requireWithinLimits(String file) throws AssetException {
        long vertices = 0;
        long indices = 0;
        long materials = 0;
        for (Instance instance : instances) {
            Mesh mesh = instance.mesh;
            vertices += mesh.positions.length / 3;
            indices += 3 * mesh.triangleCount;
            materials += Math.max(1, mesh.materials.size());
        }
        if (vertices > MmdLimits.VERTICES) {
            throw pastLimit(file, MmdLimits.VERTICES + " vertices");
        } else if (indices > MmdLimits.INDICES) {
            throw pastLimit(file, MmdLimits.INDICES / 3 + " triangles");
        } else if (materials > MmdLimits.PARTS) {
            throw pastLimit(file, MmdLimits.PARTS + " materials");
        }
        pmx.mesh.reserve((int) vertices);
        pmx.mesh.indices = new int[(int) indices];
    }

    private static AssetException pastLimit(String file, String limit) {
        return new AssetException(file, "", "its meshes together have more than the limit of " + limit);
    }

    private Material resolve(Material material, RepairLog.Numbers part) {
        Material named = material.isReference ? accessory.materials.get(material.name) : material;
        if (named == null) {
            part.note("bad-reference", "it refers to a material that does not exist; drawn in grey");
            return material;
        }
        return named;
    }

    private void addMaterial(Material old, int indexCount) {
        PmxMaterial material = new PmxMaterial(old.name.isEmpty() ? "材質" + (pmx.materials.size() + 1) : old.name);
        Vector3f color = new Vector3f(old.faceColor.x, old.faceColor.y, old.faceColor.z);
        material.diffuse.set(old.faceColor);
        material.specular.set(old.specular);
        material.shininess = old.power;
        old.emissive.fma(AMBIENT_SHARE, color, material.ambient);
        material.indexCount = indexCount;
        // No shadow on the ground: a stage's would cover it.
        material.flags = PmxMaterial.CASTS_SHADOW
                | PmxMaterial.RECEIVES_SHADOW
                | (old.faceColor.w < 1 ? PmxMaterial.TWO_SIDED : 0);
        if (old.emissive.length() < SELF_LIT * color.length()) {
            material.sharedToon = true;
            material.toon = RAMP;
        }
        textures.assign(old.textures, material);
        pmx.materials.add(material);
    }
}

package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.testkit.Needs;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.ToolProvider;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example of docs/engines.md on an engine that paints triangles from far to near. */
class OtherEngineTest {
    private static final int SIDE = 128;
    private static final float PIXELS_A_METRE = 80;

    private record Triangle(Path2D shape, float depth, int argb) {}

    private final List<Triangle> triangles = new ArrayList<>();
    private float[] vertices = {};
    private float[] uvs = {};
    private int stride;
    private int uvStride;

    @Test
    void theExampleDrawsTheCatsFront(@TempDir Path folder) throws Exception {
        DocExample example =
                DocExample.in(Needs.projectRoot().resolve("docs/engines.md")).get(0);
        Path source = Files.writeString(folder.resolve("Page.java"), example.source("Page"));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Class<?> type = loader.loadClass("Page$CharacterDrawing$Engine");
            Object engine = Proxy.newProxyInstance(loader, new Class<?>[] {type}, (proxy, method, given) -> {
                if (method.getName().equals("upload")) {
                    vertices = (float[]) given[0];
                    stride = (int) given[1];
                    uvs = (float[]) given[2];
                    uvStride = (int) given[3];
                } else {
                    draw((int[]) given[0], (int) given[1], (int) given[2], (Matrix4f) given[3], (ArgbImage) given[5]);
                }
                return null;
            });
            Method draw =
                    type.getEnclosingClass().getDeclaredMethod("draw", Loaded.class, int[].class, Puppet.class, type);
            draw.setAccessible(true);
            Loaded<CharacterModel> cat = Cat.model();
            draw.invoke(null, cat, cat.asset().mesh().indices(), Puppet.of(cat.asset()), engine);
        }

        BufferedImage picture = paint();
        Color belly = new Color(picture.getRGB(SIDE / 2, SIDE - 32));
        Color crown = new Color(picture.getRGB(SIDE / 2 + 8, SIDE - 80));
        assertThat(belly.getBlue()).as("a white belly, which its back lacks").isGreaterThan(180);
        assertThat(crown.getRed() - crown.getBlue()).as("a ginger head").isGreaterThan(100);
        assertThat(picture.getRGB(10, 10)).isZero();
    }

    /** As seen from +Z, with each triangle in the colour at its first corner. */
    private void draw(int[] indices, int first, int count, Matrix4f toWorld, ArgbImage image) {
        for (int i = first; i < first + count; i += 3) {
            Vector3f[] corners = new Vector3f[3];
            Path2D shape = new Path2D.Float();
            for (int corner = 0; corner < 3; corner++) {
                int at = indices[i + corner] * stride;
                corners[corner] =
                        toWorld.transformPosition(new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]));
            }
            shape.moveTo(corners[0].x, corners[0].y);
            shape.lineTo(corners[1].x, corners[1].y);
            shape.lineTo(corners[2].x, corners[2].y);
            if (corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).z < 0) {
                triangles.add(new Triangle(shape, corners[0].z, image == null ? 0 : texel(image, indices[i])));
            }
        }
    }

    private int texel(ArgbImage image, int vertex) {
        return image.pixel(
                Math.floorMod((int) (uvs[vertex * uvStride] * image.width()), image.width()),
                Math.floorMod((int) (uvs[vertex * uvStride + 1] * image.height()), image.height()));
    }

    private BufferedImage paint() {
        BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = picture.createGraphics();
        canvas.translate(SIDE / 2, SIDE);
        canvas.scale(PIXELS_A_METRE, -PIXELS_A_METRE);
        triangles.sort(Comparator.comparingDouble(Triangle::depth));
        for (Triangle triangle : triangles) {
            canvas.setColor(new Color(triangle.argb, true));
            canvas.fill(triangle.shape);
        }
        return picture;
    }
}

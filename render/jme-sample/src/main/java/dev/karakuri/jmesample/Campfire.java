package dev.karakuri.jmesample;

import com.jme3.app.FlyCamAppState;
import com.jme3.app.SimpleApplication;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.LightProbe;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.shadow.EdgeFilteringMode;
import com.jme3.system.AppSettings;
import com.jme3.texture.Image;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.content.BuiltinPlants;
import dev.karakuri.content.Cat;
import dev.karakuri.jme.EffectControl;
import dev.karakuri.jme.KarakuriLoader;
import dev.karakuri.jme.PuppetControl;
import dev.karakuri.jme.VegetationControl;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.PlantModel;
import dev.karakuri.scene.Vegetation;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A dancer by a fire in an endless wood. With no arguments it is the cat; else give a model and, optionally, a motion. */
public class Campfire extends SimpleApplication {
    private static final ColorRGBA SKY = new ColorRGBA(0.35f, 0.5f, 0.75f, 1);
    private static final float AMBIENT = 0.35f;

    private final List<String> files;

    Campfire(List<String> files) {
        super(new FlyCamAppState());
        this.files = files;
    }

    /** Opens the window. Drag to look round, and fly with W, A, S and D. */
    public static void main(String[] args) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Campfire");
        settings.setResolution(1280, 720);
        settings.setSamples(4);
        new Campfire(List.of(args)).start(settings);
    }

    final void start(AppSettings chosen) {
        chosen.setAudioRenderer(null);
        setSettings(chosen);
        setShowSettings(false);
        start();
    }

    @Override
    public void simpleInitApp() {
        KarakuriLoader.register(assetManager);
        flyCam.setDragToRotate(true);
        flyCam.setMoveSpeed(5);
        cam.setFrustumPerspective(40, (float) cam.getWidth() / cam.getHeight(), 0.2f, 200);
        cam.setLocation(new Vector3f(0.4f, 1.5f, 4.2f));
        cam.lookAt(new Vector3f(0.4f, 0.95f, 0), Vector3f.UNIT_Y);
        rootNode.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        addLights();
        rootNode.attachChild(ground());
        rootNode.attachChild(dancer());
        rootNode.attachChild(fire());
        rootNode.attachChild(wood());
    }

    private Spatial dancer() {
        Spatial dancer;
        if (files.isEmpty()) {
            dancer = new Node();
            dancer.addControl(new PuppetControl(assetManager, Cat.model()));
        } else {
            dancer = assetManager.loadModel(KarakuriLoader.spatialKey(locate(files.get(0))));
        }
        Motion motion =
                files.size() > 1 ? assetManager.loadAsset(KarakuriLoader.motionKey(locate(files.get(1)))) : Cat.dance();
        Puppet puppet = dancer.getControl(PuppetControl.class).puppet();
        puppet.setPhysics(SpringPhysics.engine());
        puppet.play(motion).setLooping(true);
        dancer.setName("dancer");
        return dancer;
    }

    private String locate(String file) {
        Path path = Path.of(file).toAbsolutePath();
        assetManager.registerLocator(String.valueOf(path.getParent()), FileLocator.class);
        return String.valueOf(path.getFileName());
    }

    private Spatial fire() {
        Node fire = new Node("fire");
        fire.addControl(new EffectControl(assetManager, BuiltinEffects.fire(), 1));
        fire.setLocalTranslation(1.6f, 0, 0);
        return fire;
    }

    private Spatial wood() {
        Scatter trees = Scatter.builder()
                .seed(3)
                .radii(Radii.uniform(1.2, 2.2))
                .coverage(0.3)
                .build();
        Vegetation wood = Vegetation.builder((x, z) -> Math.hypot(x, z) < 9 ? Double.NaN : 0)
                .layer(ScatterField.of(trees), 45, PlantModel.of(BuiltinPlants.named("fir")))
                .build();
        Node node = new Node("wood");
        node.addControl(new VegetationControl(assetManager, wood, cam));
        return node;
    }

    private Spatial ground() {
        ColorRGBA grass = new ColorRGBA(0.13f, 0.22f, 0.07f, 1);
        Material material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", grass);
        material.setColor("Ambient", grass);
        Geometry ground = new Geometry("ground", new Box(150, 0.5f, 150), material);
        ground.setLocalTranslation(0, -0.5f, 0);
        ground.setShadowMode(RenderQueue.ShadowMode.Receive);
        return ground;
    }

    private void addLights() {
        viewPort.setBackgroundColor(SKY);
        DirectionalLight sun = new DirectionalLight(new Vector3f(-0.5f, -1, -0.6f).normalizeLocal());
        rootNode.addLight(sun);
        rootNode.addLight(new AmbientLight(ColorRGBA.White.mult(AMBIENT)));
        rootNode.addLight(evenSky());

        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assetManager, 1024, 2);
        shadows.setLight(sun);
        shadows.setShadowZExtend(25);
        shadows.setShadowIntensity(0.45f);
        shadows.setEdgeFilteringMode(EdgeFilteringMode.PCF4);
        viewPort.addProcessor(shadows);
    }

    /** jMonkeyEngine's physically based material takes ambient light only from a probe. This one is white all round. */
    private static LightProbe evenSky() {
        Image faces = new Image(Image.Format.RGBA8, 1, 1, null, ColorSpace.Linear);
        for (int face = 0; face < 6; face++) {
            faces.addData(BufferUtils.createByteBuffer(new byte[] {-1, -1, -1, -1}));
        }
        faces.setMipMapSizes(new int[] {4});
        Vector3f[] harmonics = new Vector3f[9];
        Arrays.setAll(harmonics, band -> band == 0 ? new Vector3f(1, 1, 1) : new Vector3f());
        LightProbe probe = new LightProbe();
        probe.setPrefilteredMap(new TextureCubeMap(faces));
        probe.setShCoeffs(harmonics);
        probe.getArea().setRadius(1000);
        probe.setReady(true);
        return probe;
    }
}

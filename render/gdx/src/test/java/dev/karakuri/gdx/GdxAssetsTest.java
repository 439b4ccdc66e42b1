package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.collision.Mask;
import dev.karakuri.content.Cat;
import dev.karakuri.effects.Effects;
import dev.karakuri.gdx.internal.image.PixmapCodec;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GdxAssetsTest {
    @TempDir
    static Path folder;

    private static final Map<String, byte[]> files = new HashMap<>();

    private final AssetManager assets = GdxAssets.register(new AssetManager(GdxAssetsTest::onDisk));

    /** Writes the same files into a folder and a jar. The loose model's images are misspelt in capitals, as downloads' are. */
    @BeforeAll
    static void writeFiles() throws IOException {
        Map<String, byte[]> packed = new HashMap<>();
        byte[] pmx = Cat.modelDocument().toBytes();
        byte[] dot = Images.encodePng(ArgbImage.wrap(3, 1, new int[] {0, 0x40FFFFFF, -1}));
        for (String image : Cat.images().keySet()) {
            files.put("pets/cat/" + image.toUpperCase(Locale.ROOT), dot);
            packed.put("猫/" + image, dot);
        }
        packed.put("猫/cat.pmx", pmx);
        packed.put("moves/walk.vmd", Cat.walkDocument().toBytes());
        files.put("pets/cat/cat.pmx", pmx);
        files.put("pets/bare.pmx", pmx);
        files.put("pets/cut.pmx", Arrays.copyOf(pmx, 200));
        files.put("cat.zip", zip(packed));
        files.put("pets/wave.vmd", Cat.waveDocument().toBytes());
        files.put("dot.png", dot);
        files.put(
                "puff.json",
                Effects.toJson(Loaded.of(Effect.of(EffectEmitter.builder("puff")
                        .burst(0, 5)
                        .textures("dot.png")
                        .build()))));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            onDisk(file.getKey()).writeBytes(file.getValue(), false);
        }
        Files.write(folder.resolve("game.jar"), zip(files));
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static FileHandle onDisk(String name) {
        return new FileHandle(new File(folder.toFile(), name));
    }

    @AfterEach
    void close() {
        assets.dispose();
    }

    private static <T> T load(AssetManager assets, AssetDescriptor<T> asset) {
        assets.load(asset);
        assets.finishLoading();
        return assets.get(asset);
    }

    private static void assertLoadsEveryKind(FileHandleResolver resolver) {
        AssetManager assets = GdxAssets.register(new AssetManager(resolver));
        for (String name : List.of("pets/cat/cat.pmx", "cat.zip", "cat.zip#猫/cat.pmx")) {
            Loaded<CharacterModel> model = load(assets, GdxAssets.model(name));
            assertThat(model.warnings()).as(name).isEmpty();
            assertThat(model.images().keySet())
                    .isNotEmpty()
                    .isEqualTo(model.asset().textureNames());
        }
        assertThat(load(assets, GdxAssets.motion("cat.zip#moves/walk.vmd")).lastFrame())
                .isEqualTo(20);
        assertThat(load(assets, new AssetDescriptor<>("pets/wave.vmd", Motion.class))
                        .duration())
                .isEqualTo(2);
        assertThat(load(assets, GdxAssets.effect("puff.json")).images()).containsOnlyKeys("dot.png");
        assertThat(load(assets, new AssetDescriptor<>("dot.png", Mask.class)).count())
                .isEqualTo(1);
        assertThat(load(assets, GdxAssets.mask("dot.png", 0)).count()).isEqualTo(2);
        assertThat(load(assets, GdxAssets.mask("dot.png", 200)).count()).isEqualTo(1);
        assets.dispose();
    }

    /** Runs in a class loader of its own, since libGDX finds internal files through the one that loaded it. */
    public static final class InJar implements Runnable {
        @Override
        public void run() {
            HeadlessFiles files = new HeadlessFiles();
            assertThat(files.internal("cat.zip").file()).doesNotExist();
            assertThatThrownBy(() -> Class.forName("dev.karakuri.physics.BulletPhysics"))
                    .isInstanceOf(ClassNotFoundException.class);
            assertLoadsEveryKind(files::internal);
            assertLoadsEveryKind(files::classpath);
        }
    }

    @Test
    void everyKindLoadsFromInsideAJarWithoutPhysicsOnTheClassPath() throws Exception {
        List<URL> urls =
                new ArrayList<>(List.of(folder.resolve("game.jar").toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.matches(".*(karakuri-physics|gdx-bullet).*")
                    && !Files.exists(Path.of(entry, "dev/karakuri/physics", "BulletPhysics.class"))) {
                urls.add(Path.of(entry).toUri().toURL());
            }
        }
        try (URLClassLoader game = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            game.loadClass(InJar.class.getName())
                    .asSubclass(Runnable.class)
                    .getConstructor()
                    .newInstance()
                    .run();
        }
    }

    @Test
    void everyKindLoadsFromDiskAndIsReadOffTheCallersThread() {
        Set<Thread> readers = ConcurrentHashMap.newKeySet();
        class Watched extends FileHandle {
            Watched(FileHandle file) {
                super(file.file());
            }

            @Override
            public InputStream read() {
                readers.add(Thread.currentThread());
                return super.read();
            }

            @Override
            public FileHandle parent() {
                return new Watched(super.parent());
            }

            @Override
            public FileHandle child(String name) {
                return new Watched(super.child(name));
            }
        }
        assertLoadsEveryKind(name -> new Watched(onDisk(name)));
        assertThat(readers).isNotEmpty().doesNotContain(Thread.currentThread());
    }

    @Test
    void everyKindLoadsAsAndroidServesItWithoutAListingForEachFile() {
        Application desktop = Gdx.app;
        GdxNativesLoader.load();
        Gdx.app = (Application) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Application.class},
                (proxy, method, arguments) -> method.getName().equals("getType") ? ApplicationType.Android : null);
        try {
            List<String> listed = new CopyOnWriteArrayList<>();
            assertLoadsEveryKind(name -> new ApkHandle(files, listed, name));
            assertThat(listed)
                    .contains("pets/cat")
                    .noneMatch(name -> name.startsWith("pets/") && files.containsKey(name));
            AssetSource apk = GdxAssets.source(new ApkHandle(files, listed, ""));
            assertThat(apk.imageCodec()).isInstanceOf(PixmapCodec.class);
            assertThatThrownBy(() -> apk.read("pets")).hasMessageContaining("no such file");
        } finally {
            Gdx.app = desktop;
        }
    }

    @Test
    void aGlbLoadsAsAModelAndAsClipsAtOnce() throws IOException {
        Loaded<CharacterModel> cat = Cat.model();
        GlbExporter glb = GlbExporter.of(cat);
        glb.addAnimation("sit").record(Puppet.of(cat.asset()), 0);
        glb.addAnimation("stand").record(Puppet.of(cat.asset()), 0);
        glb.write(folder.resolve("cat.glb"));
        AssetManager manager = GdxAssets.register(
                new AssetManager(name -> new FileHandle(folder.resolve(name).toFile())));
        assertThat(load(manager, GdxAssets.model("cat.glb")).images()).isNotEmpty();
        assertThat(load(manager, GdxAssets.clips("cat.glb")).asset())
                .extracting(Motion::name)
                .containsExactly("sit", "stand");
        manager.dispose();
    }

    @Test
    void whatIsLoadedIsDrawnAndAnImageServesAsTextureAndMask() throws IOException {
        try (Easel easel = new Easel()) {
            Loaded<CharacterModel> cat = load(assets, GdxAssets.model("cat.zip"));
            Puppet puppet = Puppet.of(cat.asset());
            puppet.play(load(assets, GdxAssets.motion("pets/wave.vmd")));
            easel.renderer.add(cat);
            assertThat(Arrays.stream(easel.draw(puppet, new Lighting()).target.read()))
                    .anyMatch(pixel -> pixel != 0);

            AssetDescriptor<Mask> mask = GdxAssets.mask("dot.png", 127);
            Texture texture = load(assets, new AssetDescriptor<>("dot.png", Texture.class));
            assertThat(load(assets, mask).width()).isEqualTo(texture.getWidth());
            assets.unload(mask.fileName);
            assertThat(assets.isLoaded(mask)).isFalse();
            assets.clear();
        }
    }

    @Test
    void warningsAreKeptAndLogged() {
        List<Object> log = new ArrayList<>();
        Application before = Gdx.app;
        Gdx.app = (Application) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Application.class}, (app, method, arguments) -> {
                    if (method.getName().equals("getType")) {
                        return ApplicationType.Desktop;
                    }
                    log.add(arguments[1]);
                    return null;
                });
        try {
            assertThat(load(assets, GdxAssets.model("pets/bare.pmx")).warnings())
                    .isNotEmpty()
                    .hasSameSizeAs(log);
        } finally {
            Gdx.app = before;
        }
        assertThat(log.get(0)).asString().startsWith("pets/bare.pmx: ").contains(".png");
    }

    @Test
    void aFailureNamesTheFileAndLeavesTheManagerWorking() {
        List<Throwable> failures = new ArrayList<>();
        assets.setErrorListener((asset, failure) -> failures.add(failure));
        List<String> names = List.of("pets/cut.pmx", "pets/absent.pmx", "pets/cat", "cat.zip#dog.pmx", "dot.png");
        names.forEach(name -> assets.load(GdxAssets.model(name)));
        assets.load("puff.json", Loaded.class);
        assertThat(load(assets, GdxAssets.motion("pets/wave.vmd")).duration()).isEqualTo(2);
        assertThat(failures).hasSize(names.size() + 1);
        for (int i = 0; i < names.size(); i++) {
            Throwable cause = failures.get(i);
            while (!(cause instanceof AssetException)) {
                cause = cause.getCause();
            }
            assertThat(cause).hasMessageContaining(names.get(i).replaceAll("#.*", ""));
        }
        assertThat(failures.get(names.size())).rootCause().hasMessageContaining("GdxAssets.model or GdxAssets.effect");
    }

    @Test
    void aSourceStaysInsideItsFolder() throws IOException {
        assertThat(GdxAssets.source(onDisk("pets")).list("")).contains("cat", "wave.vmd");
        assertThat(GdxAssets.source(onDisk("pets")).open("../dot.png")).isNull();
    }
}

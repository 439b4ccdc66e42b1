package dev.karakuri.effects;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.utils.Array;
import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.PropertyListParser;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Small files of each format, and ways to load and compare them. */
final class Samples {
    static final ArgbImage DOT = ArgbImage.wrap(2, 1, new int[] {0x80ffffff, 0xff102030});
    private static final byte[] DOT_PNG = Images.encodePng(DOT);

    static final String PEX = """
            <?xml version="1.0"?>
            <particleEmitterConfig>
              <texture name="dot.png"/>
              <sourcePosition x="160" y="400"/>
              <maxParticles value="21"/>
              <particleLifeSpan value="2"/>
              <speed value="10"/>
              <angle value="270"/>
              <gravity x="2" y="4"/>
              <startColor red="1" green="0" blue="0" alpha="1"/>
              <finishColor red="1" green="0" blue="0" alpha="0"/>
              <startParticleSize value="8"/>
              <finishParticleSize value="4"/>
              <rotationEnd value="180"/>
              <blendFuncDestination value="1"/>
            </particleEmitterConfig>
            """;

    private Samples() {}

    static String resource(String name) {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A property list with the given keys and values after a few that every emitter needs. */
    static String plist(Object... keysAndValues) {
        StringBuilder text = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
                <plist version="1.0"><dict>
                <key>maxParticles</key><real>20.0</real>
                <key>particleLifespan</key><integer>2</integer>
                <key>textureFileName</key><string>dot.png</string>
                """);
        for (int i = 0; i < keysAndValues.length; i += 2) {
            String type = keysAndValues[i + 1] instanceof String ? "string" : "real";
            text.append(
                    "<key>" + keysAndValues[i] + "</key><" + type + ">" + keysAndValues[i + 1] + "</" + type + ">\n");
        }
        return text + "</dict></plist>\n";
    }

    /** A property list as another library writes it in binary. */
    static byte[] binary(String plist) {
        try {
            return BinaryPropertyListWriter.writeToArray(
                    PropertyListParser.parse(utf8(plist.replaceAll("<!DOCTYPE.*", ""))));
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    static String packed(byte[] bytes) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(out)) {
            gzip.write(bytes);
        }
        return Base64.getEncoder().encodeToString(out.toByteArray());
    }

    /** An emitter of 200 particles a second that live a second, for a test to change. */
    static ParticleEmitter gdxEmitter() {
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.setName("sample");
        emitter.setMaxParticleCount(500);
        emitter.setImagePaths(Array.with("C:\\art\\dot.png"));
        emitter.getDuration().setLow(1000);
        emitter.getEmission().setHigh(200);
        emitter.getLife().setHigh(1000);
        emitter.getXScale().setHigh(8);
        emitter.getTransparency().setHigh(1);
        emitter.getVelocity().setActive(true);
        emitter.getVelocity().setHigh(50);
        return emitter;
    }

    /** As libGDX itself writes it. */
    static String save(ParticleEmitter emitter) {
        StringWriter text = new StringWriter();
        try {
            emitter.save(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    static Loaded<Effect> load(String text) throws AssetException {
        return load(utf8(text));
    }

    static Loaded<Effect> load(byte[] bytes) throws AssetException {
        return load(bytes, Map.of("dot.png", DOT_PNG));
    }

    static Loaded<Effect> load(byte[] bytes, Map<String, byte[]> beside) throws AssetException {
        return Effects.load(
                name -> name.equals("file")
                        ? new ByteArrayInputStream(bytes)
                        : beside.containsKey(name) ? new ByteArrayInputStream(beside.get(name)) : null,
                "file");
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static String json(Loaded<Effect> effect) {
        return new String(Effects.toJson(effect), StandardCharsets.UTF_8);
    }

    static ParticleBuffer play(Effect effect, double seconds) {
        EffectInstance instance = new EffectInstance(effect, 1);
        instance.seek(seconds);
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(instance);
        return buffer;
    }

    /** Every record, as bits. */
    static int[] bits(Effect effect, double seconds) {
        ParticleBuffer buffer = play(effect, seconds);
        // Adding zero makes the two zeros one, since JSON does not keep their sign.
        return IntStream.range(0, buffer.count() * buffer.stride())
                .map(i -> Float.floatToRawIntBits(buffer.data()[i]))
                .map(bits -> bits == Integer.MIN_VALUE ? 0 : bits)
                .toArray();
    }
}

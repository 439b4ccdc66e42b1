package dev.karakuri.cli.simulate;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HexFormat;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Writes what an instance holds as one line of JSON. It reads the records that a renderer would draw. */
final class Report {
    private final JsonFactory factory =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    private final ParticleBuffer buffer = new ParticleBuffer();
    private final Vector3f position = new Vector3f();
    private final PrintWriter out;
    private final boolean listsParticles;

    Report(PrintWriter out, boolean listsParticles) {
        this.out = out;
        this.listsParticles = listsParticles;
    }

    void write(EffectInstance instance, double time) throws IOException {
        try (JsonGenerator json = factory.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("seed", instance.seed());
            json.writeNumberField("time", time);
            json.writeArrayFieldStart("emitters");
            for (int emitter = 0; emitter < instance.effect().emitters().size(); emitter++) {
                buffer.fill(instance, emitter);
                json.writeStartObject();
                json.writeStringField(
                        "name", instance.effect().emitters().get(emitter).name());
                writeSummary(json);
                json.writeNumberField("overflow", instance.overflow(emitter));
                if (listsParticles) {
                    writeParticles(json);
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        out.write('\n');
    }

    private void writeSummary(JsonGenerator json) throws IOException {
        int divisor = Math.max(1, buffer.count());
        Vector3d centre = new Vector3d();
        double size = 0;
        double alpha = 0;
        for (int i = 0; i < buffer.count(); i++) {
            centre.add(buffer.position(i, position));
            size += buffer.width(i);
            alpha += buffer.alpha(i);
        }
        centre.div(divisor);
        double squares = 0;
        for (int i = 0; i < buffer.count(); i++) {
            buffer.position(i, position);
            squares += centre.distanceSquared(position.x, position.y, position.z);
        }
        json.writeNumberField("count", buffer.count());
        writeVector(json, "centre", position.set(centre));
        json.writeNumberField("spread", (float) Math.sqrt(squares / divisor));
        json.writeNumberField("size", (float) (size / divisor));
        json.writeNumberField("alpha", (float) (alpha / divisor));
    }

    private void writeParticles(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("particles");
        for (int i = 0; i < buffer.count(); i++) {
            json.writeStartObject();
            writeVector(json, "position", buffer.position(i, position));
            json.writeNumberField("size", buffer.width(i));
            json.writeNumberField("height", buffer.height(i));
            json.writeNumberField("angle", (float) Math.toDegrees(buffer.angle(i)));
            json.writeStringField("color", "#" + HexFormat.of().toHexDigits(buffer.color(i), 6));
            json.writeNumberField("alpha", buffer.alpha(i));
            json.writeNumberField("frame", buffer.spriteFrame(buffer.sprite(i)));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeVector(JsonGenerator json, String name, Vector3f vector) throws IOException {
        json.writeArrayFieldStart(name);
        json.writeNumber(vector.x);
        json.writeNumber(vector.y);
        json.writeNumber(vector.z);
        json.writeEndArray();
    }
}

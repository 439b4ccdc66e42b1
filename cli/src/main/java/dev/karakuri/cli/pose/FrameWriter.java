package dev.karakuri.cli.pose;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import java.io.IOException;
import java.io.StringWriter;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Writes a puppet's present pose, and the camera's, as one JSON object. */
final class FrameWriter {
    private final JsonFactory factory = new JsonFactory();
    private final Puppet puppet;
    private final @Nullable Motion camera;
    private final OutputSpace space;
    private final int vertexStep;
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** A time, in both units, so that the one that the user gave is printed as it was given. */
    record Moment(double frame, double seconds) {}

    FrameWriter(Puppet puppet, @Nullable Motion camera, OutputSpace space, int vertexStep) {
        this.space = space;
        this.puppet = puppet;
        this.camera = camera;
        this.vertexStep = vertexStep;
    }

    String write(Moment moment) throws IOException {
        double frame = moment.frame;
        StringWriter text = new StringWriter();
        try (JsonGenerator json = factory.createGenerator(text)) {
            json.writeStartObject();
            if (frame == Math.rint(frame)) {
                json.writeNumberField("frame", (long) frame);
            } else {
                json.writeNumberField("frame", frame);
            }
            json.writeNumberField("seconds", moment.seconds);
            json.writeBooleanField("visible", puppet.isVisible());
            writeBones(json, puppet.model());
            writeMorphs(json, puppet.model());
            writeVertices(json, puppet.skin());
            if (camera != null) {
                writeCamera(json, camera.camera(moment.seconds, new CameraSample()));
            }
            json.writeEndObject();
        }
        return text.toString();
    }

    private void writeBones(JsonGenerator json, CharacterModel model) throws IOException {
        json.writeArrayFieldStart("bones");
        for (int bone = 0; bone < model.bones().size(); bone++) {
            json.writeStartObject();
            json.writeStringField("name", model.bones().get(bone).name());
            writeVector(json, "position", space.point(puppet.bone(bone).modelPosition(position)));
            puppet.bone(bone).modelRotation(rotation);
            space.rotation(rotation, model.bones().get(bone).restRotation()).normalize();
            writeNumbers(json, "rotation", rotation.x, rotation.y, rotation.z, rotation.w);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeMorphs(JsonGenerator json, CharacterModel model) throws IOException {
        json.writeArrayFieldStart("morphs");
        for (int morph = 0; morph < model.morphs().size(); morph++) {
            json.writeStartObject();
            json.writeStringField("name", model.morphs().get(morph).name());
            json.writeNumberField("weight", puppet.morph(morph).weight());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeVertices(JsonGenerator json, DeformedMesh mesh) throws IOException {
        json.writeArrayFieldStart("vertices");
        float[] vertices = mesh.vertices();
        for (long vertex = 0; vertex < mesh.vertexCount(); vertex += vertexStep) {
            int at = (int) vertex * mesh.stride() + mesh.positionOffset();
            json.writeStartObject();
            json.writeNumberField("index", vertex);
            writeVector(json, "position", space.point(position.set(vertices[at], vertices[at + 1], vertices[at + 2])));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeCamera(JsonGenerator json, CameraSample camera) throws IOException {
        json.writeObjectFieldStart("camera");
        writeVector(json, "target", camera.modelTarget());
        writeVector(json, "rotation", camera.modelAngles());
        json.writeNumberField("distance", camera.modelDistance());
        json.writeNumberField("fov", camera.fovDegrees());
        writeVector(json, "eye", camera.modelEye());
        json.writeEndObject();
    }

    private static void writeVector(JsonGenerator json, String name, Vector3fc vector) throws IOException {
        writeNumbers(json, name, vector.x(), vector.y(), vector.z());
    }

    private static void writeNumbers(JsonGenerator json, String name, float... numbers) throws IOException {
        json.writeArrayFieldStart(name);
        for (float number : numbers) {
            json.writeNumber(number);
        }
        json.writeEndArray();
    }
}

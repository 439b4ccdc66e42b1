package dev.karakuri.gltf.internal.export.sample;

import org.jspecify.annotations.Nullable;

/** What one animation has recorded so far. */
public record RecordedClip(
        String name,
        @Nullable PuppetRecording character,
        @Nullable CameraRecording camera) {}

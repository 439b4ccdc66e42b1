package dev.karakuri.gdx.internal.post;

import dev.karakuri.scene.SceneLook;

/** What the post chain does. The facade checks and fills it. */
public final class PostSettings {
    public float bloom;
    public float threshold = 1;
    public float exposure = 1;
    public SceneLook.ToneMapping toneMapping = SceneLook.ToneMapping.NONE;
}

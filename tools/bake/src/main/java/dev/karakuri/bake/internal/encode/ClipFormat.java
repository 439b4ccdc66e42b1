package dev.karakuri.bake.internal.encode;

/**
 * What an encoder must know before the first frame.
 *
 * @param startSeconds where in the whole clip the first frame lies, which numbers a sequence and cues the music
 * @param frames how many frames will be written
 * @param transparent whether alpha is to be kept, where the file can
 */
public record ClipFormat(int width, int height, double fps, double startSeconds, int frames, boolean transparent) {}

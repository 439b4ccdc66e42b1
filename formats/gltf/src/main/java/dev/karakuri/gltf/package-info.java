/**
 * glTF 2.0 and VRM. {@link dev.karakuri.gltf.Gltf} loads characters and their clips, and {@link
 * dev.karakuri.gltf.GlbExporter} writes them for other engines. A file is in world space: right-handed, Y up, in metres, the character facing +Z.
 */
@NullMarked
package dev.karakuri.gltf;

import org.jspecify.annotations.NullMarked;

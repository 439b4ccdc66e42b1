/**
 * Exports characters and their motions as binary glTF 2.0, for other engines. Start at {@link
 * dev.karakuri.gltf.GlbExporter}. A file is in world space: right-handed, Y up, in metres, the character facing +Z.
 */
@NullMarked
package dev.karakuri.gltf;

import org.jspecify.annotations.NullMarked;

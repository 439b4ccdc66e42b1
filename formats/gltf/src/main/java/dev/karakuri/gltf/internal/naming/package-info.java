/** Makes names differ, for loading and for export. */
@NullMarked
package dev.karakuri.gltf.internal.naming;

import org.jspecify.annotations.NullMarked;

/** Export, second: samples a puppet or a camera, and thins the samples to keys. */
@NullMarked
package dev.karakuri.gltf.internal.export.sample;

import org.jspecify.annotations.NullMarked;

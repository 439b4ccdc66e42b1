/** Generators of the built-in trees, plants, rocks and camp things. Not API. */
@NullMarked
package dev.karakuri.content.internal.props;

import org.jspecify.annotations.NullMarked;

/** First, a request is cut into bands of sizes, each with a grid of tiles and a rate. */
@NullMarked
package dev.karakuri.scatter.internal.plan;

import org.jspecify.annotations.NullMarked;

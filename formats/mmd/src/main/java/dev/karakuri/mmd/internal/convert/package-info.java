/** Second: says in PMX's terms what a PMD model or an accessory means. */
@NullMarked
package dev.karakuri.mmd.internal.convert;

import org.jspecify.annotations.NullMarked;

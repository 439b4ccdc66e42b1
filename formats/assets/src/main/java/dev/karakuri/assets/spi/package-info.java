/** What Karakuri's own readers share. Not part of the API: it may change in any release. */
@NullMarked
package dev.karakuri.assets.spi;

import org.jspecify.annotations.NullMarked;

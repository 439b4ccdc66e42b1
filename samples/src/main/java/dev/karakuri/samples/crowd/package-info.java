/** Five hundred characters of mixed formats, on a level that libGDX draws. */
@NullMarked
package dev.karakuri.samples.crowd;

import org.jspecify.annotations.NullMarked;

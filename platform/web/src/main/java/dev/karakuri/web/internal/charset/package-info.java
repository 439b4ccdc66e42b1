/** Java's charsets and Unicode normalisation, over the browser's. */
@NullMarked
package dev.karakuri.web.internal.charset;

import org.jspecify.annotations.NullMarked;

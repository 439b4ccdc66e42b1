/** Java charsets over the browser's {@code TextDecoder}. */
@NullMarked
package dev.karakuri.web.internal.charset;

import org.jspecify.annotations.NullMarked;

/** Opens any file, zip or folder by its content. Start at {@link dev.karakuri.loader.AssetOpener}. */
@NullMarked
package dev.karakuri.loader;

import org.jspecify.annotations.NullMarked;

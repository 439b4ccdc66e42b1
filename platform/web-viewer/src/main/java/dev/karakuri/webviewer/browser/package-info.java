/** Runs in the page: plays what is shown, and answers the page's script. */
@NullMarked
package dev.karakuri.webviewer.browser;

import org.jspecify.annotations.NullMarked;

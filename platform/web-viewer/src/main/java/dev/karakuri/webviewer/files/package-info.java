/** Turns dropped files into what is shown. It needs neither a browser nor GL. */
@NullMarked
package dev.karakuri.webviewer.files;

import org.jspecify.annotations.NullMarked;

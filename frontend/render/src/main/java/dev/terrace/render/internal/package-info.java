/** Drawing with no graphics card: meshes, their order, light, and pictures of maps. */
@NullMarked
package dev.terrace.render.internal;

import org.jspecify.annotations.NullMarked;

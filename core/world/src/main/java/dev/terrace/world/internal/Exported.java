package dev.terrace.world.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets some of Terrace's other modules use an internal package. Any other internal package is private to its module.
 * {@code ArchitectureTest} holds both, and fails for a module that is named here and no longer needs to be.
 */
@Target(ElementType.PACKAGE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Exported {
    /** The modules, by the names of their folders. */
    String[] to();
}

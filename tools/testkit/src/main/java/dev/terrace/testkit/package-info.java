/** Tests a game with JUnit, on a real server with real clients and stepped ticks. docs/testing.md is the guide. */
@NullMarked
package dev.terrace.testkit;

import org.jspecify.annotations.NullMarked;

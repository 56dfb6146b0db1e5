package dev.terrace.client.internal.ui;

import dev.terrace.world.ui.Panel;

/** A panel that the game shows. It is a new instance whenever any of it has changed. */
public record ShownPanel(String name, Panel panel) {}

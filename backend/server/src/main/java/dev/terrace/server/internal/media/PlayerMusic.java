package dev.terrace.server.internal.media;

import dev.terrace.world.actor.Profile;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.Property;

/** A player's music is kept in its data, so it goes on after a dropped connection and on another node of a cluster. */
public final class PlayerMusic {
    public static final DataKey<String> KEY = new DataKey<>("terrace.music", String.class, "", Audience.NOBODY);

    private PlayerMusic() {}

    /** The name of the piece, or an empty text. A game may have put anything under the key, which then means silence. */
    public static String in(Profile profile) {
        return profile.data().get(KEY.name()) instanceof Property.Text name ? name.value() : "";
    }
}

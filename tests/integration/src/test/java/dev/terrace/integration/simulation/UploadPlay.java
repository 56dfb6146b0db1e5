package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.List;

/** A builder uploads images, so that a power cut has files to tear. Each that was acknowledged is there, whole. */
final class UploadPlay extends FeaturePlay {
    private final List<ContentHash> acknowledged = new ArrayList<>();

    UploadPlay(PlayContext context) {
        super(context);
    }

    @Override
    void act() {
        Builder builder = pick(context.builders);
        if (oneIn(20) && builder.isIn() && !builder.client().building().hasRequests()) {
            byte[] png = SampleMedia.squares(1, random.nextInt(8));
            builder.client().building().upload(ByteString.copyFrom(png), new EditorCommand.StoreImage(), refusal -> {
                if (refusal == null) {
                    acknowledged.add(ContentHash.of(png));
                    context.count("images uploaded");
                }
            });
        }
    }

    @Override
    void audit(WorldStore disk) {
        for (ContentHash image : acknowledged) {
            try {
                disk.asset(image);
            } catch (TerraceException e) {
                DURABILITY.require(false, "an acknowledged image is lost: %s", e.getMessage());
            }
        }
    }

    @Override
    boolean calmDown() {
        return context.builders.stream()
                .noneMatch(builder -> builder.client().building().hasRequests());
    }
}

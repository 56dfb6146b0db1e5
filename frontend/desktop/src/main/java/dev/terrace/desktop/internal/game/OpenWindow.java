package dev.terrace.desktop.internal.game;

import com.badlogic.gdx.Gdx;
import dev.terrace.desktop.game.ClientEvent;
import dev.terrace.desktop.game.ClientGame;
import dev.terrace.desktop.game.ClientView;
import dev.terrace.desktop.game.ClientWindow;
import dev.terrace.desktop.game.ClientWorld;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;
import dev.terrace.desktop.internal.hud.HudContent;
import dev.terrace.desktop.internal.window.GameScreen;
import dev.terrace.play.internal.input.MessageLog;
import java.util.Set;

/** A game's window from the moment it is open. */
final class OpenWindow implements ClientWindow, HudContent {
    private final ClientGame game;
    private final JoinedWorld world;
    private final SceneView view;
    private final InputState input;
    private final InputRouter router;
    private Set<HudPart> parts = Set.of(HudPart.values());

    OpenWindow(ClientGame game, JoinedWorld world, GameScreen screen) {
        this.game = game;
        this.world = world;
        view = new SceneView(world, screen.view().live());
        input = new InputState(view);
        router = new InputRouter(game, this, input, screen.controls());
        Gdx.input.setInputProcessor(router);
        screen.setHudContent(this);
        showMessagesIn(screen.controls().messages());
    }

    void update() {
        input.beginFrame(Gdx.graphics.getDeltaTime());
        world.dispatch();
        game.update(this, input);
        input.endFrame();
    }

    @Override
    public ClientWorld world() {
        return world;
    }

    @Override
    public ClientView view() {
        return view;
    }

    @Override
    public void showHud(Set<HudPart> parts) {
        this.parts = Set.copyOf(parts);
    }

    @Override
    public void useStockControls(boolean use) {
        router.useStockControls(use);
    }

    @Override
    public void close() {
        Gdx.app.exit();
    }

    @Override
    public boolean shows(HudPart part) {
        return parts.contains(part);
    }

    @Override
    public void draw(HudCanvas canvas) {
        game.draw(this, canvas);
    }

    /**
     * Routes the stock message log through the event queue. The controls had registered it with the client directly,
     * and a client has only one listener.
     */
    private void showMessagesIn(MessageLog messages) {
        world.client().listen(world.events());
        world.on(ClientEvent.Chat.class, chat -> messages.onChat(chat.speaker(), chat.text(), chat.teamOnly()));
        world.on(ClientEvent.Notice.class, notice -> messages.onNotice(notice.text()));
        world.on(ClientEvent.Refused.class, refused -> messages.onRefused(0, refused.code(), refused.message()));
        world.on(ClientEvent.Fell.class, fell -> messages.onFell(fell.levels()));
    }
}

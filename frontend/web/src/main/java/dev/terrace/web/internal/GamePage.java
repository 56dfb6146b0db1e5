package dev.terrace.web.internal;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.web.internal.audio.WebAudioOutput;
import dev.terrace.web.internal.dom.PageScripts;
import dev.terrace.web.internal.gl.GameCanvas;
import dev.terrace.web.internal.net.BrowserDialer;
import dev.terrace.web.internal.net.BrowserKeyStore;
import dev.terrace.web.internal.net.LocalValues;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/** The page from the first screen on: it starts visits, drives the one that runs, and says why one has ended. */
final class GamePage {
    /** A hidden tab gets no frames. After this long without one, arriving messages and a timer drive the client. */
    private static final int IDLE_MS = 250;

    /** After a reload, the server may need a moment to notice that the last connection has closed. */
    private static final int TRIES_FOR_OWN_NAME = 4;

    private static final int RETRY_MS = 400;

    private static final String OTHER_TAB_ADVICE = ". If that is you in another tab, close it and press Play";

    private final GameCanvas canvas = new GameCanvas();
    private final WebAudioOutput audio = new WebAudioOutput();
    private final JoinForm form = new JoinForm(login -> join(login, 1));
    private final Link.Dialer dialer;
    private final ContentCache cache;
    private @Nullable PlaySession session;
    private PlayerLogin login = new PlayerLogin("", "");
    private int triesLeft;
    private long lastFrameNanos;
    private boolean wasLost;

    GamePage(String serverAddress, ContentCache cache) {
        this.cache = cache;
        dialer = new BrowserDialer(serverAddress, this::afterMessage);
    }

    /** {@code linkedName} is the guest that the page's address names, or empty. */
    void start(String linkedName) {
        String guest = linkedName.isBlank()
                ? Objects.requireNonNullElse(LocalValues.getOfTab(LocalValues.PLAYER_NAME), "")
                : linkedName.strip();
        if (guest.isEmpty()) {
            form.show(Objects.requireNonNullElse(LocalValues.get(LocalValues.PLAYER_NAME), ""), "");
        } else {
            join(new PlayerLogin(guest, ""), TRIES_FOR_OWN_NAME);
        }
        Window.setInterval(this::catchUpIfIdle, IDLE_MS);
        PageScripts.onEachFrame(this::frame);
    }

    private void join(PlayerLogin next, int tries) {
        login = next;
        triesLeft = tries - 1;
        PageState.JOINING.enter();
        drive(() -> session = new PlaySession(canvas, dialer, next, cache, audio));
    }

    private void frame() {
        long nowNanos = System.nanoTime();
        PlaySession visit = session;
        if (visit != null) {
            boolean wasShown = visit.isShown();
            drive(() -> visit.frame(nowNanos));
            if (visit.isShown() && !wasShown) {
                rememberPlayer();
            }
        }
        lastFrameNanos = nowNanos;
    }

    /** Loading takes several round trips, and none of them should also wait for a frame. */
    private void afterMessage() {
        if (session != null && session.isLoading()) {
            drive(session::catchUp);
        } else {
            catchUpIfIdle();
        }
    }

    private void catchUpIfIdle() {
        PlaySession visit = session;
        if (visit != null && System.nanoTime() - lastFrameNanos > TimeUnit.MILLISECONDS.toNanos(IDLE_MS)) {
            drive(visit::catchUp);
        }
    }

    private void drive(Runnable step) {
        try {
            step.run();
            if (session != null) {
                watch(session);
            }
        } catch (RuntimeException | Error failure) {
            PlaySession broken = session;
            session = null;
            PageState.fail(failure);
            if (broken != null) {
                broken.client().close();
            }
            throw failure;
        }
    }

    private void watch(PlaySession visit) {
        GameClient client = visit.client();
        String reason = client.endReason();
        if (reason != null || (wasLost && !client.isLost())) {
            PageVersion.reloadIfStale();
        }
        wasLost = client.isLost();
        if (reason == null) {
            return;
        }
        session = null;
        visit.close();
        boolean mayBeOwnName = client.isNameTaken()
                && !new BrowserKeyStore().entriesOf(login.name()).isEmpty();
        if (mayBeOwnName && triesLeft > 0 && !visit.isShown()) {
            Window.setTimeout(() -> join(login, triesLeft), RETRY_MS);
        } else {
            form.show(login.name(), MessageLog.shortened(reason) + (mayBeOwnName ? OTHER_TAB_ADVICE : ""));
        }
    }

    /** A guest's tab joins again by itself after a reload. A password is never stored, so an account's asks for it. */
    private void rememberPlayer() {
        // A link may have named another, and a copy of the address should not hand this name to a friend.
        Window.current().getHistory().replaceState(null, "", Location.current().getPathName());
        LocalValues.setIfPossible(LocalValues.PLAYER_NAME, login.name());
        LocalValues.setOfTab(LocalValues.PLAYER_NAME, login.password().isEmpty() ? login.name() : "");
    }
}

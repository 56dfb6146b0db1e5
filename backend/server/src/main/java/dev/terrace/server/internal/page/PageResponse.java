package dev.terrace.server.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;

/** The answer to an HTTP request. Its body may be shared with other answers, so nothing may change it. */
@SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
public record PageResponse(HttpResponse head, byte[] body) {
    private static final String ALLOW_NOTHING = "default-src 'none'; frame-ancestors 'none'";

    /** A sentence for a person, which no cache keeps. */
    public static PageResponse text(HttpResponseStatus status, String text) {
        return of(status, "text/plain; charset=utf-8", text.getBytes(UTF_8));
    }

    /** It starts with the strictest headers, of which an answer loosens only those that it must. */
    static PageResponse of(HttpResponseStatus status, String type, byte[] body) {
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, status);
        head.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, type)
                .setInt(HttpHeaderNames.CONTENT_LENGTH, body.length)
                .set(HttpHeaderNames.CACHE_CONTROL, "no-store")
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, ALLOW_NOTHING)
                .set("x-content-type-options", "nosniff")
                .set("referrer-policy", "no-referrer")
                .set("cross-origin-resource-policy", "same-origin");
        return new PageResponse(head, body);
    }

    PageResponse with(CharSequence header, CharSequence value) {
        head.headers().set(header, value);
        return this;
    }
}

package dev.terrace.web.internal.net;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.web.internal.platform.BrowserLimits;
import dev.terrace.world.ContentHash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.indexeddb.IDBDatabase;
import org.teavm.jso.indexeddb.IDBFactory;
import org.teavm.jso.indexeddb.IDBGetRequest;
import org.teavm.jso.indexeddb.IDBObjectStore;
import org.teavm.jso.indexeddb.IDBObjectStoreParameters;
import org.teavm.jso.indexeddb.IDBOpenDBRequest;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Content in the browser's IndexedDB. That can only be read asynchronously, so all of it is read once when the page
 * opens, and what has not arrived by the time it is needed is downloaded again. Each record is a hash and then its
 * content, and the oldest go first.
 */
public final class BrowserCache implements ContentCache {
    private static final String STORE = "content";
    private static final int WRITE_DELAY_MS = 500;

    /** The part of {@code IDBObjectStore} that TeaVM does not declare. */
    private interface Records extends JSObject {
        IDBGetRequest getAll();
    }

    private final Map<ContentHash, Int8Array> records = new HashMap<>();
    private final List<Int8Array> unwritten = new ArrayList<>();
    private @Nullable IDBDatabase database;
    private long addedBytes;

    /** Starts to read, and calls {@code whenRead} once, also if the browser has no storage to offer. */
    public void open(Runnable whenRead) {
        try {
            IDBOpenDBRequest opening = IDBFactory.getInstance().open("terrace", 1);
            opening.setOnUpgradeNeeded(event -> opening.getResult()
                    .createObjectStore(STORE, IDBObjectStoreParameters.create().autoIncrement(true)));
            opening.setOnError(whenRead::run);
            opening.setOnSuccess(() -> {
                database = opening.getResult();
                readAll(storeOf(opening.getResult()), whenRead);
            });
        } catch (RuntimeException switchedOff) {
            whenRead.run();
        }
    }

    @Override
    public byte @Nullable [] get(ContentHash hash) {
        Int8Array record = records.get(hash);
        return record == null ? null : part(record, ContentHash.BYTES, record.getLength() - ContentHash.BYTES);
    }

    @Override
    public void put(ContentHash hash, byte[] content) {
        if (addedBytes + content.length > BrowserLimits.MAX_CACHE_BYTES) {
            return;
        }
        addedBytes += content.length;
        Int8Array record = Int8Array.copyFromJavaArray(
                ByteString.wrap(hash.toBytes()).concat(ByteString.wrap(content)).toByteArray());
        records.put(hash, record);
        unwritten.add(record);
        if (unwritten.size() == 1) {
            Window.setTimeout(this::write, WRITE_DELAY_MS);
        }
    }

    private void readAll(IDBObjectStore store, Runnable whenRead) {
        IDBGetRequest keys = store.getAllKeys();
        IDBGetRequest values = ((Records) store).getAll();
        values.setOnError(whenRead::run);
        values.setOnSuccess(() -> {
            keepNewest(store, arrayOf(keys), arrayOf(values));
            whenRead.run();
        });
    }

    private void keepNewest(IDBObjectStore store, JSArray<JSObject> keys, JSArray<JSObject> values) {
        long keptBytes = 0;
        for (int i = values.getLength() - 1; i >= 0; i--) {
            Int8Array record = (Int8Array) values.get(i);
            keptBytes += record.getLength();
            if (keptBytes > BrowserLimits.MAX_CACHE_BYTES
                    || records.putIfAbsent(ContentHash.fromBytes(part(record, 0, ContentHash.BYTES)), record) != null) {
                store.delete(keys.get(i));
            }
        }
    }

    private void write() {
        try {
            if (database != null) {
                IDBObjectStore store = storeOf(database);
                unwritten.forEach(store::add);
            }
        } catch (RuntimeException closedByTheBrowser) {
            database = null;
        }
        unwritten.clear();
    }

    private static IDBObjectStore storeOf(IDBDatabase database) {
        return database.transaction(STORE, IDBDatabase.TRANSACTION_READWRITE).objectStore(STORE);
    }

    @SuppressWarnings("unchecked") // A request for all keys or values answers with an array.
    private static JSArray<JSObject> arrayOf(IDBGetRequest request) {
        return (JSArray<JSObject>) request.getResult();
    }

    private static byte[] part(Int8Array record, int start, int length) {
        return new Int8Array(record.getBuffer(), record.getByteOffset() + start, length).copyToJavaArray();
    }
}

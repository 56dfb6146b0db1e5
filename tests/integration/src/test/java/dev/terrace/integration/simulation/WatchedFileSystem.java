package dev.terrace.integration.simulation;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Map;
import java.util.Set;

/** The real file system, with a listener to what is written, renamed and synced through its paths. */
final class WatchedFileSystem extends FileSystem {
    /** It is given the real paths. */
    interface Listener {
        void written(Path file);

        void moving(Path from, Path to);

        void syncing(Path path);
    }

    private static final FileSystem REAL = FileSystems.getDefault();

    private final Listener listener;
    private final FileSystemProvider provider = new WatchingProvider();

    WatchedFileSystem(Listener listener) {
        this.listener = listener;
    }

    /** The same place in this file system. */
    Path wrap(Path real) {
        return (Path) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Path.class}, new WatchedPath(real, this));
    }

    @Override
    public FileSystemProvider provider() {
        return provider;
    }

    @Override
    public void close() throws IOException {
        REAL.close();
    }

    @Override
    public boolean isOpen() {
        return REAL.isOpen();
    }

    @Override
    public boolean isReadOnly() {
        return REAL.isReadOnly();
    }

    @Override
    public String getSeparator() {
        return REAL.getSeparator();
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return REAL.getRootDirectories();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        return REAL.getFileStores();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return REAL.supportedFileAttributeViews();
    }

    @Override
    public Path getPath(String first, String... more) {
        return REAL.getPath(first, more);
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
        return REAL.getPathMatcher(pattern);
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        return REAL.getUserPrincipalLookupService();
    }

    @Override
    public WatchService newWatchService() throws IOException {
        return REAL.newWatchService();
    }

    private static Path unwrap(Path path) {
        return Proxy.isProxyClass(path.getClass()) ? ((WatchedPath) Proxy.getInvocationHandler(path)).real() : path;
    }

    private record WatchedPath(Path real, WatchedFileSystem files) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.getName().equals("getFileSystem")) {
                return files;
            }
            if (arguments != null && arguments[0] instanceof Path other) {
                arguments[0] = unwrap(other);
            }
            try {
                Object result = method.invoke(real, arguments);
                return result instanceof Path path ? files.wrap(path) : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
    }

    private final class WatchingProvider extends FileSystemProvider {
        @Override
        public SeekableByteChannel newByteChannel(
                Path file, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
            if (options.contains(StandardOpenOption.WRITE)) {
                listener.written(unwrap(file));
            }
            return REAL.provider().newByteChannel(unwrap(file), options, attributes);
        }

        /** The store opens such a channel only to force it, as {@code WorldFilesTest} sees it do. */
        @Override
        public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
                throws IOException {
            listener.syncing(unwrap(path));
            return REAL.provider().newFileChannel(unwrap(path), options, attributes);
        }

        @Override
        public void move(Path from, Path to, CopyOption... options) throws IOException {
            listener.moving(unwrap(from), unwrap(to));
            REAL.provider().move(unwrap(from), unwrap(to), options);
        }

        @Override
        public void copy(Path from, Path to, CopyOption... options) throws IOException {
            listener.written(unwrap(to));
            REAL.provider().copy(unwrap(from), unwrap(to), options);
        }

        @Override
        public String getScheme() {
            return REAL.provider().getScheme();
        }

        @Override
        public FileSystem newFileSystem(URI uri, Map<String, ?> env) throws IOException {
            return REAL.provider().newFileSystem(uri, env);
        }

        @Override
        public FileSystem getFileSystem(URI uri) {
            return REAL.provider().getFileSystem(uri);
        }

        @Override
        public Path getPath(URI uri) {
            return REAL.provider().getPath(uri);
        }

        @Override
        public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
                throws IOException {
            return REAL.provider().newDirectoryStream(unwrap(folder), filter);
        }

        @Override
        public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
            REAL.provider().createDirectory(unwrap(folder), attributes);
        }

        @Override
        public void delete(Path path) throws IOException {
            REAL.provider().delete(unwrap(path));
        }

        @Override
        public boolean isSameFile(Path path, Path other) throws IOException {
            return REAL.provider().isSameFile(unwrap(path), unwrap(other));
        }

        @Override
        public boolean isHidden(Path path) throws IOException {
            return REAL.provider().isHidden(unwrap(path));
        }

        @Override
        public FileStore getFileStore(Path path) throws IOException {
            return REAL.provider().getFileStore(unwrap(path));
        }

        @Override
        public void checkAccess(Path path, AccessMode... modes) throws IOException {
            REAL.provider().checkAccess(unwrap(path), modes);
        }

        @Override
        public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
            return REAL.provider().getFileAttributeView(unwrap(path), type, options);
        }

        @Override
        public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
                throws IOException {
            return REAL.provider().readAttributes(unwrap(path), type, options);
        }

        @Override
        public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
            return REAL.provider().readAttributes(unwrap(path), names, options);
        }

        @Override
        public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
            REAL.provider().setAttribute(unwrap(path), name, value, options);
        }
    }
}

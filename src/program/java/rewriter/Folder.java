package rectree.rewriter;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Shows the compiler the source files round the main one, and keeps its classes in memory. */
final class Folder extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Path home;
    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private final Map<String, Integer> linesBeforeClasses = new HashMap<>();
    private final Map<URI, SourceFile> sources = new HashMap<>();
    private final Map<SourceFile, String> classNames = new HashMap<>();
    private String homePackage = "";

    Folder(StandardJavaFileManager standard, Path mainFile) throws IOException {
        super(standard);
        home = mainFile.resolveSibling("");
        standard.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    void setHomePackage(String name) {
        homePackage = name;
    }

    Map<String, Integer> linesBeforeClasses() {
        return linesBeforeClasses;
    }

    /**
     * The main file's package is in its own folder, whatever that is called. A -sourcepath may add
     * further source trees.
     */
    List<SourceFile> sourcesOf(String packageName) throws IOException {
        String branch = packageName.replace('.', '/');
        int levels = homePackage.isEmpty() ? 0 : homePackage.split("\\.").length;
        Path own = packageName.equals(homePackage) ? home
            : home.resolve("../".repeat(levels) + branch).normalize();
        List<SourceFile> found = new ArrayList<>(sourcesIn(own, packageName));
        for (Path tree : fileManager.getLocationAsPaths(StandardLocation.SOURCE_PATH)) {
            found.addAll(sourcesIn(tree.resolve(branch), packageName));
        }
        return found;
    }

    private List<SourceFile> sourcesIn(Path folder, String packageName) throws IOException {
        if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
            return List.of();
        }
        String prefix = packageName.isEmpty() ? "" : packageName + ".";
        List<SourceFile> found = new ArrayList<>();
        try (Stream<Path> paths = Files.list(folder)) {
            for (Path path : paths.filter(Folder::isSource).sorted().toList()) {
                String name = path.getFileName().toString();
                found.add(source(path));
                classNames.put(source(path), prefix + name.substring(0, name.lastIndexOf('.')));
            }
        }
        return found;
    }

    private static boolean isSource(Path path) {
        return path.toString().endsWith(".java") && !path.toString().endsWith("-info.java");
    }

    SourceFile source(Path path) {
        return sources.computeIfAbsent(path.toUri(), uri -> new SourceFile(path));
    }

    /** The compiler gives our files back in wrappers of its own. */
    SourceFile known(FileObject file) {
        return sources.get(file.toUri());
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName,
                                         Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
        return location == StandardLocation.SOURCE_PATH ? List.copyOf(sourcesOf(packageName))
            : super.list(location, packageName, kinds, recurse);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof SourceFile source ? classNames.get(source)
            : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name,
                                               JavaFileObject.Kind kind, FileObject source) {
        if (source instanceof SourceFile file) {
            linesBeforeClasses.put(name, file.linesBefore());
        }
        return new SimpleJavaFileObject(home.toUri(), kind) {
            @Override
            public OutputStream openOutputStream() {
                classes.put(name, new ByteArrayOutputStream());
                return classes.get(name);
            }
        };
    }

    /** It loads the classes that were compiled, and failing those the class path's. */
    ClassLoader loader() throws IOException {
        List<URL> places = new ArrayList<>();
        for (Path place : fileManager.getLocationAsPaths(StandardLocation.CLASS_PATH)) {
            places.add(place.toUri().toURL());
        }
        return new URLClassLoader(places.toArray(new URL[0]), ClassLoader.getSystemClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) {
                    return super.findClass(name);
                }
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
    }
}

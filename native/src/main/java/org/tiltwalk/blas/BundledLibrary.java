package org.tiltwalk.blas;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Unpacks OpenBLAS and its Fortran runtime from the {@code org.bytedeco:openblas} jar, once for each user. */
final class BundledLibrary {
    private BundledLibrary() {}

    /** The path of the unpacked library. */
    static Path unpack() throws IOException {
        String os = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String system = os.startsWith("mac") ? "macosx" : os.startsWith("windows") ? "windows" : os;
        String platform = system + "-"
                + System.getProperty("os.arch", "").replace("amd64", "x86_64").replace("aarch64", "arm64");
        String name = switch (system) {
            case "macosx" -> "libopenblas.0.dylib";
            case "windows" -> "libopenblas.dll";
            default -> "libopenblas.so.0";
        };
        String folder = "org/bytedeco/openblas/" + platform + "/";
        URL resource = BundledLibrary.class.getClassLoader().getResource(folder + name);
        if (resource == null || !(resource.openConnection() instanceof JarURLConnection connection)) {
            throw new IOException(
                    "the jar org.bytedeco:openblas with the classifier " + platform + " is not on the class path");
        }
        // The checksum in the name keeps versions apart.
        String version = "openblas-" + Long.toHexString(connection.getJarEntry().getCrc());
        JarFile jar = connection.getJarFile();
        List<JarEntry> libraries = jar.stream()
                .filter(entry ->
                        entry.getName().matches(folder + "lib(?!jni|openblas_nolapack)[^/]+\\.(so|dylib|dll)[.0-9]*"))
                .toList();
        try {
            Path cache = privateFolder(cacheRoot().resolve(version));
            copy(jar, libraries, cache);
            return cache.resolve(name);
        } catch (IOException unwritableCache) {
            Path temporary = Files.createTempDirectory("tiltwalk-");
            temporary.toFile().deleteOnExit();
            copy(jar, libraries, temporary);
            libraries.forEach(entry -> target(temporary, entry).toFile().deleteOnExit());
            return temporary.resolve(name);
        }
    }

    private static Path cacheRoot() throws IOException {
        String xdg = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        Path root = xdg.isEmpty() ? Path.of(System.getProperty("user.home", ""), ".cache") : Path.of(xdg);
        if (!root.isAbsolute()) {
            throw new IOException("this user has no cache folder");
        }
        return privateFolder(root.resolve("tiltwalk"));
    }

    /** Creates a folder that no other user can write to. */
    private static Path privateFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
        PosixFileAttributeView posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (posix != null) {
            if (!isThisUser(posix.getOwner())) {
                throw new IOException(folder + " belongs to another user");
            }
            posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
        }
        return folder;
    }

    /** A container's user may have no name. Linux shows a process's user as the owner of its folder in /proc. */
    private static boolean isThisUser(UserPrincipal owner) throws IOException {
        Path process = Path.of("/proc/self");
        return owner.getName().equals(System.getProperty("user.name"))
                || (Files.exists(process) && owner.equals(Files.getOwner(process)));
    }

    /** Replaces missing and damaged files. Each appears whole or not at all, so two first runs at once both succeed. */
    private static void copy(JarFile jar, List<JarEntry> entries, Path folder) throws IOException {
        for (JarEntry entry : entries) {
            Path target = target(folder, entry);
            if (!isIntact(target, entry)) {
                Path partial = Files.createTempFile(folder, "partial-", "");
                try (InputStream bytes = jar.getInputStream(entry)) {
                    Files.copy(bytes, partial, StandardCopyOption.REPLACE_EXISTING);
                    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Files.deleteIfExists(partial);
                }
            }
        }
    }

    private static boolean isIntact(Path file, JarEntry entry) {
        try (CheckedInputStream bytes = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            return bytes.transferTo(OutputStream.nullOutputStream()) == entry.getSize()
                    && bytes.getChecksum().getValue() == entry.getCrc();
        } catch (IOException missingOrUnreadable) {
            return false;
        }
    }

    private static Path target(Path folder, JarEntry entry) {
        return folder.resolve(entry.getName().substring(entry.getName().lastIndexOf('/') + 1));
    }
}

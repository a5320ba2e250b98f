import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes the text of each licence that THIRD-PARTY.md names. Its arguments are that file, SPDX's jar and a folder. */
final class LicenceTexts {
    private LicenceTexts() {}

    public static void main(String[] arguments) throws IOException {
        List<String> names = Files.readAllLines(Path.of(arguments[0])).stream()
                .filter(line -> line.startsWith("| `"))
                .flatMap(row -> Stream.of(row.split("\\|", -1)[4].strip().split(" (AND|WITH) ")))
                .distinct()
                .toList();
        Path folder = Files.createDirectories(Path.of(arguments[2]));
        try (FileSystem spdx = FileSystems.newFileSystem(Path.of(arguments[1]))) {
            for (String name : names) {
                Files.writeString(
                        folder.resolve(name + ".txt"), text(spdx.getPath("resources/stdlicenses", name + ".json")));
            }
        }
    }

    private static String text(Path record) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(Files.readString(record))) {
            while (json.nextToken() != null) {
                if ("licenseText".equals(json.currentName()) || "licenseExceptionText".equals(json.currentName())) {
                    return json.nextTextValue();
                }
            }
        }
        throw new IOException(record + " has no text");
    }
}

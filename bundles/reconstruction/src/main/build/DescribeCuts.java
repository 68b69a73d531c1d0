import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sagitta.api.settings.Cut;

/** Run by the build: adds each cut to the keys of TrackingConfig, for bnd's Metatype description. */
final class DescribeCuts {
  private static final String KEYS =
      """
      package org.sagitta.reconstruction.internal;

      import org.osgi.service.metatype.annotations.AttributeDefinition;
      import org.osgi.service.metatype.annotations.ObjectClassDefinition;

      @ObjectClassDefinition(
          name = "Sagitta tracking", description = "Everything that can change a result.")
      interface TrackingKeys extends TrackingConfig {
      %s}
      """;

  private static final String KEY =
      """
        @AttributeDefinition(
            description = "%s",
            defaultValue = "%s", min = "%s", max = "%s", required = false)
        float %s();
      """;

  private DescribeCuts() {}

  /** Takes the folder of the generated sources. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0], "org/sagitta/reconstruction/internal");
    String keys = Stream.of(Cut.values()).map(DescribeCuts::key).collect(Collectors.joining());
    Files.writeString(
        Files.createDirectories(folder).resolve("TrackingKeys.java"), KEYS.formatted(keys));
  }

  private static String key(Cut cut) {
    String description = cut.description().replace("\"", "\\\"");
    return KEY.formatted(description, cut.defaultValue(), cut.min(), cut.max(), cut.key());
  }
}

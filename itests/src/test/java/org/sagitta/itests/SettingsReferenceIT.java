package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.sagitta.api.settings.Cut;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Keeps the manual true to the Metatype descriptions in the shipped bundles. */
class SettingsReferenceIT {
  private static final Path DOCS = Distribution.CHECKOUT.resolve("docs");
  private static final String TRACKING = "sagitta.tracking";
  private static final String REQUIRED = "required";
  private static final Pattern PID = Pattern.compile("(?m)^PID `([\\w.]+)`");
  private static final Pattern ROW = Pattern.compile("(?m)^\\| (`[^|]+`) \\|([^|]*)\\|");

  @Test
  void eachSectionOfTheReferenceHasJustItsComponentsKeysAndDefaults() throws Exception {
    Map<String, Map<String, String>> documented = new TreeMap<>();
    for (String section : Files.readString(DOCS.resolve("settings.md")).split("\n## ", -1)) {
      Matcher pid = PID.matcher(section);
      if (pid.find()) {
        documented.put(pid.group(1), rows(section));
      }
    }

    assertThat(documented).containsKeys(TRACKING, "sagitta.chain", "sagitta.sink.file");
    Map<String, Map<String, String>> shipped = shipped();
    documented.get(TRACKING).putAll(cuts());
    documented.forEach((pid, keys) -> assertThat(keys).as(pid).isEqualTo(shipped.get(pid)));
  }

  @Test
  void everyKeyOfEveryComponentIsOnAPageThatNamesItsPid() throws Exception {
    List<String> pages = new ArrayList<>();
    for (Path page : list(DOCS, ".md")) {
      pages.add(Files.readString(page));
    }

    shipped()
        .forEach(
            (pid, keys) -> {
              String text =
                  pages.stream().filter(page -> page.contains(pid)).collect(Collectors.joining());
              assertThat(keys.keySet())
                  .as("the keys of %s in docs/", pid)
                  .allMatch(key -> text.contains("`" + key + "`") || cuts().containsKey(key));
            });
  }

  /** The manual leaves these to the settings file beside each output. */
  private static Map<String, String> cuts() {
    return Stream.of(Cut.values())
        .collect(Collectors.toMap(Cut::key, cut -> normal(Float.toString(cut.defaultValue()))));
  }

  private static Map<String, String> rows(String section) {
    Map<String, String> defaults = new TreeMap<>();
    for (Matcher row = ROW.matcher(section); row.find(); ) {
      for (String key : row.group(1).replace("`", "").split(", ", -1)) {
        defaults.put(key, normal(row.group(2)));
      }
    }
    return defaults;
  }

  /** Returns each PID's keys with their defaults. */
  private static Map<String, Map<String, String>> shipped() throws Exception {
    Map<String, Map<String, String>> pids = new TreeMap<>();
    List<Path> jars = new ArrayList<>(list(Distribution.HOME.resolve("bundles"), ".jar"));
    jars.addAll(list(Distribution.HOME.resolve("optional"), ".jar"));
    for (Path jar : jars) {
      try (FileSystem bundle = FileSystems.newFileSystem(jar)) {
        for (Path file : list(bundle.getPath("OSGI-INF/metatype"), ".xml")) {
          try (InputStream in = Files.newInputStream(file)) {
            describe(DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in), pids);
          }
        }
      }
    }
    pids.keySet().removeIf(pid -> !pid.startsWith("sagitta."));
    return pids;
  }

  private static void describe(Document metatype, Map<String, Map<String, String>> pids) {
    Map<String, String> defaults = new TreeMap<>();
    for (Element key : elements(metatype, "AD")) {
      defaults.put(
          key.getAttribute("id"),
          key.hasAttribute("default") ? normal(key.getAttribute("default")) : REQUIRED);
    }
    for (Element use : elements(metatype, "Designate")) {
      pids.put(use.getAttribute(use.hasAttribute("factoryPid") ? "factoryPid" : "pid"), defaults);
    }
  }

  private static List<Element> elements(Document document, String name) {
    NodeList nodes = document.getElementsByTagName(name);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static String normal(String value) {
    return value.replace("`", "").strip().toLowerCase(Locale.ROOT).replaceFirst("\\.0$", "");
  }

  private static List<Path> list(Path folder, String ending) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }
}

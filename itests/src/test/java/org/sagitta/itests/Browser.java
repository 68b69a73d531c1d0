package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless Chromium that can reach no host but this one. Elements are named by CSS selectors. */
final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final Optional<File> CHROMIUM = Programs.onThePath("chromium");
  private static final Optional<File> DRIVER = Programs.onThePath("chromedriver");

  private final ChromeDriverService service =
      new ChromeDriverService.Builder().usingDriverExecutable(DRIVER.orElseThrow()).build();
  private final RemoteWebDriver driver;

  Browser() throws IOException {
    ChromeOptions options = new ChromeOptions().setBinary(CHROMIUM.orElseThrow());
    options.addArguments(
        "--headless",
        "--window-size=1400,950",
        "--enable-unsafe-swiftshader", // WebGL with no GPU.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root otherwise.
    }
    service.start();
    driver = new RemoteWebDriver(service.getUrl(), options, false);
  }

  static boolean isInstalled() {
    return CHROMIUM.isPresent() && DRIVER.isPresent();
  }

  /** Loads a page, which may be a file. */
  void open(URI page) {
    driver.get(page.toString());
  }

  /** Returns the driver, for what this class lacks. */
  RemoteWebDriver driver() {
    return driver;
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> findAll(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** Waits until an element is there, and shows some text. */
  void awaitText(String selector, String text) {
    await()
        .atMost(PATIENCE)
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(find(selector).getText()).contains(text));
  }

  /** Returns the errors since the last call: of scripts, and of whatever could not be loaded. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Saves the window as NAME.png in the scratch folder, for people to look at. */
  void screenshot(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of(System.getProperty("sagitta.scratch")));
    Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    try {
      driver.quit();
    } finally {
      service.stop();
    }
  }
}

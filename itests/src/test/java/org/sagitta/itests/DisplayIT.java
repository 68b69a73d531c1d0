package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.sagitta.itests.Invocation.sagitta;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The command display, as a user works it. */
class DisplayIT {
  private static final String MARKUP = "<b id=injected>";

  /** The half width in cm that the x-y view shows of alice-run2: its corners, and a margin. */
  private static final double XY_REACH = 1.05 * 245.85 / Math.cos(Math.toRadians(10));

  @TempDir Path folder;

  @Test
  @NeedsBrowser
  void itShowsTracksToCutAndClickFromEventToEvent() throws IOException {
    Path events = EventFiles.tables(folder.resolve(MARKUP), 3);
    Files.write(events.resolve("event.1.csv"), List.of(EventFiles.HEADER, "1,2,three,0,0"));

    try (Invocation display = sagitta(folder, "display '" + MARKUP + "' --bz 0.5 --no-open");
        Browser browser = new Browser()) {
      URI page = Pages.of(display);
      browser.open(page);
      browser.awaitText("#counts", "8 of 8 tracks");
      assertThat(browser.find("#source").getText()).startsWith(MARKUP);

      clickOnTheFirstPion(browser);
      browser.awaitText("#details", "charge -1");
      assertThat(Double.parseDouble(browser.find("#details td + td").getText()))
          .isCloseTo(-1 / Pions.Q_PT.get(0), within(0.02));
      browser.screenshot("display");

      browser.find("[value=charge]").click();
      awaitCharges(browser, "#space", true, true);
      awaitCharges(browser, "#zr", true, true);
      browser.find("[name=pt-min]").sendKeys("1.8", Keys.TAB);
      browser.awaitText("#counts", "1 of 8 tracks");
      awaitCharges(browser, "#xy", true, false);
      assertThat(browser.errors()).isEmpty();

      browser.find("#next").click();
      browser.awaitText("#message", "event.1.csv: line 2");
      assertThat(browser.find("#counts").getText()).isEmpty();
      browser.find("body").sendKeys(Keys.ARROW_RIGHT);
      browser.awaitText("#title", "Event 2");
      assertThat(browser.find("#counts").getText()).startsWith("1 of 8 tracks");
      assertThat(browser.find("#next").isEnabled()).isFalse();
      assertThat(browser.findAll("#injected")).isEmpty();

      if (OS.LINUX.isCurrentOs()) {
        Listeners.assertOnLoopback(display.process().pid());
      }
      assertThat(display.terminate().assertStatus(0).out()).containsExactly(page.toString());
    }
  }

  @Test
  void aPortInUseIsNamed() throws IOException {
    EventFiles.tables(folder, 1);

    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      String command = "display . --bz 0.5 --no-open --port " + taken.getLocalPort();
      assertThat(sagitta(folder, command).assertStatus(1).err())
          .contains("sagitta: cannot listen on 127.0.0.1, port " + taken.getLocalPort());
    }
  }

  /** Clicks on the circle of the negative pion that leaves the vertex along x. */
  private static void clickOnTheFirstPion(Browser browser) {
    double radius = 100 / (0.299792 * Pions.BZ * -Pions.Q_PT.get(0));
    double turn = 0.6;
    WebElement view = browser.find("#xy canvas");
    Dimension size = view.getSize();
    double pixelsPerCm = Math.min(size.width, size.height) / 2.0 / XY_REACH;
    int right = (int) Math.round(pixelsPerCm * radius * Math.sin(turn));
    int up = (int) Math.round(pixelsPerCm * radius * (1 - Math.cos(turn)));
    new Actions(browser.driver()).moveToElement(view, right, -up).click().perform();
  }

  /** Waits until a view has, or lacks, the red of positive tracks and the blue of negative ones. */
  private static void awaitCharges(Browser browser, String view, boolean red, boolean blue) {
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(
            () -> {
              byte[] png = browser.find(view).getScreenshotAs(OutputType.BYTES);
              BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
              int width = image.getWidth();
              int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
              assertThat(List.of(has(pixels, 0xffff6b57), has(pixels, 0xff3aa7ff)))
                  .containsExactly(red, blue);
            });
  }

  private static boolean has(int[] pixels, int colour) {
    return IntStream.of(pixels).anyMatch(pixel -> pixel == colour);
  }
}

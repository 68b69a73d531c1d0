package org.sagitta.farm.internal.member;

import java.io.IOException;
import java.time.Duration;
import java.util.Dictionary;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Multicasts;
import org.sagitta.support.SettingsReceipt;

/** Puts a multicast's values into Config Admin, and takes them back if they are refused. */
final class Configurer {
  private static final String ANY_BUNDLE = "?";

  private final ConfigurationAdmin admin;
  private final Duration patience;

  Configurer(ConfigurationAdmin admin, Duration patience) {
    this.admin = admin;
    this.patience = patience;
  }

  /** Sets some keys of a PID, and leaves its others. Returns the reason if they are refused. */
  Optional<String> apply(String pid, Map<String, String> values)
      throws IOException, InterruptedException {
    try (SettingsReceipt receipt = new SettingsReceipt()) {
      Multicasts.check(pid, values);
      Configuration configuration = configuration(pid);
      Dictionary<String, Object> before = configuration.getProperties();
      Map<String, Object> after = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      if (before != null) {
        after.putAll(FrameworkUtil.asMap(before));
      }
      after.putAll(values);
      after.put(SettingsReceipt.KEY, receipt.token());
      configuration.update(FrameworkUtil.asDictionary(after));
      Optional<String> refusal = receipt.awaitRefusal(patience);
      if (refusal.isPresent() && before == null) {
        configuration.delete();
      } else if (refusal.isPresent()) {
        configuration.update(before);
      }
      return refusal;
    } catch (IllegalArgumentException refusal) {
      return Optional.of(Clients.describe(refusal));
    }
  }

  private Configuration configuration(String pid) throws IOException {
    String[] parts = pid.split("~", 2);
    return parts.length == 1
        ? admin.getConfiguration(pid, ANY_BUNDLE)
        : admin.getFactoryConfiguration(parts[0], parts[1], ANY_BUNDLE);
  }
}

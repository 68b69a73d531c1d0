package org.sagitta.support;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Tells whoever changes a configuration what its component made of it, which Config Admin does not.
 * Put {@link #token} under {@link #KEY} among the properties; {@link CheckedSettings} answers.
 */
public final class SettingsReceipt implements AutoCloseable {
  /** The key of the token. Its dot keeps it out of service properties and of stored settings. */
  public static final String KEY = ".receipt";

  private static final Map<Object, SettingsReceipt> OPEN = new ConcurrentHashMap<>();

  private final String token = UUID.randomUUID().toString();
  private final BlockingQueue<Optional<String>> refusals = new LinkedBlockingQueue<>();

  /** Starts waiting for an answer. */
  public SettingsReceipt() {
    OPEN.put(token, this);
  }

  /** Returns what marks the configuration. */
  public String token() {
    return token;
  }

  /** Waits for the answer, and returns why the settings are not in force, if so. */
  public Optional<String> awaitRefusal(Duration patience) throws InterruptedException {
    return Objects.requireNonNullElse(
        refusals.poll(patience.toMillis(), TimeUnit.MILLISECONDS),
        Optional.of("no running component takes these settings"));
  }

  static void answer(Map<String, ?> properties, Optional<String> refusal) {
    Optional.ofNullable(properties.get(KEY))
        .map(OPEN::get)
        .ifPresent(receipt -> receipt.refusals.add(refusal));
  }

  @Override
  public void close() {
    OPEN.remove(token);
  }
}

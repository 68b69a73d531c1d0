package org.sagitta.api.farm;

import java.util.List;

/**
 * Settings that have been sent, and that the brokers keep.
 *
 * @param addressees those who should reply now
 */
public record Multicast(String id, List<String> addressees) {
  /** Takes a copy of the list. */
  public Multicast {
    addressees = List.copyOf(addressees);
  }
}

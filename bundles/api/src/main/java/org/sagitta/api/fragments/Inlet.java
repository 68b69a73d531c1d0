package org.sagitta.api.fragments;

import org.osgi.annotation.versioning.ProviderType;

/**
 * One connection of a source that numbers its fragments 0, 1, 2 and so on, and can send them again
 * until they are acknowledged. The builder then loses and doubles none, even over a crash. The
 * source starts at {@link Progress#released}. Any thread may call, and no call waits for room.
 */
@ProviderType
public interface Inlet {
  /**
   * How far a source's fragments have come.
   *
   * @param acknowledged those below this number are durable in all sinks, or in quarantine
   * @param released those below this number have left the builder
   * @param creditBytes the source may send another while those from {@code released} on have fewer
   *     {@link Envelope#bytes bytes} than this
   */
  record Progress(long acknowledged, long released, long creditBytes) {}

  /**
   * Returns false once the source must open a new inlet, as after an aborted run. What it puts into
   * this one is then released and ignored.
   */
  boolean isOpen();

  /** Returns how far the fragments have come. */
  Progress progress();

  /**
   * Hands over the next fragment. One that the builder has had before is released at once.
   *
   * @throws IllegalArgumentException if it is out of turn, past the credit or from another source;
   *     it is then still the caller's
   */
  void put(long number, Fragment fragment);

  /** Gives the next number up, since its fragment is damaged. */
  void skip(long number);

  /**
   * Says that the source has ended its run. Once all sources have, so does the builder as a reader.
   *
   * @param count the number that the next fragment would have had
   * @throws IllegalArgumentException if that is out of turn
   */
  void end(long count);
}

package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/** The farm's sections, and the labels that its workers have announced. */
public final class Sections {
  private static final String SECTION = "section/";
  private static final String WORKER = "worker/";
  private static final Section ALL = new Section(Section.ALL, List.of(), List.of());

  private final Brokers brokers;
  private final Board board;

  Sections(Brokers brokers, Board board) {
    this.brokers = brokers;
    this.board = board;
  }

  /** Creates or changes a section. */
  public void define(Section section) {
    WireWriter value = Board.value().text(section.name());
    board.post(keyOf(section.name()), value.texts(section.workers()).texts(section.labels()));
  }

  /** Removes a section. */
  public void retire(String name) {
    Clients.await(board.remove(keyOf(name)));
  }

  private static String keyOf(String name) {
    if (name.equals(Section.ALL)) {
      throw new IllegalArgumentException("the section " + name + " always has every worker");
    }
    return SECTION + name;
  }

  /** Returns the sections, as of the board's last refresh. */
  public List<Section> all() throws IOException {
    var posts = board.all(SECTION, in -> new Section(in.text(), in.texts(), in.texts()));
    return Stream.concat(Stream.of(ALL), posts.stream().map(Board.Post::value)).toList();
  }

  /** Looks a section up, or throws an IllegalArgumentException that lists those that exist. */
  public Section named(String name) throws IOException {
    board.refresh();
    List<Section> all = all();
    String known = all.stream().map(Section::name).collect(Collectors.joining(", "));
    return all.stream()
        .filter(section -> section.name().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no section " + name + "; there are " + known));
  }

  /** Returns the members that are in the consumer group now, in order of their names. */
  public List<String> members(Section section) throws IOException {
    List<Brokers.Seat> seats = brokers.seats();
    board.refresh();
    return members(section, seats);
  }

  /** Returns the members among some workers. */
  public List<String> members(Section section, List<Brokers.Seat> seats) throws IOException {
    Set<String> members = new LinkedHashSet<>();
    for (Brokers.Seat seat : seats) {
      if (section.has(seat.worker(), labelsOf(seat.worker()))) {
        members.add(seat.worker());
      }
    }
    return List.copyOf(members);
  }

  /** Returns a worker's labels, as of the board's last refresh. */
  public List<String> labelsOf(String worker) throws IOException {
    return board.get(WORKER + worker, WireReader::texts).orElse(List.of());
  }

  /** Makes a worker's labels known. */
  public void announce(String worker, List<String> labels) throws IOException {
    board.refresh();
    if (!labelsOf(worker).equals(labels)) {
      board.post(WORKER + worker, Board.value().texts(labels));
    }
  }
}

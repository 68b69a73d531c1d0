package org.sagitta.reader.file.internal.table;

import java.util.List;
import java.util.Locale;

/** The columns of a cluster table, each with the names that it goes by, the preferred one first. */
enum Column {
  X("x", "globalx", "xglobal", "gx"),
  Y("y", "globaly", "yglobal", "gy"),
  Z("z", "globalz", "zglobal", "gz", "localz", "zlocal", "lz"),
  LOCAL_X("localx", "xlocal", "lx"),
  LOCAL_Y("localy", "ylocal", "ly"),
  SECTOR("sector", "slice", "sec"),
  ROW("row", "padrow"),
  ID("id", "clusterid"),
  CHARGE("charge", "qtot", "amp"),
  EVENT(
      "event",
      "eventid",
      "eventnumber",
      "eventnum",
      "eventno",
      "eventnr",
      "evt",
      "evtid",
      "evtno",
      "ievent",
      "iev",
      "ev");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  Column(String... names) {
    this.names = List.of(names);
  }

  List<String> names() {
    return names;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace("_x", "X").replace("_y", "Y");
  }
}

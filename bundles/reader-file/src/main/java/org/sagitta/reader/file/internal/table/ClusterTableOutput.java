package org.sagitta.reader.file.internal.table;

import static org.sagitta.support.input.TableOutput.Type.FLOAT;
import static org.sagitta.support.input.TableOutput.Type.INT;
import static org.sagitta.support.input.TableOutput.Type.LONG;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.reader.file.internal.clusters.Encoding;
import org.sagitta.support.input.TableFormat;
import org.sagitta.support.input.TableOutput;
import org.sagitta.support.input.TableOutput.Field;

/** Writes clusters as the rows of a table. */
public final class ClusterTableOutput {
  /** Which of the optional columns a table has. */
  private record Extras(boolean event, boolean id, boolean charge) {}

  private final Frame frame;
  private final Extras extras;
  private final TableOutput table;

  private ClusterTableOutput(TableFormat format, OutputStream out, Frame frame, Extras extras)
      throws IOException {
    this.frame = frame;
    this.extras = extras;
    List<Field> fields = new ArrayList<>();
    if (extras.event) {
      fields.add(new Field(Column.EVENT.label(), LONG));
    }
    fields.add(new Field((frame == Frame.LOCAL ? Column.LOCAL_X : Column.X).label(), FLOAT));
    fields.add(new Field((frame == Frame.LOCAL ? Column.LOCAL_Y : Column.Y).label(), FLOAT));
    fields.add(new Field(Column.Z.label(), FLOAT));
    fields.add(new Field(Column.SECTOR.label(), INT));
    fields.add(new Field(Column.ROW.label(), INT));
    if (extras.id) {
      fields.add(new Field(Column.ID.label(), INT));
    }
    if (extras.charge) {
      fields.add(new Field(Column.CHARGE.label(), FLOAT));
    }
    table = format.create(out, fields);
  }

  /** Starts a table of many events, with every column. */
  public static ClusterTableOutput ofEvents(TableFormat format, OutputStream out, Frame frame)
      throws IOException {
    return new ClusterTableOutput(format, out, frame, new Extras(true, true, true));
  }

  /** Encodes a table of one event, with ids and charges only where they say something. */
  public static Encoding encode(TableFormat format, Clusters clusters) {
    checkIds(clusters);
    Extras extras =
        new Extras(
            false,
            IntStream.range(0, clusters.size()).anyMatch(i -> clusters.id(i) != i),
            IntStream.range(0, clusters.size()).anyMatch(i -> clusters.charge(i) != 0));
    return new Encoding(
        clusters::id,
        out -> {
          ClusterTableOutput table = new ClusterTableOutput(format, out, clusters.frame(), extras);
          table.add(0, clusters);
          table.finish();
        });
  }

  /** Refuses clusters whose table could not be read again. */
  public static void checkIds(Clusters clusters) {
    OptionalInt repeat = TableEvent.firstRepeatedId(clusters);
    if (repeat.isPresent()) {
      throw new IllegalArgumentException(
          "a table cannot have the id " + clusters.id(repeat.getAsInt()) + " twice in one event");
    }
  }

  public Frame frame() {
    return frame;
  }

  /** Adds an event, whose clusters are in this table's frame. */
  public void add(long event, Clusters clusters) throws IOException {
    if (extras.event && clusters.size() == 0) {
      table.putWhole(event);
      table.endRow();
    }
    for (int i = 0; i < clusters.size(); i++) {
      if (extras.event) {
        table.putWhole(event);
      }
      table.putFloat(clusters.x(i));
      table.putFloat(clusters.y(i));
      table.putFloat(clusters.z(i));
      table.putWhole(clusters.sector(i));
      table.putWhole(clusters.row(i));
      if (extras.id) {
        table.putWhole(clusters.id(i));
      }
      if (extras.charge) {
        table.putFloat(clusters.charge(i));
      }
      table.endRow();
    }
  }

  public void finish() throws IOException {
    table.finish();
  }
}

package org.sagitta.reader.file.internal;

import static org.sagitta.support.input.TableOutput.Type.FLOAT;
import static org.sagitta.support.input.TableOutput.Type.INT;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.sagitta.api.Truth;
import org.sagitta.reader.file.internal.table.CsvFormat;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.TableFormat;
import org.sagitta.support.input.TableInput;
import org.sagitta.support.input.TableOutput;
import org.sagitta.support.input.TableOutput.Field;

/** An event's particles as a table, in the order in which labels count them. */
final class ParticleTable {
  /** Far more than a central collision has. */
  private static final int MAX_PARTICLES = 1 << 22;

  private static final TableFormat FORMAT = new CsvFormat(',', false);
  private static final List<Field> FIELDS =
      List.of(
          new Field("particle", INT),
          new Field("primary", INT),
          new Field("charge", INT),
          new Field("mass", FLOAT),
          new Field("eta", FLOAT),
          new Field("clusters", INT),
          new Field("firstX", FLOAT),
          new Field("pt", FLOAT),
          new Field("tgl", FLOAT));

  private ParticleTable() {}

  static void write(List<Truth.Particle> particles, OutputStream out) throws IOException {
    TableOutput table = FORMAT.create(out, FIELDS);
    for (int index = 0; index < particles.size(); index++) {
      Truth.Particle particle = particles.get(index);
      table.putWhole(index);
      table.putWhole(particle.primary() ? 1 : 0);
      table.putWhole(particle.charge());
      table.putFloat(particle.mass());
      table.putFloat(particle.eta());
      table.putWhole(particle.clusters());
      table.putFloat(particle.firstX());
      table.putFloat(particle.pt());
      table.putFloat(particle.tgl());
      table.endRow();
    }
    table.finish();
  }

  /** Reads the particles, and gives each the path that stands under its index. */
  static List<Truth.Particle> read(Path file, Map<Integer, List<Truth.State>> paths)
      throws IOException {
    try (TableInput rows = FORMAT.open(file, ParticleTable::lacking)) {
      int[] cells = cells(rows.headings());
      if (lacking(rows.headings()) > 0) {
        List<String> names = FIELDS.stream().map(Field::name).toList();
        throw new BadInput(rows.headerPlace(), "the header must have " + String.join(", ", names));
      }
      rows.select(cells);
      List<Truth.Particle> particles = new ArrayList<>();
      while (rows.next()) {
        int index = particles.size();
        if (rows.whole(cells[0]) != index || index == MAX_PARTICLES) {
          throw rows.refusal(cells[0], "must count up from 0, and stay below " + MAX_PARTICLES);
        }
        particles.add(
            new Truth.Particle(
                rows.whole(cells[1]) != 0,
                (int) rows.whole(cells[2]),
                (float) rows.number(cells[3]),
                (float) rows.number(cells[4]),
                (int) rows.whole(cells[5]),
                (float) rows.number(cells[6]),
                (float) rows.number(cells[7]),
                (float) rows.number(cells[8]),
                paths.getOrDefault(index, List.of())));
      }
      return particles;
    }
  }

  private static int lacking(List<String> headings) {
    return (int) IntStream.of(cells(headings)).filter(cell -> cell < 0).count();
  }

  private static int[] cells(List<String> headings) {
    List<String> names = headings.stream().map(h -> h.strip().toLowerCase(Locale.ROOT)).toList();
    return FIELDS.stream()
        .mapToInt(field -> names.indexOf(field.name().toLowerCase(Locale.ROOT)))
        .toArray();
  }
}

package org.sagitta.compiler;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import java.util.List;

/**
 * Writes the class that runs a kernel with lanes: each phase over a block of work items, whose
 * finished slots it refills.
 */
final class BlockWriter {
  private static final String TEMPLATE =
      """
      final class ${name} {
        private static final int SLOTS = org.sagitta.kernels.runtime.LaneSteps.SLOTS;

        private final float[] $floats = new float[${columns} * SLOTS];
        private final int[] $ints = new int[${intFields} * SLOTS];
        private int $next;

        void run(org.sagitta.kernels.runtime.LaneSteps $steps, int $from, int $to${parameters}) {
      ${uniforms}
          $next = $from;
          int $live = 0;
          while ($live < SLOTS && $fill($floats, $ints, $live, $to${arguments})) {
            $live++;
          }
          while ($live > 0) {
      ${phases}
            $live = $retire($floats, $ints, $live, $to${arguments});
          }
        }

        /** Starts work items in a slot until one enters the loop. Returns false if none is left. */
        private boolean $fill(${slot}, int $to${parameters}) {
          while ($next < $to) {
      ${clear}
            $ints[$slot] = $next++;
      ${start}
            if (${condition}) return true;
      ${finish}
          }
          return false;
        }

        /** Finishes the work items that leave the loop, and returns how many slots stay in use. */
        private int $retire(float[] $floats, int[] $ints, int $live, int $to${parameters}) {
          for (int $slot = $live - 1; $slot >= 0; $slot--) {
            if (!${condition}) $live = $replace($floats, $ints, $slot, $live, $to${arguments});
          }
          return $live;
        }

        private int $replace(${slot}, int $live, int $to${parameters}) {
      ${finish}
          if ($fill($floats, $ints, $slot, $to${arguments})) return $live;
          int $last = $live - 1;
          $ints[$slot] = $ints[$last];
      ${move}
          return $last;
        }

      ${methods}}
      """;

  private final KernelMethod kernel;
  private final Columns columns;
  private final SlotPrinter printer;
  private final LanesWriter lanes;
  private final String parameters;
  private final String arguments;
  private final StringBuilder phaseMethods = new StringBuilder();

  BlockWriter(KernelMethod kernel, Columns columns, LanesWriter lanes) {
    this.kernel = kernel;
    this.columns = columns;
    this.lanes = lanes;
    printer = new SlotPrinter(kernel.program(), columns);
    parameters = Text.each(kernel.arguments(), each -> ", " + each.asType() + " " + each);
    arguments = Text.each(kernel.arguments(), each -> ", " + each);
  }

  /** Returns the class, and adds the lane phases to the writer of the vector code. */
  String source() {
    Phases phases = Phases.of(kernel);
    List<? extends StatementTree> body = kernel.tree().getBody().getStatements();
    List<? extends StatementTree> fromLoop = body.subList(phases.start().size(), body.size());
    var loop = new StringBuilder();
    for (int i = 0; i < phases.loop().size(); i++) {
      loop.append(phase(i, phases.loop().get(i)));
    }
    return new Text(TEMPLATE)
        .with("name", kernel.className("Block"))
        .with("intFields", columns.intCount())
        .with("columns", lanes.columnCount())
        .with("slot", SlotPrinter.SLOT_PARAMETERS)
        .with("parameters", parameters)
        .with("arguments", arguments)
        .with("clear", forLive(body, "      %s + $slot] = 0;\n"))
        .with("move", forLive(fromLoop, "    %s + $slot] = %<s + $last];\n"))
        .with("uniforms", lanes.fillUniforms().indent(4))
        .with("phases", loop.toString().indent(6))
        .with("start", statements(phases.start()))
        .with("condition", printer.expression(phases.condition()))
        .with("finish", statements(phases.finish()))
        .with("methods", (phaseMethods + printer.calledMethods()).indent(2))
        .toString();
  }

  /** Formats the start of each column whose field is live before some statements. */
  private String forLive(List<? extends StatementTree> statements, String format) {
    return Liveness.before(statements, kernel).stream()
        .map(field -> columns.start(field.name()))
        .sorted()
        .map(format::formatted)
        .collect(joining());
  }

  private String phase(int number, MethodInvocationTree call) {
    if (Program.isMarked(kernel.program().target(call), "Lanes")) {
      return Text.each(
          lanes.add(LaneTracer.trace(kernel, columns, call)),
          step -> "$steps.run(" + step + ", $floats, $live);\n");
    }
    phaseMethods.append(
        """
        private static void $phase%d(float[] $floats, int[] $ints, int $live%s) {
          for (int $slot = 0; $slot < $live; $slot++) %s;
        }

        """
            .formatted(number, parameters, printer.expression(call)));
    return "$phase%d($floats, $ints, $live%s);\n".formatted(number, arguments);
  }

  private String statements(List<MethodInvocationTree> calls) {
    return calls.stream().map(c -> "      " + printer.expression(c) + ";").collect(joining("\n"));
  }
}

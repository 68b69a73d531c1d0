package org.sagitta.compiler;

import java.util.Set;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Writes a kernel's typed launch stub, which binds buffers and hands itself to a device. */
final class StubWriter {
  private static final String TEMPLATE =
      """
      import org.sagitta.api.device.Arguments;
      import org.sagitta.api.device.Buffer;
      import org.sagitta.api.device.Device;
      import org.sagitta.api.device.GpuCode;
      import org.sagitta.api.device.Launch;
      import org.sagitta.api.device.VectorCode;
      import org.sagitta.kernels.runtime.LaneCode;
      import org.sagitta.kernels.runtime.Pool;

      /** Launches {@link ${owner}#${method}}. One thread at a time may launch. */
      final class ${name} implements Launch {
        private final Device $device;
      ${fields}
        ${name}(Device device) {
          $device = device;
        }

        void launch(int $items${parameters}) {
      ${bind}    $device.launch(this, $items);
        }

        void launch(Buffer<int[]> $items${parameters}) {
      ${bind}    $device.launch(this, $items);
        }

        @Override public boolean usesAtomics() { return ${atomics}; }

        @Override public void run(int $from, int $to) {
      ${locals}    for (int $item = $from; $item < $to; $item++) {
      ${clear}      ${owner}.${method}($item${arguments});
          }
      ${release}  }

        @Override public GpuCode gpuCode() { return Ptx.CODE; }

        @Override public String name() { return "${name}"; }

        @Override public void bind(Arguments $arguments) {
      ${flatten}  }

      ${lanes}}
      """;

  private static final String WITH_LANES =
      """
      private static final LaneCode $CODE = new LaneCode(${name}.class, "${lanesClass}");
      private final Pool<${block}> $blocks = new Pool<>(${block}::new);

      @Override public VectorCode vectorCode() { return $CODE; }

      @Override public void runInLanes(int $from, int $to) {
        ${block} $block = $blocks.take();
        $block.run($CODE.steps(), $from, $to${hostArguments});
        $blocks.give($block);
      }
      """;

  private static final String WITHOUT_LANES =
      """
      @Override public VectorCode vectorCode() { return null; }

      @Override public void runInLanes(int $from, int $to) { run($from, $to); }
      """;

  /** The class that gives all stubs of a package their one GPU code. */
  static final String PTX_HOLDER =
      """
      final class Ptx {
        static final org.sagitta.api.device.GpuCode CODE =
            new org.sagitta.kernels.runtime.PtxResource(Ptx.class);

        private Ptx() {}
      }
      """;

  private StubWriter() {}

  static String source(KernelMethod kernel, String packageName) {
    var arguments = kernel.arguments();
    var structs = kernel.structs();
    Set<Liveness.Field> live = Liveness.before(kernel.tree().getBody().getStatements(), kernel);
    return new Text(TEMPLATE)
        .with("lanes", (kernel.hasLanes() ? WITH_LANES : WITHOUT_LANES).indent(2))
        .with("name", kernel.className("Kernel"))
        .with("block", kernel.className("Block"))
        .with("lanesClass", packageName + "." + kernel.className("Lanes"))
        .with("owner", Program.owner(kernel.element()))
        .with("method", kernel.tree().getName())
        .with("atomics", kernel.usesAtomics())
        .with("fields", Text.each(kernel.parameters(), StubWriter::field))
        .with("parameters", Text.each(arguments, each -> ", " + boundType(each) + " " + each))
        .with("bind", Text.each(arguments, "    this.%1$s = %1$s;\n"::formatted))
        .with("flatten", Text.each(arguments, StubWriter::flatten))
        .with("locals", Text.each(kernel.parameters(), StubWriter::local))
        .with("clear", Text.each(structs, struct -> clear(struct, live)))
        .with("arguments", Text.each(kernel.parameters(), each -> ", " + each))
        .with("hostArguments", Text.each(arguments, each -> ", " + onHost(each)))
        .with("release", Text.each(structs, "    this.%1$s.give(%1$s);\n"::formatted))
        .toString();
  }

  private static String boundType(VariableElement parameter) {
    return switch (Shape.of(parameter)) {
      case ARRAY -> "Buffer<" + parameter.asType() + ">";
      case TABLE -> parameter.asType() + "Buffers";
      default -> parameter.asType().toString();
    };
  }

  private static String onHost(VariableElement parameter) {
    return switch (Shape.of(parameter)) {
      case ARRAY -> "this." + parameter + ".hostArray()";
      case TABLE -> "this." + parameter + ".onHost()";
      case STRUCT -> "this." + parameter + ".take()";
      default -> "this." + parameter;
    };
  }

  private static String field(VariableElement parameter) {
    return Shape.of(parameter) == Shape.STRUCT
        ? "  private final Pool<%1$s> %2$s = new Pool<>(%1$s::new);\n"
            .formatted(parameter.asType(), parameter)
        : "  private %s %s;\n".formatted(boundType(parameter), parameter);
  }

  /** Passes an argument on in the order of {@link CudaWriter}'s parameters. */
  private static String flatten(VariableElement argument) {
    if (!Shape.isRecord(argument)) {
      return pass(argument, "this." + argument);
    }
    String call = Shape.of(argument) == Shape.VALUES ? "()" : "";
    return Text.each(
        Shape.fields(argument.asType()),
        field -> pass(field, "this." + argument + "." + field + call));
  }

  private static String pass(VariableElement variable, String value) {
    boolean flag = variable.asType().getKind() == TypeKind.BOOLEAN;
    return "    $arguments.add(" + value + (flag ? " ? 1 : 0" : "") + ");\n";
  }

  private static String local(VariableElement parameter) {
    return "    %s %s = %s;\n".formatted(parameter.asType(), parameter, onHost(parameter));
  }

  private static String clear(VariableElement struct, Set<Liveness.Field> live) {
    return Text.each(
        Shape.fields(struct.asType()).stream()
            .filter(field -> live.contains(new Liveness.Field(struct, field)))
            .toList(),
        field ->
            "      %s.%s = %s;\n"
                .formatted(struct, field, field.asType().toString().equals("boolean") ? false : 0));
  }
}

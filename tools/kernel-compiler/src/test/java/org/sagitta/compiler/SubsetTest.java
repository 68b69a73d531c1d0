package org.sagitta.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubsetTest {
  private static final int MEMBER_LINE = 5;
  private static final int SCALAR_LINE = 7;
  private static final int LANE_LINE = 10;
  private static final String SOURCE =
      """
      package sample;
      import org.sagitta.kernels.language.*;
      @KernelCode
      final class Sample {
        %s
        static void scalar(int n, float f, float[] data) {
          %s
        }
        @Lanes static void phase(State s) {
          %s
        }
        static float bump(State s) { s.b += 1; return s.b; }
        static int take(float[] data) { data[0] = 0; return 1; }
        @Kernel static void run(int item, State s) {
          while (s.a < 1) { phase(s); }
        }
      }
      @KernelCode
      final class State { float a; float b; int count; }
      """;

  @TempDir Path sources;
  @TempDir Path output;

  @Test
  void codeInsideTheSubsetGetsItsStubAndItsVectorCode() throws IOException, InterruptedException {
    translate("static final int N = 3;", "data[n] = Ops.sqrt(f);", "s.a = bump(s);");

    assertThat(output.resolve("java/sample/RunKernel.java")).isNotEmptyFile();
    assertThat(output.resolve("vector/sample/RunLanes.java")).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          double d = f;                          | use float or int
          f *= 0.5;                              | double literal is not allowed
          f *= Math.PI;                          | use float or int
          data[0] = (new float[3])[0];           | new array is not allowed
          f = new State().a;                     | new class is not allowed
          float[] alias = data;                  | a variable must be primitive
          throw null;                            | throw is not allowed
          try { n++; } finally { n--; }          | try is not allowed
          n = (int) f;                           | use Ops.toIndex
          n += f;                                | use Ops.toIndex
          f = f % 2;                             | % takes integers
          f = Math.abs(f);                       | Math.abs is not kernel code
          n = data.length;                       | a buffer has no length
          data[n++] = f;                         | an assignment must be a statement
          switch (n) { default: n++; }           | switch is not allowed
          n = n + Ops.bits(data[0]) + take(data); | put the call that writes first
          n = missing;                           | cannot find symbol
          """)
  void aStatementOutsideTheSubsetIsRefusedAtItsLine(String statement, String problem) {
    assertRefused("", statement, "", SCALAR_LINE, problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static int f(int n) { return f(n); }                              | recursion
          static void f() { g(); } static void g() { f(); }                 | recursion
          static void f(double d) {}                                        | double is not
          static void f(String text) {}                                     | String is not
          static double f() { return 1; }                                   | a method returns
          static int shared;                                                | a constant
          static class Inner {}                                             | only fields
          @Kernel void k(int item) {}                                       | static void
          @Kernel static int k(int item) { return item; }                   | static void
          @Kernel static void k(float item) {}                              | work item first
          @Kernel static void k() {}                                        | work item first
          @Kernel static void k(int i, State s) { phase(s); }               | one while loop
          @Kernel static void k(int i, State s, State t) { phase(s); }      | struct once
          """)
  void aMemberOutsideTheSubsetIsRefusedAtItsLine(String member, String problem) {
    assertRefused(member, "", "", MEMBER_LINE, problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          if (s.a > 0) { s.b = 1; }              | lane code has only
          while (s.a > 0) { s.a -= 1; }          | lane code has only
          s.count = 1;                           | lane code has only
          s.a = s.count;                         | lane code has only
          s.a = Ops.toIndex(s.b, 3);             | lane code has only
          s.a = Ops.fromBits(1);                 | lane code has only
          s.a = s.a > 0 ? bump(s) : 0;           | must not change a field
          s.a = s.a > 0 && bump(s) > 0 ? 1 : 0;  | must not change a field
          """)
  void whatCannotRunInLanesIsRefusedAtItsLine(String statement, String problem) {
    assertRefused("", "", statement, LANE_LINE, problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s.a = 1; d[0] = s.a;                                   | false
          set(s); d[0] = s.a;                                    | false
          if (i > 0) { s.a = 1; } else { set(s); } d[0] = s.a;   | false
          d[0] = s.a;                                            | true
          s.a += 1;                                              | true
          set(t); d[0] = s.a;                                    | true
          if (i > 0) { s.a = 1; } d[0] = s.a;                    | true
          while (d[1] > s.b) { s.a = 1; s.b += 1; } d[0] = s.a;  | true
          maybeSet(i, s); d[0] = s.a;                            | true
          d[1] = i > 0 && set(s) ? 1 : 0; d[0] = s.a;            | true
          """)
  void aFieldIsZeroedIfItMayBeReadBeforeItIsWritten(String body, boolean zeroed)
      throws IOException, InterruptedException {
    translate(
        "static boolean set(State s) { s.a = 1; return true; }"
            + " static void maybeSet(int i, State s) { if (i > 0) { return; } s.a = 1; }"
            + " @Kernel static void k(int i, State s, State t, float[] d) { "
            + body
            + " }",
        "",
        "");

    String stub = Files.readString(output.resolve("java/sample/KKernel.java"));
    assertThat(stub.contains("s.a = 0;")).isEqualTo(zeroed);
  }

  @Test
  void aLanePhaseTakesNoArray() {
    String kernel =
        "@Lanes static void p(State s, float[] d) { s.a = d[0]; }"
            + " @Kernel static void k(int i, State s, float[] d) { while (s.a < 1) { p(s, d); } }";
    assertRefused(kernel, "", "", MEMBER_LINE, "lane code has only");
  }

  private void assertRefused(String member, String scalar, String lane, int line, String problem) {
    assertThatThrownBy(() -> translate(member, scalar, lane))
        .hasMessageStartingWith(sources.resolve("Sample.java") + ":" + line + ": ")
        .hasMessageContaining(problem);
    assertThat(output).isEmptyDirectory();
  }

  private void translate(String member, String scalar, String lane)
      throws IOException, InterruptedException {
    Files.writeString(sources.resolve("Sample.java"), SOURCE.formatted(member, scalar, lane));
    Sources.translate(sources, output);
  }
}

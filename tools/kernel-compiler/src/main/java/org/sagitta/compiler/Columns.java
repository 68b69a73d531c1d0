package org.sagitta.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * Where a block keeps its work items' structs: a column for each field, floats in one array and the
 * rest in another. After the float fields come the columns that lane code adds.
 */
final class Columns {
  private final List<Element> floats = new ArrayList<>();
  private final List<Element> ints = new ArrayList<>();

  Columns(KernelMethod kernel) {
    ints.add(kernel.item());
    Set<String> types = new HashSet<>();
    for (VariableElement struct : kernel.structs()) {
      if (!types.add(struct.asType().toString())) {
        throw kernel.program().error(kernel.tree(), "a kernel with lanes takes each struct once");
      }
      for (VariableElement field : Shape.fields(struct.asType())) {
        if (field.asType().getKind() == TypeKind.LONG) {
          throw kernel.program().error(kernel.tree(), "a kernel with lanes has no long field");
        }
        (field.asType().getKind() == TypeKind.FLOAT ? floats : ints).add(field);
      }
    }
  }

  int floatCount() {
    return floats.size();
  }

  int intCount() {
    return ints.size();
  }

  /** Returns the source for a field's first element, up to where a slot is added to the index. */
  String start(Element field) {
    return floats.contains(field)
        ? "$floats[" + floatColumn(field) + " * SLOTS"
        : "$ints[" + intColumn(field) + " * SLOTS";
  }

  /** Returns a float field's column, or -1 for anything else. */
  int floatColumn(Element field) {
    return floats.indexOf(field);
  }

  /** Returns the column of an int or boolean field or of the work item, or -1 for anything else. */
  int intColumn(Element field) {
    return ints.indexOf(field);
  }
}

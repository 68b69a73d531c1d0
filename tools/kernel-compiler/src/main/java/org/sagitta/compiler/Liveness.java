package org.sagitta.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields of a kernel's structs that some code may read before it has written them. Only
 * those need to be zeroed for a new work item, or moved with one. In doubt, a field is live.
 */
final class Liveness extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** A field of one of the kernel's struct parameters. */
  record Field(Element struct, Element name) {}

  /** One call, in which each struct parameter stands for one of the kernel's. */
  private static final class Frame {
    final Map<Element, Element> structs = new HashMap<>();
    final List<Set<Field>> writtenAtReturns = new ArrayList<>();
    @Nullable Element self;
  }

  private final Program program;
  private final Set<Field> live = new HashSet<>();
  private Set<Field> written = new HashSet<>();
  private Frame frame = new Frame();

  private Liveness(KernelMethod kernel) {
    program = kernel.program();
    kernel.structs().forEach(struct -> frame.structs.put(struct, struct));
  }

  /** Returns the fields that are live before some statements of a kernel's body. */
  static Set<Field> before(List<? extends StatementTree> statements, KernelMethod kernel) {
    var liveness = new Liveness(kernel);
    liveness.scan(statements, null);
    return liveness.live;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree instanceof AssignmentTree assignment && field(assignment.getVariable()).isPresent()) {
      scan(assignment.getExpression(), null);
      field(assignment.getVariable()).ifPresent(written::add);
    } else if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
      field((ExpressionTree) tree).filter(field -> !written.contains(field)).ifPresent(live::add);
    } else if (tree instanceof MethodInvocationTree call) {
      call(call);
    } else if (tree instanceof ReturnTree exit) {
      scan(exit.getExpression(), null);
      frame.writtenAtReturns.add(Set.copyOf(written));
    } else if (tree instanceof IfTree branch) {
      either(branch.getCondition(), branch.getThenStatement(), branch.getElseStatement());
    } else if (tree instanceof ConditionalExpressionTree choice) {
      either(choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression());
    } else if (tree instanceof BinaryTree binary && mayBeCutShort(binary)) {
      either(binary.getLeftOperand(), binary.getRightOperand(), null);
    } else if (tree instanceof WhileLoopTree loop) {
      either(loop.getCondition(), loop.getStatement(), null);
    } else if (tree instanceof ForLoopTree loop) {
      scan(loop.getInitializer(), null);
      either(loop.getCondition(), loop.getStatement(), null);
      loop.getUpdate().forEach(update -> either(null, update, null));
    } else {
      super.scan(tree, null);
    }
    return null;
  }

  private static boolean mayBeCutShort(BinaryTree tree) {
    return tree.getKind() == Tree.Kind.CONDITIONAL_AND
        || tree.getKind() == Tree.Kind.CONDITIONAL_OR;
  }

  /** After a choice, only what both its branches write is sure to be written. */
  private void either(@Nullable Tree condition, Tree first, @Nullable Tree second) {
    scan(condition, null);
    Set<Field> before = new HashSet<>(written);
    scan(first, null);
    Set<Field> afterFirst = written;
    written = before;
    scan(second, null);
    written.retainAll(afterFirst);
  }

  private void call(MethodInvocationTree call) {
    scan(call.getArguments(), null);
    ExecutableElement method = program.target(call);
    MethodTree source = program.source(method);
    if (source == null) {
      return;
    }
    var callee = new Frame();
    callee.self = owner(call.getMethodSelect());
    for (int i = 0; i < call.getArguments().size(); i++) {
      if (Shape.of(method.getParameters().get(i)) == Shape.STRUCT) {
        callee.structs.put(method.getParameters().get(i), struct(call.getArguments().get(i)));
      }
    }
    Frame caller = frame;
    frame = callee;
    scan(source.getBody(), null);
    callee.writtenAtReturns.forEach(written::retainAll);
    frame = caller;
  }

  private Optional<Field> field(ExpressionTree tree) {
    if ((tree instanceof IdentifierTree || tree instanceof MemberSelectTree)
        && program.element(tree) instanceof VariableElement name
        && name.getKind() == ElementKind.FIELD
        && name.asType().getKind().isPrimitive()
        && !name.getModifiers().contains(Modifier.STATIC)) {
      return Optional.ofNullable(owner(tree)).map(struct -> new Field(struct, name));
    }
    return Optional.empty();
  }

  /** Returns the kernel's struct whose member is named, or null for any other member. */
  private @Nullable Element owner(ExpressionTree member) {
    return member instanceof MemberSelectTree select ? struct(select.getExpression()) : frame.self;
  }

  private @Nullable Element struct(ExpressionTree tree) {
    if (tree instanceof ParenthesizedTree group) {
      return struct(group.getExpression());
    }
    return tree.toString().equals("this") ? frame.self : frame.structs.get(program.element(tree));
  }
}

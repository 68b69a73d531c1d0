package org.sagitta.farm.internal.reduce;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One member's part in one round.
 *
 * <p>Every part names the members whose values are in it, and is taken only if none of them is
 * counted yet. So repeats and detours change nothing. In a tree a member sends to its parent once
 * it has its whole subtree; a star is a tree with one parent. The leader, at first the starter,
 * waits so long, then recalls the missing values straight from their members, waits as long again,
 * and ends the round. If it dies while all await the result, the next in rank takes its place.
 */
final class Participation {
  private static final Logger LOG = LoggerFactory.getLogger(Participation.class);
  private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);

  private final Message.Plan plan;
  private final int rank;
  private final int fanIn;
  private final Rounds.Post post;
  private final Reducer reducer;
  private final Optional<Message.Part> own;
  private final BitSet awaited;
  private final BitSet counted = new BitSet();
  private ByteBuffer value = NOTHING;
  private boolean leads;
  private boolean recalled;
  private long deadline;
  private boolean over;
  private @Nullable Reduced result;

  /** Begins at a time, with the member's own value if it has one. */
  Participation(
      Message.Plan plan,
      int rank,
      Rounds.Post post,
      Reducer reducer,
      Optional<ByteBuffer> value,
      long now) {
    this.plan = plan;
    this.rank = rank;
    this.post = post;
    this.reducer = reducer;
    fanIn = plan.round().schedule().fanIn();
    BitSet me = new BitSet();
    me.set(rank);
    own = value.map(bytes -> new Message.Part(plan.token(), me, bytes));
    leads = rank == 0 || isAllToAll();
    awaited = leads ? everybody() : subtree();
    deadline = now + patience(isAllToAll() ? 2 : leads ? 1 : 2 + rank);
    if (isAllToAll()) {
      own.ifPresent(post::broadcast);
    }
    own.ifPresent(this::add);
  }

  private boolean isAllToAll() {
    return fanIn == 0;
  }

  private long patience(int times) {
    return times * plan.patience().toNanos();
  }

  private BitSet everybody() {
    BitSet all = new BitSet();
    all.set(0, plan.members().size());
    return all;
  }

  private int parentOf(int member) {
    return (member - 1) / fanIn;
  }

  private BitSet subtree() {
    BitSet below = new BitSet();
    for (int member = rank; member < plan.members().size(); member++) {
      below.set(member, member == rank || below.get(parentOf(member)));
    }
    return below;
  }

  void receive(Message message, long now) {
    if (over) {
      return;
    } else if (message instanceof Message.Part part) {
      add(part);
    } else if (message instanceof Message.Recall recall && recall.leader() != rank) {
      if (recall.members().get(rank)) {
        own.ifPresent(part -> post.send(plan.members().get(recall.leader()), part));
      }
      if (!leads) {
        deadline = now + patience(2 + rank);
      }
    } else if (message instanceof Message.Done done) {
      conclude(done.members(), done.value());
    }
  }

  private void add(Message.Part part) {
    if (part.members().intersects(counted)) {
      return;
    }
    try {
      value = counted.isEmpty() ? part.value() : reducer.combine(view(value), view(part.value()));
      counted.or(part.members());
    } catch (IOException | RuntimeException e) {
      LOG.warn("{} leaves out {}: {}", plan.round(), names(part.members()), e.toString());
      return;
    }
    if (counted.equals(awaited) && leads) {
      finish();
    } else if (counted.equals(awaited)) {
      String parent = plan.members().get(parentOf(rank));
      post.send(parent, new Message.Part(plan.token(), (BitSet) counted.clone(), value));
    }
  }

  private static ByteBuffer view(ByteBuffer value) {
    return value.asReadOnlyBuffer();
  }

  void tick(long now) {
    if (over || now - deadline < 0) {
      return;
    } else if (recalled || isAllToAll()) {
      finish();
    } else if (leads || plan.round().toAll()) {
      leads = true;
      recalled = true;
      awaited.or(everybody());
      deadline = now + patience(1);
      post.broadcast(new Message.Recall(plan.token(), rank, without(counted)));
    } else {
      over = true; // The starter has died, and nobody else wants the result.
    }
  }

  private void finish() {
    if (!isAllToAll()) {
      ByteBuffer shared = plan.round().toAll() ? value : NOTHING;
      post.broadcast(new Message.Done(plan.token(), (BitSet) counted.clone(), shared));
    }
    conclude(counted, value);
  }

  private void conclude(BitSet members, ByteBuffer combined) {
    over = true;
    if (rank == 0 || plan.round().toAll()) {
      result = new Reduced(plan.round(), combined, names(without(members)));
    }
  }

  private BitSet without(BitSet members) {
    BitSet others = everybody();
    others.andNot(members);
    return others;
  }

  private List<String> names(BitSet members) {
    return members.stream().mapToObj(plan.members()::get).sorted().toList();
  }

  boolean isOver() {
    return over;
  }

  /** Returns the result, once the round is over and if this member is to have it. */
  Optional<Reduced> result() {
    return Optional.ofNullable(result);
  }
}

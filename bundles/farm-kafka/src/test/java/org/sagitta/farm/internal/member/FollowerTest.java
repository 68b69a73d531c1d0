package org.sagitta.farm.internal.member;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.farm.Schedule;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.control.Multicasts;

class FollowerTest {
  private static final Profile ME =
      new Profile("me", List.of("gpu"), Schedule.STAR, Duration.ZERO, Duration.ZERO);
  private static final List<Section> SECTIONS =
      List.of(
          new Section(Section.ALL, List.of(), List.of()),
          new Section("listed", List.of("me"), List.of()),
          new Section("labelled", List.of("other"), List.of("side-a", "gpu")),
          new Section("foreign", List.of("other"), List.of("side-a")));

  private static List<String> due(String... answered) {
    List<Multicasts.Order> orders =
        Stream.of("foreign", "listed", "retired", "labelled", Section.ALL)
            .map(section -> new Multicasts.Order(section, section, "sagitta.chain", Map.of()))
            .toList();
    return Follower.due(ME, SECTIONS, orders, Set.of(answered)).stream()
        .map(Multicasts.Order::id)
        .toList();
  }

  @Test
  void aLateJoinerGetsAllThatWasSentToItsSectionsInOrder() {
    assertThat(due()).containsExactly("listed", "labelled", "all");
    assertThat(due("listed", "labelled", "all")).isEmpty();
  }

  @Test
  void onEnteringASectionNewerSettingsStillWin() {
    assertThat(due("listed", "all")).containsExactly("labelled", "all");
  }
}

package org.sagitta.farm.internal.broker;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientsTest {
  @ParameterizedTest
  @CsvSource({"compression.type, zip", "fetch.max.bytes, many", "group.protocol, consumer"})
  void aValueThatKafkaRefusesIsNamedBeforeAnyClientIsMade(String key, String value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Clients(List.of("unused:1"), Map.of(key, value)))
        .withMessageContaining(key);
  }
}

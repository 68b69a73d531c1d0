<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sagitta</groupId>
    <artifactId>sagitta</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sagitta-farm-kafka</artifactId>
  <description>The farm on Apache Kafka: feeder, worker, collector, sections and reductions</description>
  <dependencies>
    <dependency>
      <groupId>org.sagitta</groupId>
      <artifactId>sagitta-qa</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.cm</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-clients</artifactId>
      <version>${kafka.version}</version>
      <!-- Copied into the bundle: see bnd.bnd. -->
      <scope>provided</scope>
      <exclusions>
        <!-- Native compressors, which the farm's topics do not use. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>

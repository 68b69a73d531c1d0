<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sagitta</groupId>
    <artifactId>sagitta</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sagitta-zeromq</artifactId>
  <description>Fragments in and tracks out over ZeroMQ</description>
  <dependencies>
    <dependency>
      <groupId>org.sagitta</groupId>
      <artifactId>sagitta-support</artifactId>
    </dependency>
    <dependency>
      <groupId>org.zeromq</groupId>
      <artifactId>jeromq</artifactId>
      <version>${jeromq.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sagitta</groupId>
      <artifactId>sagitta-event-builder</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sagitta</groupId>
    <artifactId>sagitta</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sagitta-shell</artifactId>
  <description>Shell commands for Karaf and Gogo</description>
  <dependencies>
    <dependency>
      <groupId>org.sagitta</groupId>
      <artifactId>sagitta-support</artifactId>
    </dependency>
  </dependencies>
</project>

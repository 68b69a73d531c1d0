<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>broker</id>
  <formats>
    <format>tar</format>
  </formats>
  <baseDirectory>broker</baseDirectory>
  <dependencySets>
    <dependencySet>
      <excludes>
        <!-- Native compressors, which the farm's topics do not use. -->
        <exclude>com.github.luben:zstd-jni</exclude>
        <exclude>org.xerial.snappy:snappy-java</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>

<?xml version="1.0" encoding="UTF-8"?>
<property-edits xmlns="http://karaf.apache.org/tools/property-edits/1.0.0">
  <edits>
    <edit>
      <file>org.apache.karaf.shell.cfg</file>
      <operation>put</operation>
      <key>sshHost</key>
      <value>127.0.0.1</value>
    </edit>
    <edit>
      <file>custom.properties</file>
      <operation>put</operation>
      <key>jre-17</key>
      <value>${jre-16}, java.util.random, jdk.incubator.vector</value>
    </edit>
    <!-- A refresh would stop bundles mid-run, and on the first boot can leave the logging stopped. -->
    <edit>
      <file>org.apache.karaf.features.cfg</file>
      <operation>put</operation>
      <key>autoRefresh</key>
      <value>false</value>
    </edit>
  </edits>
</property-edits>

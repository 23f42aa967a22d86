<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>command</id>
  <formats>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>target/referee-runner.jar</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>src/command/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <!-- The runner's manifest expects them here. -->
      <directory>target/lib</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>

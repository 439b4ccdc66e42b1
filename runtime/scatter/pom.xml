<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.karakuri</groupId>
    <artifactId>karakuri-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>karakuri-scatter</artifactId>
  <name>Karakuri Scatter</name>
  <description>Discs of random radius that never overlap.</description>

  <properties>
    <module.name>dev.karakuri.scatter</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

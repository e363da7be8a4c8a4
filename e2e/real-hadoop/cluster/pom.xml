<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <!-- Only a list of the jars that Hadoop's daemons and containers need. Nothing is built from it. -->
  <modelVersion>4.0.0</modelVersion>
  <groupId>howdah</groupId>
  <artifactId>mini-cluster</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-minicluster</artifactId>
      <version>3.5.0</version>
    </dependency>
  </dependencies>
</project>

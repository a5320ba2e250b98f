<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltwalk</groupId>
    <artifactId>tiltwalk-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>tiltwalk-python</artifactId>
  <name>Tiltwalk's bridge to Python</name>

  <dependencies>
    <dependency>
      <groupId>org.tiltwalk</groupId>
      <artifactId>tiltwalk-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>tiltwalk-python</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <!-- The package parses no command line, JSON or Parquet. -->
          <excludeArtifactIds>picocli,jackson-core,hardwood-core,arrow-format,flatbuffers-java,snappy-java,zstd-jni</excludeArtifactIds>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

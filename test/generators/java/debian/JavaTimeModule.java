package com.fasterxml.jackson.datatype.jsr310;

/** Debian lacks this module of Jackson's. The generated code names it, and config.json makes dates strings. */
public class JavaTimeModule extends com.fasterxml.jackson.databind.module.SimpleModule {}

package com.fasterxml.jackson.datatype.jdk8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.Optional;

/** Debian lacks this module of Jackson's. This is the part that the generated code needs: null as an empty Optional. */
@SuppressWarnings("rawtypes")
public class Jdk8Module extends SimpleModule {
  public Jdk8Module() {
    addDeserializer(Optional.class, new Reader(null));
    addSerializer(Optional.class, new JsonSerializer<Optional>() {
      @Override
      public void serialize(Optional value, JsonGenerator json, SerializerProvider provider) throws IOException {
        provider.defaultSerializeValue(value.isPresent() ? value.get() : null, json);
      }
    });
  }

  private static class Reader extends JsonDeserializer<Optional> implements ContextualDeserializer {
    private final JavaType content;

    Reader(JavaType content) {
      this.content = content;
    }

    @Override
    public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
      return new Reader(context.getContextualType().containedType(0));
    }

    @Override
    public Optional deserialize(JsonParser parser, DeserializationContext context) throws IOException {
      return Optional.of(context.readValue(parser, content));
    }

    @Override
    public Optional getNullValue(DeserializationContext context) {
      return Optional.empty();
    }
  }
}

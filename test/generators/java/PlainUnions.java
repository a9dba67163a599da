import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import umpire.model.CodebreakerCode;
import umpire.model.PhraseValue;

/** The generator makes an interface of a union of plain values, and does not tell Jackson how to read one. */
class PlainUnions extends SimpleModule {
  PlainUnions() {
    // In a reply it is always an array.
    addAbstractTypeMapping(CodebreakerCode.class, CodebreakerCode.ArrayValueWrapper.class);
    addDeserializer(PhraseValue.class, new JsonDeserializer<PhraseValue>() {
      @Override
      public PhraseValue deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        if (parser.currentToken().isNumeric()) return new PhraseValue.NumberValueWrapper().value(parser.getDecimalValue());
        if (parser.currentToken().isBoolean()) return new PhraseValue.BooleanValueWrapper().value(parser.getBooleanValue());
        return new PhraseValue.StringValueWrapper().value(parser.getText());
      }
    });
  }
}

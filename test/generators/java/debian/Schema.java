package io.swagger.v3.oas.annotations.media;

/** Debian's Swagger annotations predate `requiredMode`. They only describe the code, and nothing reads them. */
public @interface Schema {
  enum RequiredMode { REQUIRED, NOT_REQUIRED }

  RequiredMode requiredMode() default RequiredMode.NOT_REQUIRED;
  Class<?> implementation() default Void.class;
  String name() default "";
  String description() default "";
  String example() default "";
  boolean enumAsRef() default false;
}

package games.referee.api.reversi;

import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import io.quarkus.runtime.annotations.RegisterForReflection;

@RegisterForReflection
public record PictureAnswer(
        @Doc("image/png or image/svg+xml") String mediaType,
        @Doc("The image") Binary base64) {}

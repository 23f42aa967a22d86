package games.referee.api.core.field;

/** Bytes, which JSON holds in base64. They are shared and not copied, since a file can be most of the heap. */
@SuppressWarnings("ArrayRecordComponent")
public record Binary(byte[] bytes) {}

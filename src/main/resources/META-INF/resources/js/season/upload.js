// A season's file, and how it goes to the server.

import { ask, quoted, urlOf } from "../api.js";

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {Blob} bytes A copy, since the browser would refuse to read the file again once it is changed.
 * @property {{ base64: string } | { text: string }} content Text if it was pasted.
 */

const LARGEST = 4 * 1024 * 1024;

/** In base64 a file cannot be mistaken for a request, and mends can go with it. But only this much of it fits. */
const LARGEST_IN_BASE64 = 3_000_000;

export const NO_ROOM_FOR_MENDS = "A file of over 3 MB leaves no room for mends. Zip it, and choose the zip.";

/** @type {(text: string) => Upload} */
export const uploadOfText = (text) => ({ name: "pasted.txt", bytes: new Blob([text]), content: { text } });

/**
 * @param {File} file
 * @returns {Promise<Upload | string>} or why it cannot be sent
 */
export async function uploadOf(file) {
  const { name, size } = file;
  if (size > LARGEST) return `${name} is over 4 MiB. Zip it, split it, or use Referee's command line.`;
  if (size === 0) return `${name} is empty.`;
  try {
    const bytes = new Blob([await file.arrayBuffer()]);
    return { name, bytes, content: { base64: await base64Of(bytes) } };
  } catch {
    return `${name} cannot be read. If it is a folder, zip it first.`;
  }
}

/** @type {(bytes: Blob) => Promise<string>} */
const base64Of = (bytes) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/s, ""));
    reader.onerror = reject;
    reader.readAsDataURL(bytes);
  });

/** @type {(one: Upload, other: Upload) => boolean} */
export const areAlike = (one, other) =>
  one.name === other.name && JSON.stringify(one.content) === JSON.stringify(other.content);

/** @param {Upload} upload */
export const hasRoomForMends = ({ bytes }) => bytes.size <= LARGEST_IN_BASE64;

/** @param {object} fields */
const queryFor = (fields) =>
  String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined))).replace(/^./, "?$&");

/**
 * @template {"reversi/audit" | "reversi/convert" | "reversi/standings"} Op
 * @param {Upload} upload
 * @param {Op} operation
 * @param {object} fields
 */
export const send = (upload, operation, fields) =>
  hasRoomForMends(upload)
    ? ask(operation, { ...upload.content, ...fields })
    : ask(operation, upload.bytes, { query: queryFor(fields) });

/**
 * The same with curl. Mends go beside the file, since a URL has room for only a few.
 * @type {(upload: Upload, operation: string, fields: object) => string}
 */
export function commandToSend({ name, content }, operation, fields) {
  const piped = `| curl ${urlOf(operation)} --data-binary @-`;
  if ("text" in content) return `printf %s ${quoted(JSON.stringify({ ...fields, ...content }))} ${piped}`;
  if ("replace" in fields) {
    const head = quoted(JSON.stringify({ ...fields, base64: "" }).slice(0, -2));
    return `{ printf %s ${head}; base64 < ${quoted(name)} | tr -d '\\n'; echo '"}'; } ${piped}`;
  }
  const url = quoted(String(urlOf(operation + queryFor(fields))));
  return `curl ${url} -H 'Content-Type: application/octet-stream' --data-binary ${quoted(`@${name}`)}`;
}

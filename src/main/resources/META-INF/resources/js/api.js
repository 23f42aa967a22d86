// Calls the API, and says how curl would make the same call.

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Sends a request object, or a File as it is. Resolves to the answer and its command, or throws the detail. */
export async function call(operation, request) {
  const url = new URL(`v1/${operation}`, document.baseURI);
  const isFile = request instanceof File;
  const body = isFile ? request : JSON.stringify(request);
  const response = await fetch(url, { method: "POST", body }).catch(() => {
    throw new Error(`The server did not answer${isFile ? ", or this is not a file that can be read" : ""}.`);
  });
  const answer = await response.json();
  if (!response.ok) {
    throw new Error(answer.detail);
  }
  const data = isFile ? `--data-binary ${quoted(`@${request.name}`)}` : `-d ${quoted(body)}`;
  return { answer, command: `curl ${url} ${data}` };
}

// Reads Server-Sent Events from fetch. EventSource is not in Node.js 20, sends no headers, and
// hides both heartbeats and the reason for a failure.

/**
 * Gives the events of each chunk together, so that a page draws once for them all. A heartbeat
 * gives an empty list.
 * @param {ReadableStream<Uint8Array>} body
 */
export async function* readEvents(body) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let [unfinished, name, id, data] = ["", "", "", ""];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = [];
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split(/\r?\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const [, field, value = ""] = /^([^:]*):? ?(.*)$/s.exec(line) ?? [];
      if (field === "event") name = value;
      else if (field === "id") id = value;
      else if (field === "data") data += `${value}\n`;
      else if (!line) {
        if (data) events.push({ name: name || "message", id, data });
        name = data = "";
      }
    }
    yield events;
  }
}

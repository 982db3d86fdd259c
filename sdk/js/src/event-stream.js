// Reads Server-Sent Events from fetch. EventSource is not in Node.js 20, sends no headers, and
// hides both heartbeats and the reason for a failure.

/**
 * Calls `onBytes` for whatever arrives, even a heartbeat.
 * @param {ReadableStream<Uint8Array>} body
 * @param {() => void} onBytes
 * @returns {AsyncGenerator<{ name: string, id: string, data: string }>}
 */
export async function* readEvents(body, onBytes) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let [unfinished, name, id, data] = ["", "", "", ""];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split(/\r?\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const [, field, value = ""] = /^([^:]*):? ?(.*)$/s.exec(line) ?? [];
      if (field === "event") name = value;
      else if (field === "id") id = value;
      else if (field === "data") data += `${value}\n`;
      else if (!line) {
        if (data) yield { name: name || "message", id, data };
        name = data = "";
      }
    }
  }
}

const moved = new WeakSet<object>();

/** Marks a value that goes to another thread and is never touched again: its arrays are moved. */
export function move<Value extends object>(value: Value): Value {
  moved.add(value);
  return value;
}

function collect(value: unknown, buffers: Set<ArrayBuffer>): void {
  if (ArrayBuffer.isView(value)) {
    const { buffer } = value;
    if (buffer instanceof ArrayBuffer && buffer.byteLength === value.byteLength)
      buffers.add(buffer);
  } else if (value && typeof value === 'object' && !Array.isArray(value)) {
    for (const part of Object.values(value)) collect(part, buffers);
  }
}

/** The buffers to transfer with a value. */
export function buffersToMove(value: unknown): ArrayBuffer[] {
  const buffers = new Set<ArrayBuffer>();
  if (moved.has(value as object)) collect(value, buffers);
  return [...buffers];
}

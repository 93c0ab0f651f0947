type ArrayClass<Values> = { new (buffer: ArrayBuffer): Values; BYTES_PER_ELEMENT: number };

/** A typed array that workers read with no copy of their own. */
export function sharedArray<Values>(Class: ArrayClass<Values>, length: number): Values {
  return new Class(new SharedArrayBuffer(length * Class.BYTES_PER_ELEMENT) as never);
}

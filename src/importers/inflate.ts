/** Unpacks data whose size is known, and stops as soon as there is more of it than that. */
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { Refusal } from './errors.ts';

/** Deflate expands about 1,000 times at most, so one step overshoots by no more than 4 MB. */
const STEP_BYTES = 4096;
/** A zstd block holds up to 128 KB. Packers that split blocks stay well above this on average. */
const SMALL_BLOCK = 8192;

type Unpacker = new (
  take: (part: Uint8Array, last?: boolean) => void,
) => { push(part: Uint8Array, last: boolean): void };

function tooMuch(limit: number): Refusal {
  const bytes = limit.toLocaleString('en');
  return new Refusal(`Its data unpacks to more than the ${bytes} bytes that its size allows.`);
}

function drain(parts: Uint8Array[], limit: number, Stream: Unpacker): Uint8Array {
  const bytes = new Uint8Array(limit);
  let [length, ended] = [0, false];
  const stream = new Stream((part, last) => {
    if (length + part.length > limit) throw tooMuch(limit);
    bytes.set(part, length);
    length += part.length;
    ended = Boolean(last);
  });
  for (const [index, part] of parts.entries()) stream.push(part, index === parts.length - 1);
  if (!ended) throw new Error('it ends early');
  return bytes.subarray(0, length);
}

function inSteps(packed: Uint8Array): Uint8Array[] {
  return Array.from({ length: Math.ceil(packed.length / STEP_BYTES) }, (_, step) =>
    packed.subarray(step * STEP_BYTES, (step + 1) * STEP_BYTES),
  );
}

/**
 * The first zstd frame, made safe. fzstd allocates whatever window a header asks for, up to 2 GB,
 * and moves all of it after each block. So the window is set here, and the blocks are counted.
 */
function boundedFrame(packed: Uint8Array, limit: number): Uint8Array[] {
  const flags = packed[4];
  const single = (flags >> 5) & 1;
  const start = 6 - single + [0, 1, 2, 4][flags & 3] + [single, 2, 4, 8][flags >> 6];
  const windowBits = Math.max(32 - Math.clz32(limit), 10);
  const header = Uint8Array.of(...packed.subarray(0, 4), 0, (windowBits - 10) << 3);
  for (let at = start, blocks = 0; blocks < 16 + limit / SMALL_BLOCK; blocks++) {
    if (at + 3 > packed.length) throw new Error('it ends early');
    const block = packed[at] | (packed[at + 1] << 8) | (packed[at + 2] << 16);
    const repeatsOneByte = ((block >> 1) & 3) === 1;
    at += 3 + (repeatsOneByte ? 1 : block >> 3);
    if (block & 1) return [header, packed.subarray(start, at)];
  }
  throw tooMuch(limit);
}

export function inflate(packed: Uint8Array, method: string, limit: number): Uint8Array {
  try {
    if (method === 'gzip') return drain(inSteps(packed), limit, Gunzip);
    if (method === 'zlib') return drain(inSteps(packed), limit, Unzlib);
    if (method === 'zstd') return drain(boundedFrame(packed, limit), limit, Decompress);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`It is damaged: its ${method} data cannot be unpacked.`);
  }
  throw new Refusal(`Its compression, "${method}", is not gzip, zlib or zstd.`);
}

/** The part of a worker's scope that is used here. TypeScript's own types for it clash with the DOM's. */

interface Client {
  id: string;
  type: 'window' | 'worker' | 'sharedworker';
  postMessage(message: unknown): void;
}

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  request: Request;
  clientId: string;
  /** The page or worker that this request starts, or ''. */
  resultingClientId: string;
}

export interface PageMessage<Data> extends ExtendableEvent {
  data: Data;
  source: Client;
  ports: MessagePort[];
}

export const scope = self as unknown as {
  clients: { get(id: string): Promise<Client | undefined> };
  skipWaiting(): Promise<void>;
  addEventListener<Data>(type: 'message', listener: (event: PageMessage<Data>) => void): void;
};

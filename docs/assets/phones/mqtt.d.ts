// The build copies the library here from npm. Its own types would bring in all of Node's.
export interface Client {
  on(event: "connect" | "close" | "error", listener: () => void): void;
  on(event: "message", listener: (topic: string, message: Uint8Array) => void): void;
  subscribe(topic: string, done: (error: Error | null) => void): void;
  publish(topic: string, message: Uint8Array): void;
  end(atOnce: boolean): void;
}
declare const mqtt: { connect(address: string, options: object): Client };
export default mqtt;

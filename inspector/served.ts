// Follows the file that `spirts inspect` serves.

const PAUSE_MS = 200;
const PAUSE_WITHOUT_SERVER_MS = 2000;

export interface Follower {
  onFile(bytes: Blob): Promise<void>;
  /** The file or the server is gone. `onFile` is called when they are back. */
  onLost(reason: string): void;
}

/** It asks again and again, since a browser keeps only six connections to one server, and so only six pages could wait. */
export async function followFile(path: string, follower: Follower): Promise<never> {
  let revision = "";
  for (;;) {
    const reply = await fetch(path + revision)
      .then(async (response) => ({ response, body: await response.blob() }))
      .catch(() => undefined);
    if (!reply?.response.ok) {
      revision = "";
      follower.onLost(reply ? (await reply.body.text()).trim() : "The server has stopped");
    } else if (reply.response.status === 200) {
      revision = reply.response.headers.get("Revision")!;
      await follower.onFile(reply.body);
    }
    await new Promise((resolve) => setTimeout(resolve, reply ? PAUSE_MS : PAUSE_WITHOUT_SERVER_MS));
  }
}

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = "/some/folder";

/** A plain static server on a free port, with the site in a sub-folder. */
export async function serve(root = "dist", options = { dev: true }) {
  const files = sirv(root, options);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

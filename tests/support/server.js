import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = "/some/folder";

/** A plain static server on a free port, with the site in a sub-folder. */
export async function serve(root = "dist", options = { dev: true }) {
  const files = sirv(root, options);
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

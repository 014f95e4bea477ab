const fs = require("fs");
const net = require("net");

const verbs = {
  read: (path) => fs.closeSync(fs.openSync(path, "r")),
  write: (path) => fs.closeSync(fs.openSync(path, "a")),
  signal: (pid) => process.kill(Number(pid), 0),
  connect: (port) => new Promise((resolve, reject) => {
    const socket = net.connect(Number(port), "127.0.0.1", () => resolve(socket.destroy()));
    socket.on("error", reject);
  }),
  env: (name) => process.env[name].length,
};

async function main() {
  for (const word of process.argv.slice(2)) {
    const [verb, target] = word.split("=");
    try {
      await verbs[verb](target);
      console.log(word, "yes");
    } catch {
      console.log(word, "no");
    }
  }
  console.log("done");
}

main();

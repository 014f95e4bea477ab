const fs = require("fs");

const rows = fs.readFileSync("board.txt", "utf8").trim().split("\n");
const cells = [...rows.join("")];
const width = rows[0].length;
let side = "W";

function refusal(from, to) {
  if (!(from in cells && to in cells)) return "out-of-bounds";
  if (cells[from] !== side) return "not-your-pawn";
  const across = Math.abs((from % width) - (to % width));
  const ahead = Math.floor(to / width) - Math.floor(from / width);
  if (ahead !== (side === "W" ? -1 : 1) || across > 1) return "bad-step";
  if (across === 0 && cells[to] !== ".") return cells[to] === side ? "occupied" : "straight-capture";
  if (across === 1 && (cells[to] === "." || cells[to] === side)) return "diagonal-no-capture";
  return null;
}

function show(who, status) {
  for (let i = 0; i < cells.length; i += width) console.log(cells.slice(i, i + width).join(""));
  console.log(who === "W" ? "White" : "Black", status);
}

const lines = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
show(side, "to move");
for (;;) {
  process.stdout.write("Input [from] [to]: ");
  const line = lines.shift();
  if (line === undefined) {
    console.log();
    break;
  }
  const [from, to] = line.split(" ").map((number) => number - 1);
  const code = /^-?\d+ -?\d+$/.test(line) ? refusal(from, to) : "syntax";
  if (code) {
    console.log("Error:", code);
    continue;
  }
  cells[from] = ".";
  cells[to] = side;
  side = side === "W" ? "B" : "W";
  const stuck = cells.every((_, a) => cells.every((_, b) => refusal(a, b)));
  if (stuck || to < width || to >= cells.length - width) {
    show(cells[to], "wins\nGame over");
    break;
  }
  show(side, "to move");
}

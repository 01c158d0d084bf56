const lines = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
const list = () => lines.splice(0, Number(lines.shift()));
const size = Number(lines.shift());
const apples = new Set(list());
const turns = new Map(list().map((line) => line.split(" ")));

const body = ["1 1"];
let [row, column, down, across, second] = [1, 1, 0, 1, 1];
for (; ; second++) {
  const head = `${(row += down)} ${(column += across)}`;
  if (Math.min(row, column) < 1 || Math.max(row, column) > size || body.includes(head)) break;
  body.push(head);
  if (!apples.delete(head)) body.shift();
  const letter = turns.get(String(second));
  if (letter) [down, across] = letter === "D" ? [across, -down] : [-across, down];
}
console.log(second);

// Zombies head for the nearest human, and humans away from the nearest zombie. Improve choose().
// Try it: zombies simulate game.ini --human-program "node starter.js"

/** The shortest way from one coordinate to another. */
function offset(start, end, size, wrap) {
  const way = end - start;
  return wrap && 2 * Math.abs(way) > size ? way - Math.sign(way) * size : way;
}

/** Marks: . floor, # wall, * supply, E exit, O pit, C crate, z zombie, r runner, h human. */
function choose([x, y, xdim, ydim, wrap], rows) {
  const human = rows[y][x] === 'h';
  const enemies = [];
  for (let row = 0; row < ydim; row++) {
    for (let column = 0; column < xdim; column++) {
      const [dx, dy] = [offset(x, column, xdim, wrap), offset(y, row, ydim, wrap)];
      if ((human ? 'zr' : 'h').includes(rows[row][column]))
        enemies.push([Math.max(Math.abs(dx), Math.abs(dy)), dx, dy]);
    }
  }
  const [, dx, dy] = enemies.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])[0] ?? [0, 0, 0];
  return [dx, dy].map((way) => Math.sign(human ? -way : way));
}

const lines = [];
const { createInterface } = process.getBuiltinModule('node:readline');
createInterface({ input: process.stdin }).on('line', (line) => {
  lines.push(line);
  // x, y, xdim, ydim, wrap, turns left, supplies needed
  const numbers = lines[0].split(' ').map(Number);
  // Log nothing else here: use console.error for that.
  if (lines.length > numbers[3]) console.log(choose(numbers, lines.splice(0).slice(1)).join(' '));
});

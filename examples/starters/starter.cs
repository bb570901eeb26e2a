// Zombies head for the nearest human, and humans away from the nearest zombie. Improve Choose().
// Try it: dotnet new console -o bot, save this as bot/Program.cs, dotnet build bot -o out,
// and then zombies simulate game.ini --human-program "dotnet out/bot.dll"
using System;
using System.Collections.Generic;
using System.Linq;

while (Console.ReadLine() is string line)
{
    // x, y, xdim, ydim, wrap, turns left, supplies needed
    int[] numbers = line.Split(' ').Select(int.Parse).ToArray();
    string[] rows = Enumerable.Range(0, numbers[3]).Select(_ => Console.ReadLine() ?? "").ToArray();
    var (dx, dy) = Choose(numbers[0], numbers[1], rows, numbers[4] == 1);
    // Write nothing else here: use Console.Error for that. Some cultures have another minus sign.
    Console.WriteLine(FormattableString.Invariant($"{dx} {dy}"));
}

// Marks: . floor, # wall, * supply, E exit, O pit, C crate, z zombie, r runner, h human.
static (int, int) Choose(int x, int y, string[] rows, bool wrap)
{
    bool human = rows[y][x] == 'h';
    var enemies = new List<(int Distance, int Dx, int Dy)>();
    for (int row = 0; row < rows.Length; row++)
        for (int column = 0; column < rows[row].Length; column++)
        {
            if (!(human ? "zr" : "h").Contains(rows[row][column])) continue;
            int dx = Offset(x, column, rows[row].Length, wrap), dy = Offset(y, row, rows.Length, wrap);
            enemies.Add((Math.Max(Math.Abs(dx), Math.Abs(dy)), dx, dy));
        }
    var nearest = enemies.DefaultIfEmpty().Min();
    int away = human ? -1 : 1;
    return (away * Math.Sign(nearest.Dx), away * Math.Sign(nearest.Dy));
}

// The shortest way from one coordinate to another.
static int Offset(int start, int end, int size, bool wrap)
{
    int way = end - start;
    return wrap && 2 * Math.Abs(way) > size ? way - Math.Sign(way) * size : way;
}

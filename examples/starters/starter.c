// Zombies head for the nearest human, and humans away from the nearest zombie. Improve choose().
// Try it: cc starter.c -o starter && zombies simulate game.ini --human-program ./starter
#include <stdio.h>
#include <stdlib.h>

int x, y, xdim, ydim, wrap, turns_left, needed;
// Row after row. Marks: . floor, # wall, * supply, E exit, O pit, C crate, z zombie, r runner, h human.
char *board;

// The shortest way from one coordinate to another.
int offset(int start, int end, int size) {
    int way = end - start;
    return wrap && 2 * abs(way) > size ? way + (way > 0 ? -size : size) : way;
}

int sign(int number) { return (number > 0) - (number < 0); }

void choose(int *step_x, int *step_y) {
    int human = board[y * xdim + x] == 'h';
    int nearest = xdim + ydim, best_x = 0, best_y = 0;
    for (int cell = 0; cell < xdim * ydim; cell++) {
        if (human ? board[cell] != 'z' && board[cell] != 'r' : board[cell] != 'h') continue;
        int dx = offset(x, cell % xdim, xdim), dy = offset(y, cell / xdim, ydim);
        int distance = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
        if (distance < nearest || (distance == nearest && (dx < best_x || (dx == best_x && dy < best_y)))) {
            nearest = distance;
            best_x = dx;
            best_y = dy;
        }
    }
    *step_x = sign(human ? -best_x : best_x);
    *step_y = sign(human ? -best_y : best_y);
}

int main(void) {
    while (scanf("%d %d %d %d %d %d %d", &x, &y, &xdim, &ydim, &wrap, &turns_left, &needed) == 7) {
        board = realloc(board, xdim * ydim + 1);
        for (int row = 0; row < ydim; row++)
            if (scanf("%s", board + row * xdim) != 1) return 1;
        int dx, dy;
        choose(&dx, &dy);
        // Print nothing else here: use stderr for that. Without the flush, the answer never arrives.
        printf("%d %d\n", dx, dy);
        fflush(stdout);
    }
    return 0;
}

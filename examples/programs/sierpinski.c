/* A Sierpinski triangle is three of half the size: the shape of Hanoi's graph of positions.
 *     rectree tree sierpinski.c -- 2 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_LEVELS = 5, ROWS = 1 << MOST_LEVELS };

static bool marked[ROWS][2 * ROWS];

/* Marks a triangle whose tip is at that row and column. Returns the number of marks. */
static int triangle(int size, int row, int column)
{
    if (size == 1) {
        marked[row][column] = true;
        return 1;
    }
    int half = size / 2;
    int marks = triangle(half, row, column);
    marks += triangle(half, row + half, column - half);
    marks += triangle(half, row + half, column + half);
    return marks;
}

int main(int argc, char **argv)
{
    long levels = argc > 1 ? strtol(argv[1], NULL, 10) : 2;
    if (levels < 0 || levels > MOST_LEVELS) {
        fprintf(stderr, "give a number of levels from 0 to %d\n", MOST_LEVELS);
        return EXIT_FAILURE;
    }
    int size = 1 << levels;
    triangle(size, 0, size - 1);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size + row; column++)
            putchar(marked[row][column] ? '^' : ' ');
        putchar('\n');
    }
    return EXIT_SUCCESS;
}

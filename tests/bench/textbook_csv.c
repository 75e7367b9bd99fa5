/* The textbook solver again, printing the bytes of `rectree moves -f csv`. */
#include <stdio.h>
#include <stdlib.h>

static int pegs[3][64], height[3];
static long moves, frames;

static void print_row(int disk, int src, int dst, long frame)
{
    printf("%ld,%d,%c,%c,%ld", ++moves, disk, 'A' + src, 'A' + dst, frame);
    for (int peg = 0; peg < 3; peg++) {
        putchar(',');
        for (int level = 0; level < height[peg]; level++)
            printf(level > 0 ? " %d" : "%d", pegs[peg][level]);
    }
    printf("\r\n");
}

static void hanoi(int n, int src, int dst, int tmp)
{
    if (n == 0)
        return;
    long frame = ++frames;
    hanoi(n - 1, src, tmp, dst);
    pegs[dst][height[dst]++] = pegs[src][--height[src]];
    print_row(n, src, dst, frame);
    hanoi(n - 1, tmp, dst, src);
}

int main(int argc, char **argv)
{
    int disks = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 4;
    for (int disk = disks; disk > 0; disk--)
        pegs[0][height[0]++] = disk;
    printf("move,disk,from,to,frame,A,B,C\r\n");
    hanoi(disks, 0, 2, 1);
    return 0;
}

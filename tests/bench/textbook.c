/* The rival for listings: the solver of any textbook. It is also traced, as a user's program. */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char src, char dst, char tmp)
{
    if (n == 0)
        return;
    hanoi(n - 1, src, tmp, dst);
    printf("Move disk %d from %c to %c\n", n, src, dst);
    hanoi(n - 1, tmp, dst, src);
}

int main(int argc, char **argv)
{
    hanoi(argc > 1 ? (int)strtol(argv[1], NULL, 10) : 4, 'A', 'C', 'B');
    return 0;
}

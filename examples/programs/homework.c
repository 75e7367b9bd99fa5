/* The Tower of Hanoi, as a student might hand it in.
 *     echo 3 | rectree tree homework.c */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char from, char to, char spare)
{
    if (n == 0)
        return;
    hanoi(n - 1, from, spare, to);
    printf("Move disk %d from %c to %c\n", n, from, to);
    hanoi(n - 1, spare, to, from);
}

int main(void)
{
    char answer[16];
    printf("How many disks? ");
    if (!fgets(answer, sizeof answer, stdin))
        return EXIT_FAILURE;
    hanoi((int)strtol(answer, NULL, 10), 'A', 'C', 'B');
    return EXIT_SUCCESS;
}

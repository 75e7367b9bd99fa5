/* Wrong on purpose: one call has two pegs the wrong way round. The tree shows which.
 *     rectree tree wrong_homework.c */
#include <stdio.h>

static void move(int disk, char source, char target)
{
    printf("disk %d: %c -> %c\n", disk, source, target);
}

static void tower(int height, char source, char target, char via)
{
    if (height > 0) {
        tower(height - 1, source, via, target);
        move(height, source, target);
        tower(height - 1, source, target, via);
    }
}

int main(void)
{
    tower(3, 'A', 'C', 'B');
    return 0;
}

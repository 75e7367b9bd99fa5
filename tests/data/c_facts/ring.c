/* A cycle, a shared node, and a struct passed by value. */
#include <stdio.h>
#include <stdlib.h>
typedef struct link {
    int key;
    struct link *next, *previous;
} link;
typedef struct {
    int steps;
    link *from;
} tour;
link *walk(link *at, tour t)
{
    if (t.steps == 0)
        return at;
    at->key += 10;
    t.steps--;
    return walk(at->next, t);
}
int main(void)
{
    link *nodes[3];
    for (int i = 0; i < 3; i++)
        nodes[i] = calloc(1, sizeof(link));
    for (int i = 0; i < 3; i++)
        *nodes[i] = (link){i, nodes[(i + 1) % 3], nodes[(i + 2) % 3]};
    printf("%d\n", walk(nodes[0], (tour){4, nodes[2]})->key);
}

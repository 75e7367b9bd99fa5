/* A list is empty, or a node in front of a shorter list. A function on lists has the same cases.
 *     rectree tree linked_list.c */
#include <stdio.h>

struct node {
    int key;
    struct node *next;
};

/* Unlinks the first node that has the key, and returns what is left of the list. */
static struct node *without(struct node *list, int key)
{
    if (list == NULL)
        return NULL;
    if (list->key == key)
        return list->next;
    list->next = without(list->next, key);
    return list;
}

int main(void)
{
    struct node fourth = {40, NULL}, third = {30, &fourth};
    struct node second = {20, &third}, first = {10, &second};
    for (const struct node *at = without(&first, 30); at; at = at->next)
        printf("%d%c", at->key, at->next ? ' ' : '\n');
    return 0;
}

#include <stdio.h>
#include <stdlib.h>
struct node {
    int key;
    struct node *next;
};
struct node *cons(int k, struct node *n)
{
    struct node *p = malloc(sizeof *p);
    p->key = k;
    p->next = n;
    return p;
}
struct node *reverse(struct node *head)
{
    if (head == NULL || head->next == NULL)
        return head;
    struct node *rest = reverse(head->next);
    head->next->next = head;
    head->next = NULL;
    return rest;
}
int main(void)
{
    struct node *l = reverse(cons(1, cons(2, cons(3, cons(4, NULL)))));
    printf("%d\n", l->key);
}

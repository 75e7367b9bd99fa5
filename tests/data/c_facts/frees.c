/* A tree that is built, and then freed. */
#include <stdio.h>
#include <stdlib.h>
struct tree {
    int key;
    struct tree *left, *right;
};
int alive;
struct tree *insert(struct tree *t, int key)
{
    if (t == NULL) {
        struct tree *leaf = calloc(1, sizeof *leaf);
        leaf->key = key;
        alive++;
        return leaf;
    }
    if (key < t->key)
        t->left = insert(t->left, key);
    else
        t->right = insert(t->right, key);
    return t;
}
void destroy(struct tree *t)
{
    if (t != NULL) {
        destroy(t->left);
        destroy(t->right);
        printf("%d\n", t->key);
        free(t);
        alive--;
    }
}
int main(void)
{
    int keys[] = {5, 2, 8, 3, 9};
    struct tree *root = NULL;
    for (int i = 0; i < 5; i++)
        root = insert(root, keys[i]);
    destroy(root);
}

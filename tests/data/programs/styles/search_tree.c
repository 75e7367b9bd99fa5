#include <stdio.h>
#include <stdlib.h>

typedef struct node { int key; char name[8]; struct node *left, *right; } node;

node *insert(node *node, int key)
{
    if (node == NULL) {
        node = calloc(1, sizeof *node);
        node->key = key;
        sprintf(node->name, "k%d", key);
    } else if (key < node->key)
        node->left = insert(node->left, key);
    else
        node->right = insert(node->right, key);
    return node;
}

void show(node **at)
{
    if (*at) { show(&(*at)->left); printf("%d ", (*at)->key); show(&(*at)->right); }
}

int main(void)
{
    node *root = insert(insert(NULL, 5), 2);
    show(&root);
}

struct cell { int value; struct cell *next; };
int look(struct cell *c, const char *s, int n) { return n ? look((struct cell *)8, (char *)16, 0) : 0; }
int main(void) { return look(&(struct cell){1}, "a\"b\n", 1); }

int halve(int), triple(int);
int (*const rule[])(int) = {halve, triple};
int next(int n) { return n == 1 ? 0 : 1 + rule[n % 2](n); }
int halve(int n) { return next(n / 2); }
int triple(int n) { return next(3 * n + 1); }
int main(void) { next(2); }

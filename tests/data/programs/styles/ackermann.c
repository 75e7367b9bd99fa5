#include <stdio.h>
#include <stdlib.h>
int ack(int m, int n)
{
    switch (m) {
    case 0: return n + 1;
    default:
        if (!n) return ack(m - 1, 1);
        else return ack(m - 1,
                        ack(m, n - 1));
    }
}
int main(int argc, char **argv) { return ack(atoi(argv[1]), atoi(argv[2])); }

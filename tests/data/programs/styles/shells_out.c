#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
void say(n) int n;
{
    printf("%d ", n);
    write(1, "raw ", 4);
    printf("and");
    if (n) say(n - 1);
}
int main(void) { say(1); system("echo outside"); }
